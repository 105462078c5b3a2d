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
