- id: wanderer
  name: The Wanderer
  hp: 20
  lux: 0
  max_lux: 3
  equipment_slots: 2
  item_slots: 2
  dice: 3
  table: combat
  lux_heal: 5
  peek: 2
  heals_at: 15
  flavor: There was a way back, once.
