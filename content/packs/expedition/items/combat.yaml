# Free to use, gone once used, one a turn. Every `use_if` and tag here is a choice.

- id: healing_potion
  name: Healing Potion
  effects:
    - heal: 10
  use_if: self.missing_hp >= 10
  tags: [sustain, execute_safety]
  flavor: Contents withheld. Drink all of it.
  notes: The 10 HP is a choice.

- id: bandage
  name: Bandage
  effects:
    - remove: {status: bleeding, target: self}
  use_if: self.bleeding >= 3
  tags: [cleanse]
  flavor: Return after use. The lab will want it.

- id: antivenom
  name: Antivenom
  effects:
    - remove: {status: poison, target: self}
  use_if: self.poison >= 3
  tags: [cleanse]
  flavor: Drawn from the one who lasted longest.

- id: energy_tonic
  name: Energy Tonic
  effects:
    - stamina: 2
  use_if: self.stamina == 0 and self.attacks_in_hand > 0
  tags: [stamina_engine, tempo]
  flavor: The tremor is expected. Do not report it.

- id: mana_vial
  name: Mana Vial
  effects:
    - mana: 2
  use_if: self.mana <= 10
  tags: [tempo]
  flavor: Weighs more each time it is inventoried.
