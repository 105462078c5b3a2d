# Each member has its own Vitality, and adds ten cards and some Resolve and Nerve to the party's.

- id: knight
  name: Knight
  vitality: 12
  resolve: 6
  nerve: 3
  cards:
    steady_breath: 2
    battle_rhythm: 1
    maul_swing: 1
    shield_ram: 1
    issue_challenge: 1
    last_charge: 1
    rallying_cry: 1
    raise_shield: 1
    hold_the_line: 1
  flavor: First through every door, including the ones that were walls.

- id: battlemage
  name: Battlemage
  vitality: 8
  resolve: 4
  nerve: 5
  cards:
    steady_breath: 2
    arcane_surge: 1
    fire_lance: 1
    unmaking_word: 1
    overchannel: 1
    runic_focus: 1
    blinding_flash: 1
    mirror_images: 1
    force_barrier: 1
  flavor: Asked to leave two academies, one of which still stands.

- id: cleric
  name: Cleric
  vitality: 8
  resolve: 5
  nerve: 4
  cards:
    steady_breath: 1
    quiet_faith: 1
    holy_light: 1
    raise_the_fallen: 1
    mending_touch: 1
    steadying_hymn: 1
    peace_offering: 1
    bless_the_stones: 1
    lay_down_arms: 1
    guardian_prayer: 1
  flavor: Believes the best of everything, and packs bandages.

- id: rogue
  name: Rogue
  vitality: 7
  resolve: 3
  nerve: 6
  cards:
    steady_breath: 1
    light_fingers: 1
    find_the_seam: 1
    cold_iron_knife: 1
    caltrops: 1
    turned_tables: 1
    salt_line: 1
    pickpocket: 1
    spot_the_trick: 1
    tumble: 1
  flavor: Has already been in the next room.
