# Cards that are in no deck until an effect puts them there.

- id: spark
  name: Spark
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - damage: 3
  upgrades:
    - {"effects[0].damage.amount": 5}
  vfx: glow

- id: soot
  name: Soot
  faction: neutral
  type: burden
  rarity: junk
  cost: 0
  unplayable: true
  ethereal: true
  effects: []
  vfx: smoke

- id: damp
  name: Damp
  faction: neutral
  type: burden
  rarity: junk
  cost: 0
  unplayable: true
  effects: []
  when_drawn:
    - lose_stamina: 1

- id: splinter
  name: Splinter
  faction: neutral
  type: burden
  rarity: junk
  cost: 1
  exhaust: true
  effects: []
  when_held:
    - lose_hp: 2
