# Every number here is a choice.

- {id: poison, name: Poison, icon: flask, turn_damage: 2}
- {id: bleed, name: Bleed, icon: drop, action_damage: 2}
- {id: stun, name: Stun, icon: spark, skips_turn: true}
- {id: hex, name: Hex, icon: eye, attack: -2, defense: -2}
- {id: valor, name: Valor, icon: chevrons, attack: 2, armor: 1}
