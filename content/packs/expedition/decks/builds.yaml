# Late-game decks. Each has the lowest level that unlocks all of its cards.

- id: fortress_wall
  name: Fortress Wall
  faction: aegis
  level: 15
  cards:
    # Core
    fortify: 3
    immovable: 2
    counter_strike: 2
    unbreakable: 2
    phalanx: 1
    # Support
    iron_will: 2
    defend: 2
    second_wind: 1
    cleanse: 1
  description: Seals itself in, recovers there, and turns the weight of the wall into Counter Strikes.

- id: blood_frenzy
  name: Blood Frenzy
  faction: eclipse
  level: 15
  cards:
    # Core
    slash: 3
    lacerate: 2
    eviscerate: 2
    berserker_rage: 2
    assassinate: 1
    # Support
    quick_strike: 3
    blood_frenzy: 2
    desperate_gambit: 1
    bandage: 1
  description: Opens every wound it can and attacks Enraged. No provision is made for a long fight.

- id: plague_doctor
  name: Plague Doctor
  faction: specter
  level: 13
  cards:
    # Core
    toxin_dart: 3
    plague_touch: 2
    virulence: 2
    weaken: 2
    sepsis: 1
    # Support
    corrupt: 2
    drain_life: 2
    defend: 2
    nightmare: 1
  description: Raises the dose, keeps the patient too Weakened to object, and records the decline.
