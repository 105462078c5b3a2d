# Labels on cards that rules can match.

- {id: movement, name: Movement, group: card, description: Changes where a unit stands.}
