# Free to use, gone once used, one a turn. Every price, `use_if` and tag here is a choice.

- id: healing_potion
  name: Healing Potion
  price: 30
  effects:
    - heal: 10
  use_if: self.missing_hp >= 10
  tags: [sustain, execute_safety]
  flavor: Contents withheld. Drink all of it.
  notes: The 10 HP is a choice.

- id: bandage
  name: Bandage
  price: 15
  effects:
    - remove: {status: bleeding, target: self}
  use_if: self.bleeding >= 3
  tags: [cleanse]
  flavor: Return after use. The lab will want it.

- id: antivenom
  name: Antivenom
  price: 20
  effects:
    - remove: {status: poison, target: self}
  use_if: self.poison >= 3
  tags: [cleanse]
  flavor: Drawn from the one who lasted longest.

- id: energy_tonic
  name: Energy Tonic
  price: 25
  effects:
    - stamina: 2
  use_if: self.stamina == 0 and self.attacks_in_hand > 0
  tags: [stamina_engine, tempo]
  flavor: The tremor is expected. Do not report it.

- id: mana_vial
  name: Mana Vial
  price: 25
  effects:
    - mana: 2
  use_if: self.mana <= 10
  tags: [tempo]
  flavor: Weighs more each time it is inventoried.

- id: tonic
  name: Tonic
  price: 15
  effects:
    - choose_one:
        - name: Strength
          effects:
            - remove: {status: weakened, target: self}
        - name: Calm
          effects:
            - remove: {status: enraged, target: self}
  use_if: self.weakened >= 2
  tags: [cleanse]
  flavor: You will feel like yourself, as we have you on file.
  notes: Letting the drinker pick which of the two statuses goes is a choice.
