# An upgraded card is its id with a + for each tier.

- id: card_upgrade_shield_bash
  players:
    - {faction: aegis, hand: [shield_bash+]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shield_bash+
  expect:
    - enemy.hp == 44  # 50 - 6
    - player.armor == 9  # 5 + 4
    - player.stamina == 3  # free

- id: card_upgrade_slash
  players:
    - {faction: eclipse, hand: [slash+]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: slash+
  expect:
    - enemy.hp == 42  # 50 - 8
    - enemy.bleeding == 2
    - player.stamina == 2

- id: card_upgrade_toxin_dart
  players:
    - {faction: specter, hand: [toxin_dart+]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: toxin_dart+
  expect:
    - enemy.hp == 45  # 50 - 5
    - enemy.poison == 2
    - player.stamina == 2

- id: card_upgrade_phalanx
  players:
    - {faction: aegis, hand: [phalanx+], draw_pile: [brace, brace, brace]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: phalanx+
  expect:
    - player.armor == 23  # 5 + 18
    - player.hand == 2
    - enemy.weakened == 5
    - player.stamina == 0  # 3 - 3

- id: card_upgrade_slash_twice
  players:
    - {faction: eclipse, hand: [slash++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: slash++
  expect:
    - enemy.hp == 40  # 50 - 10
    - enemy.bleeding == 3
    - player.stamina == 2

- id: card_upgrade_second_tier_builds_on_the_first
  players:
    - {faction: aegis, hand: [shield_bash++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shield_bash++
  expect:
    - enemy.hp == 43  # 50 - 7
    - player.armor == 10  # 5 + 5
    - player.stamina == 3  # still free

# Third tiers

- id: card_upgrade_shield_bash_third_tier
  players:
    - {faction: aegis, hand: [shield_bash+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shield_bash+++
  expect:
    - enemy.hp == 42  # 50 - 8
    - player.armor == 11  # 5 + 6
    - player.stamina == 3  # still free

- id: card_upgrade_brace_third_tier
  players:
    - {faction: aegis, hand: [brace+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: brace+++
  expect:
    - player.armor == 16  # 5 + 11
    - player.stamina == 2

- id: card_upgrade_retaliate_third_tier
  players:
    - {faction: aegis, hand: [retaliate+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: retaliate+++
  expect:
    - enemy.hp == 31  # 50 - 19, with 5 Armor

- id: card_upgrade_retaliate_third_tier_short_of_armor
  players:
    - {faction: aegis, armor: 4, hand: [retaliate+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: retaliate+++
  expect:
    - enemy.hp == 38  # 50 - 12

- id: card_upgrade_slash_third_tier
  players:
    - {faction: eclipse, hand: [slash+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: slash+++
  expect:
    - enemy.hp == 38  # 50 - 12
    - enemy.bleeding == 4

- id: card_upgrade_quick_strike_third_tier
  players:
    - {faction: eclipse, hand: [quick_strike+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: quick_strike+++
  expect:
    - enemy.hp == 41  # 50 - 9
    - player.stamina == 3  # still free

- id: card_upgrade_execution_third_tier
  players:
    - {faction: eclipse, hand: [execution+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: execution+++
  expect:
    - enemy.hp == 33  # 50 - 17
    - player.stamina == 1

- id: card_upgrade_toxin_dart_third_tier
  players:
    - {faction: specter, hand: [toxin_dart+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: toxin_dart+++
  expect:
    - enemy.hp == 43  # 50 - 7
    - enemy.poison == 4

- id: card_upgrade_enfeeble_third_tier
  players:
    - {faction: specter, hand: [enfeeble+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: enfeeble+++
  expect:
    - enemy.weakened == 4
    - player.stamina == 3  # still free

- id: card_upgrade_specter_strike_third_tier
  players:
    - {faction: specter, hand: [specter_strike+++]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: specter_strike+++
  expect:
    - enemy.hp == 38  # 50 - 12
