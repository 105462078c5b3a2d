- id: gutter_rat
  name: Gutter Rat
  faction: neutral
  hp: 22
  hp_up_to: 27
  speed: 1
  moves:
    # A weight is a share of whatever moves are allowed.
    - id: nip
      name: Nip
      weight: 3
      if: self.streak.nip < 2
      effects:
        - damage: 7
    - id: bristle
      name: Bristle
      weight: 1
      if: self.streak.bristle == 0
      effects:
        - apply: {status: might, stacks: 2, target: self}
  sfx: rat_squeak

- id: moth_swarm
  name: Moth Swarm
  faction: neutral
  hp: 34
  hp_up_to: 38
  speed: 1
  moves:
    - id: flutter
      name: Flutter
      effects:
        - apply: {status: dazzled, stacks: 2}
    - id: batter
      name: Batter
      effects:
        - damage: {amount: 3, hits: 4}
  cycle: [flutter, batter, batter]

- id: chimney_imp
  name: Chimney Imp
  faction: neutral
  hp: 38
  hp_up_to: 42
  speed: 1
  moves:
    - id: sweep
      name: Sweep
      weight: 1
      if: self.since.sweep >= 2
      effects:
        - add_cards: {card: soot, count: 3, to: draw_pile, target: target}
    - id: poker
      name: Poker
      weight: 2
      effects:
        - damage: 11
  opening: sweep

- id: tallow_blob
  name: Tallow Blob
  faction: neutral
  hp: 52
  speed: 1
  moves:
    - id: slop
      name: Slop
      weight: 100
      effects:
        - damage: 10
    - id: split
      name: Split
      effects:
        - summon: {enemy: tallow_drip, count: 2, hp: self.hp}
        - lose_hp: self.hp
  priorities:
    - {if: self.hp_percent <= 40, move: split}
  triggers:
    - when: hp_lost
      if: self.hp_percent <= 40
      limit: {per: fight}
      effects:
        - replan: self

- id: tallow_drip
  name: Tallow Drip
  tier: minion
  faction: neutral
  hp: 12
  speed: 1
  moves:
    - id: spatter
      name: Spatter
      weight: 100
      effects:
        - damage: 4
