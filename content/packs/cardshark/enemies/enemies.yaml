# The Goblin's level, HP and damage are fixed numbers. Every other number is a choice.

# Swarms

- id: cellar_rat
  name: Cellar Rat
  formation: swarm
  sheet: {level: 1, base_hp: 0, base_defense: 8, base_speed: 6, base_attack: 2}
  gear: [yellow_fang]
  behavior: frenzied
  loot:
    - {gear: lucky_coin, chance: 3}
  flavor: There is no such thing as one.

- id: marsh_wasp
  name: Marsh Wasp
  formation: swarm
  sheet: {level: 1, base_hp: -2, base_defense: 11, base_speed: 9, base_attack: 4}
  gear: [stinger]
  behavior: frenzied
  loot:
    - {item: bitter_tonic, chance: 20}
  flavor: As long as your hand, and quicker.

# Melee

- id: goblin
  name: Goblin
  formation: melee
  sheet: {level: 2, base_hp: 10, base_defense: 6, base_speed: 4, base_attack: 3}
  gear: [iron_sword]
  behavior: aggressive
  loot:
    - {item: healing_potion, chance: 25}
    - {gear: iron_sword, chance: 10}
  flavor: The sword is stolen. The enthusiasm is his own.

- id: cutpurse
  name: Cutpurse
  formation: melee
  sheet: {level: 2, base_hp: 4, base_defense: 8, base_speed: 7, base_attack: 4}
  gear: [gutting_knife]
  behavior: cowardly
  loot:
    - {item: flash_powder, chance: 30}
  flavor: Brave for as long as it pays.

- id: toll_guard
  name: Toll Guard
  formation: melee
  sheet: {level: 3, base_hp: 8, base_defense: 5, base_speed: 4, base_attack: 3}
  gear: [boat_hook, chain_mail]
  behavior: defensive
  loot:
    - {gear: chain_mail, chance: 15}
  flavor: The toll is whatever you have.

- id: dock_ogre
  name: Dock Ogre
  formation: melee
  sheet: {level: 4, base_hp: 15, base_defense: 1, base_speed: 2, base_attack: 3}
  gear: [mooring_post]
  behavior: aggressive
  loot:
    - {gear: mooring_post, chance: 20}
  flavor: Paid by the crate, broken or not.

# Ranged

- id: goblin_slinger
  name: Goblin Slinger
  formation: ranged
  sheet: {level: 2, base_hp: 0, base_defense: 6, base_speed: 5, base_attack: 3}
  gear: [sling]
  behavior: cowardly
  loot:
    - {item: grenade, chance: 15}
  flavor: Leads from well behind.

- id: lookout
  name: Lookout
  formation: ranged
  sheet: {level: 3, base_hp: 0, base_defense: 5, base_speed: 6, base_attack: 3}
  gear: [crossbow]
  behavior: tactical
  loot:
    - {gear: crossbow, chance: 15}
  flavor: She saw you an hour ago.

- id: bog_witch
  name: Bog Witch
  formation: ranged
  sheet: {level: 3, base_hp: 0, base_defense: 5, base_speed: 5, base_attack: 4}
  gear: [eel_wand]
  items: [grenade, healing_potion]
  behavior: tactical
  loot:
    - {item: battle_scroll, chance: 30}
    - {item: bitter_tonic, chance: 30}
  flavor: Her pot has room for four more.

# Bosses

- id: smuggler_queen
  name: Smuggler Queen
  formation: boss
  sheet: {level: 5, base_hp: 15, base_defense: 2, base_speed: 4, base_attack: 4}
  gear: [anchor_chain, leather_coat, quicksilver_ring]
  items: [flash_powder]
  behavior: tactical
  loot:
    - {gear: quicksilver_ring, chance: 50}
    - {gear: anchor_chain, chance: 25}
  flavor: Her crown came in under a load of turnips.

- id: drowned_king
  name: Drowned King
  formation: boss
  sheet: {level: 6, base_hp: 24, base_defense: -1, base_speed: 4, base_attack: 4}
  gear: [tide_bell, barnacled_plate]
  behavior: aggressive
  loot:
    - {gear: tide_bell, chance: 100}
    - {gear: barnacled_plate, chance: 40}
  flavor: The river rose. He declined to.
