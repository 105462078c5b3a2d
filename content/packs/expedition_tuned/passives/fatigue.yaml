- id: fatigue
  name: Fatigue
  faction: aegis
  triggers:
    - when: turn_start
      if: round > 20
      effects:
        - lose_hp: {amount: round - 20, target: self}
  notes: >-
    Armor and healing outgrow AEGIS's own damage, so without this every AEGIS mirror runs out of rounds. With it, the
    mirror ends in about 30.
