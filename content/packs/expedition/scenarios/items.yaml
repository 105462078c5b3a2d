# The rules of items, then each item and when the `scripted` policy uses it.

- id: item_one_a_turn
  players: [{faction: aegis, items: [healing_potion, mana_vial], hp: 10}]
  enemies: [{faction: eclipse}]
  steps:
    - {item: healing_potion, expect: player.items == 1}
    - {item: mana_vial, refused: true}
    - end_turn
    - end_turn
    - item: mana_vial
  expect: [player.items == 0, player.mana == 3]     # 1 for the turn, + 2

- id: item_is_free_and_used_up
  players: [{faction: aegis, items: [healing_potion], hp: 5}]
  enemies: [{faction: eclipse}]
  steps:
    - {item: healing_potion, expect: [player.stamina == 3, player.mana == 0]}
    - end_turn
    - end_turn
    - {item: healing_potion, refused: true}
  expect: player.hp == 15   # 5 + 10, once

# Healing Potion

- id: item_healing_potion_stops_at_full_hp
  players: [{faction: aegis, items: [healing_potion], hp: 25}]
  enemies: [{faction: eclipse}]
  steps:
    - item: healing_potion
  expect: player.hp == 30

- id: item_healing_potion_auto_when_none_is_wasted
  players:
    - {faction: aegis, items: [healing_potion], hp: 20, hand: [strike]}
    - {faction: aegis, items: [healing_potion], hp: 21, hand: [strike]}
  enemies: [{faction: eclipse}]
  steps: [auto, end_turn, auto]
  expect: [player.hp == 30, player2.items == 1, enemy.hp == 14]

# Bandage

- id: item_bandage_removes_only_bleeding
  players: [{faction: aegis, items: [bandage], statuses: {bleeding: 7, poison: 2}}]
  enemies: [{faction: eclipse, statuses: {bleeding: 2}}]
  steps:
    - item: bandage
  expect: [player.bleeding == 0, player.poison == 2, enemy.bleeding == 2]

- id: item_bandage_auto_from_bleeding_3
  players:
    - {faction: aegis, items: [bandage], statuses: {bleeding: 3}, hand: [strike]}
    - {faction: aegis, items: [bandage], statuses: {bleeding: 3}, hand: [strike]}
  enemies: [{faction: eclipse}]
  steps: [auto, end_turn, auto]
  expect: [player.bleeding == 0, player2.bleeding == 2, enemy.hp == 14]     # the second has ticked down to 2

# Antivenom

- id: item_antivenom_removes_only_poison
  players: [{faction: aegis, items: [antivenom], statuses: {bleeding: 2, poison: 7}}]
  enemies: [{faction: eclipse, statuses: {poison: 2}}]
  steps:
    - item: antivenom
  expect: [player.poison == 0, player.bleeding == 2, enemy.poison == 2]

- id: item_antivenom_auto_from_poison_3
  players:
    - {faction: aegis, items: [antivenom], statuses: {poison: 3}, hand: [strike]}
    - {faction: aegis, items: [antivenom], statuses: {poison: 2}, hand: [strike]}
  enemies: [{faction: eclipse}]
  steps: [auto, end_turn, auto]
  expect: [player.poison == 0, player2.poison == 2, enemy.hp == 14]

# Energy Tonic

- id: item_energy_tonic_lasts_one_turn
  players: [{faction: aegis, items: [energy_tonic]}]
  enemies: [{faction: eclipse}]
  steps:
    - {item: energy_tonic, expect: player.stamina == 5}
    - end_turn
    - end_turn
  expect: player.stamina == 3

- id: item_energy_tonic_stops_at_6
  players: [{faction: aegis, items: [energy_tonic], stamina: 5}]
  enemies: [{faction: eclipse}]
  steps:
    - item: energy_tonic
  expect: player.stamina == 6

- id: item_energy_tonic_auto_once_stamina_runs_out
  players: [{faction: aegis, items: [energy_tonic], stamina: 1, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: auto, expect: [enemy.hp == 14, player.items == 1]}
    - auto
  expect: [player.stamina == 2, player.items == 0]

- id: item_energy_tonic_auto_waits_for_an_attack
  players: [{faction: aegis, items: [energy_tonic], stamina: 0, hand: [defend, focus]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.items == 1, player.discard_pile.focus == 1]

# Mana Vial

- id: item_mana_vial_stops_at_12
  players: [{faction: aegis, items: [mana_vial], mana: 11}]
  enemies: [{faction: eclipse}]
  steps:
    - item: mana_vial
  expect: player.mana == 12

- id: item_mana_vial_auto_comes_before_an_ability
  players: [{faction: aegis, level: 1, items: [mana_vial], mana: 10}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.mana == 12, player.armor == 5]

- id: item_mana_vial_auto_waits_at_11
  players: [{faction: eclipse, level: 1, items: [mana_vial], mana: 11, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.items == 1, enemy.hp == 14]

# Tonic

- id: item_tonic_removes_weakened
  players: [{faction: aegis, items: [tonic], statuses: {weakened: 4, enraged: 3}}]
  enemies: [{faction: eclipse, statuses: {weakened: 2}}]
  steps:
    - {item: tonic, choose: option1}
  expect: [player.weakened == 0, player.enraged == 3, enemy.weakened == 2]

- id: item_tonic_removes_enraged
  players: [{faction: aegis, items: [tonic], statuses: {weakened: 4, enraged: 3}}]
  enemies: [{faction: eclipse, statuses: {enraged: 2}}]
  steps:
    - {item: tonic, choose: option2}
  expect: [player.weakened == 4, player.enraged == 0, enemy.enraged == 2]

- id: item_tonic_auto_from_weakened_2
  players:
    - {faction: aegis, items: [tonic], statuses: {weakened: 2}, hand: [strike]}
    - {faction: aegis, items: [tonic], statuses: {weakened: 1}, hand: [strike]}
  enemies: [{faction: eclipse}]
  steps: [auto, end_turn, auto]
  expect: [player.weakened == 0, player2.items == 1, enemy.hp == 16]  # 20 - 6 x 75%, rounded down
