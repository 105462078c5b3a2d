# A counter for units and for copies of cards.

- {id: charge, name: Charge}
