# Every number here is a choice.

# Armor

- id: leather_coat
  name: Leather Coat
  slot: armor
  armor: 1
  flavor: Proof against rain and small opinions.

- id: chain_mail
  name: Chain Mail
  slot: armor
  armor: 2
  speed: -1
  flavor: Ten thousand small refusals.

- id: barnacled_plate
  name: Barnacled Plate
  slot: armor
  armor: 3
  speed: -2
  flavor: It thickens a little every year.

# Trinkets

- id: hawk_feather
  name: Hawk Feather
  slot: trinket
  attack: 1
  flavor: It still turns toward whatever runs.

- id: lucky_coin
  name: Lucky Coin
  slot: trinket
  defense: 1
  flavor: Heads on both sides, and a dent in one.

- id: quicksilver_ring
  name: Quicksilver Ring
  slot: trinket
  speed: 2
  flavor: Never on the finger where you left it.
