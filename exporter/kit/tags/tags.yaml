# Labels for pools and for rules that match cards.

- {id: stone, name: Stone, group: card}
- {id: spark, name: Spark, group: card}
