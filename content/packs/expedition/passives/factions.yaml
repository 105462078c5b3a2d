- id: fortress
  name: Fortress
  triggers:
    - when: armor_gained
      effects:
        - heal: max(event.amount * 30 / 100, 1)

- id: bloodlust
  name: Bloodlust
  modifiers:
    - adjust: damage_bonus
      add: 2
      from: [card, ability, move]
      if: target.hostile and (target.bleeding > 0 or target.poison > 0)
  text: You deal {modifiers[0].add} more damage to enemies with Bleeding or Poison.

- id: miasma
  name: Miasma
  triggers:
    - when: turn_start
      effects:
        - use: miasma_pulse
