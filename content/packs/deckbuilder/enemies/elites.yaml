- id: drowned_porter
  name: Drowned Porter
  tier: elite
  faction: neutral
  hp: 64
  hp_up_to: 70
  speed: 1
  moves:
    - id: heave
      name: Heave
      weight: 4
      effects:
        - damage: 14
    # The longer that it has waited, the likelier this is.
    - id: wring_out
      name: Wring Out
      weight: 2 * min(self.since.wring_out, 3)
      effects:
        - damage: 7
        - add_cards: {card: damp, to: draw_top, target: target}

- id: sleeping_gargoyle
  name: Sleeping Gargoyle
  tier: elite
  faction: neutral
  hp: 62
  armor: 8
  speed: 1
  moves:
    - id: doze
      name: Doze
      effects:
        - armor: 8
    - id: rake
      name: Rake
      effects:
        - damage: 16
    - id: crumble
      name: Crumble
      effects:
        - damage: 8
        - add_cards: {card: splinter, count: 2, to: discard_pile, target: target}
  priorities:
    - {if: self.missing_hp == 0 and self.moves < 3, move: doze}
  cycle: [rake, crumble]
  triggers:
    - when: hp_lost
      if: self.intent.doze > 0
      effects:
        - replan: self

- id: the_snuffer
  name: The Snuffer
  tier: boss
  faction: neutral
  hp: 140
  speed: 1
  moves:
    - id: pinch
      name: Pinch
      weight: 2
      if: self.streak.pinch < 2
      effects:
        - damage: 13 + self.made.long_night * 3
    - id: smother
      name: Smother
      weight: 1
      effects:
        - damage: 8
        - remove: {status: wick, stacks: 1}
    - id: long_night
      name: Long Night
      effects:
        - armor: 12
        - add_cards: {card: [soot, damp, splinter], count: 2, to: draw_bottom, target: target}
  opening: [long_night, pinch]
  priorities:
    - {if: self.since.long_night >= 3, move: long_night}
  sfx: bell_toll
