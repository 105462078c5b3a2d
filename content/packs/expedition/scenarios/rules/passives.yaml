# Fortress and Miasma, and who holds a passive. Bloodlust is in damage.yaml.

# Fortress

- id: rule_fortress_heals_30_percent_and_at_least_1
  players: [{faction: aegis, hp: 10, armor: 0, stamina: 6, hand: [shield_bash, brace, fortify, immovable]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: shield_bash, expect: player.hp == 11}      # 3 Armor: 0.9, raised to 1
    - {play: brace, expect: player.hp == 12}            # 5 Armor: 1.5
    - {play: fortify, expect: player.hp == 14}          # 8 Armor: 2.4
    - end_turn
    - end_turn
    - play: immovable
  expect: [player.hp == 17, player.armor == 28]         # 12 Armor: 3.6

- id: rule_fortress_after_each_card_and_ability
  players: [{faction: aegis, hp: 17, armor: 0, mana: 1, hand: [shield_bash, fortify]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: shield_bash, expect: [enemy.hp == 15, player.armor == 3, player.hp == 18]}
    - {play: fortify, expect: [player.armor == 11, player.hp == 20]}
    - ability: bulwark
  expect: [player.armor == 16, player.hp == 21]         # half of the 10 HP missing, which heals 1

- id: rule_fortress_counts_only_armor_under_the_cap
  players: [{faction: aegis, hp: 10, armor: 26, stamina: 4, hand: [immovable, brace]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: immovable, expect: [player.armor == 30, player.hp == 11]}    # 4 of the 12 fit
    - play: brace
  expect: [player.armor == 30, player.hp == 11]         # nothing gained, nothing healed

- id: rule_fortress_counts_doubled_armor
  players: [{faction: aegis, hp: 10, armor: 12, hand: [unbreakable]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: unbreakable
  expect: [player.armor == 20, player.hp == 12]         # gains 20 - 12 = 8

- id: rule_fortress_stops_at_full_hp
  players: [{faction: aegis, hp: 29, hand: [immovable]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: immovable
  expect: player.hp == 30

# Miasma

- id: rule_miasma_grows_poison_4
  cards:
    - {id: dose, type: skill, cost: 1, effects: [{apply: {status: poison, stacks: 4}}]}
  players: [{faction: specter, hand: [dose]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: dose
    - {do: end_turn, expect: [enemy.hp == 46, enemy.poison == 4]}
    - {do: end_turn, expect: [enemy.hp == 46, enemy.poison == 5]}
    - {do: end_turn, expect: enemy.hp == 41}
    - end_turn
    - {do: end_turn, expect: enemy.hp == 35}
    - end_turn
    - {do: end_turn, expect: enemy.hp == 28}
    - end_turn
    - end_turn
  expect: [enemy.hp == 20, enemy.poison == 8]     # 4 before Miasma acts, then 5 + 6 + 7 + 8 = 26

- id: rule_miasma_grows_poison_6
  players: [{faction: specter}]
  enemies: [{faction: eclipse, hp: 60, statuses: {poison: 6}}]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy.hp == 9, enemy.poison == 11]     # 6 before Miasma acts, then 7 + 8 + 9 + 10 + 11 = 45

- id: rule_miasma_feeds_every_poisoned_enemy_up_to_the_cap
  players: [{faction: specter}]
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, statuses: {poison: 1}}
    - {faction: eclipse, row: back, statuses: {poison: 3}}
    - {faction: eclipse, statuses: {poison: 12}}
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy.poison == 0, enemy2.poison == 2, enemy3.poison == 4, enemy4.poison == 12]

# Who holds a passive

- id: rule_a_faction_keeps_its_passive_on_the_enemy_side
  players: [{faction: eclipse, statuses: {poison: 1}}]
  enemies: [{faction: specter}]
  steps: [end_turn]
  expect: player.poison == 2

- id: rule_an_allegiance_brings_no_passive
  players: [{faction: eclipse, statuses: {poison: 1}}]
  enemies:
    - {enemy: toxicant}
    - {enemy: shieldbearer, hp: 10, armor: 0}
  steps: [end_turn, end_turn, {move: fortify}]
  expect:
    - player.poison == 1                        # no Miasma
    - enemy2.armor == 5 and enemy2.hp == 10     # no Fortress

- id: rule_bloodlust_spares_its_own_side
  players: [{faction: eclipse, stamina: 4, statuses: {bleeding: 1}, hand: [armageddon]}]
  enemies: [{faction: aegis}]
  steps:
    - play: armageddon
  expect: player.hp == 5  # 20 - 15
