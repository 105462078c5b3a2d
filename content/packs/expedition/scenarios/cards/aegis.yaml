# AEGIS has 30 HP and starts with 5 Armor. Fortress heals it for 30% of the Armor that it gains, at least 1.

- id: card_shield_bash
  players:
    - {faction: aegis, hp: 20, hand: [shield_bash]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shield_bash
  expect:
    - enemy.hp == 45  # 50 - 5
    - player.armor == 8  # 5 + 3
    - player.hp == 21  # Fortress: at least 1
    - player.stamina == 2
    - player.discard_pile.shield_bash == 1

- id: card_brace
  players:
    - {faction: aegis, hand: [brace]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: brace
  expect:
    - player.armor == 10  # 5 + 5
    - player.stamina == 2

- id: card_retaliate_with_five_armor
  players:
    - {faction: aegis, armor: 5, hand: [retaliate]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: retaliate
  expect:
    - enemy.hp == 40  # 50 - 10, in place of the 6
    - player.armor == 5
    - player.stamina == 1

- id: card_retaliate_with_four_armor
  players:
    - {faction: aegis, armor: 4, hand: [retaliate]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: retaliate
  expect:
    - enemy.hp == 44  # 50 - 6

- id: card_iron_will
  players:
    - {faction: aegis, hand: [iron_will], draw_pile: [brace, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: iron_will
  expect:
    - player.armor == 9  # 5 + 4
    - player.hand == 1
    - player.hand.brace == 1
    - player.stamina == 2

- id: card_fortify
  players:
    - {faction: aegis, hp: 20, hand: [fortify]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: fortify
  expect:
    - player.armor == 13  # 5 + 8
    - player.hp == 22  # 30% of 8 is 2
    - player.stamina == 1

- id: card_shieldwall
  players:
    - {faction: aegis, hand: [shieldwall]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shieldwall
  expect:
    - player.armor == 11  # 5 + 6
    - enemy.weakened == 2
    - player.stamina == 1

- id: card_counter_strike
  players:
    - {faction: aegis, armor: 9, hand: [counter_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: counter_strike
  expect:
    - enemy.hp == 41  # 50 - 9
    - player.armor == 9  # not spent
    - player.stamina == 2

- id: card_counter_strike_stops_at_twelve
  players:
    - {faction: aegis, armor: 20, hand: [counter_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: counter_strike
  expect:
    - enemy.hp == 38  # 50 - min(20, 12)

- id: card_counter_strike_without_armor
  players:
    - {faction: aegis, armor: 0, hand: [counter_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: counter_strike
  expect:
    - enemy.hp == 50

- id: card_immovable
  players:
    - {faction: aegis, hp: 20, hand: [immovable]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: immovable
  expect:
    - player.armor == 17  # 5 + 12
    - player.hp == 23  # 30% of 12 is 3
    - player.stamina == 0
    - player.exhaust_pile.immovable == 1

- id: card_stand_ground
  players:
    - {faction: aegis, hand: [stand_ground]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: stand_ground
  expect:
    - player.armor == 10  # 5 + 5
    - enemy.weakened == 3
    - player.stamina == 1

- id: card_bulwark
  players:
    - {faction: aegis, hp: 15, hand: [bulwark]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: bulwark
  expect:
    - player.armor == 12  # 5 + half of 15 missing, rounded down
    - player.hp == 17  # 30% of 7 is 2
    - player.stamina == 2

- id: card_bulwark_stops_at_ten
  players:
    - {faction: aegis, hp: 4, hand: [bulwark]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: bulwark
  expect:
    - player.armor == 15  # 5 + min(13, 10)

- id: card_bulwark_unhurt
  players:
    - {faction: aegis, hand: [bulwark]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: bulwark
  expect:
    - player.armor == 5  # no HP is missing

- id: card_aegis_stance_lasts_three_turns
  players:
    - {faction: aegis, hp: 20, hand: [aegis_stance]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: aegis_stance, expect: [player.armor == 5, player.stamina == 0]}
    - end_turn
    - {do: end_turn, expect: [player.armor == 8]}  # 5 + 3
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: [player.armor == 14]}  # 5 + 3 x 3
    - end_turn
    - end_turn
  expect:
    - player.turn == 5
    - player.armor == 14  # no fourth time
    - player.hp == 23  # Fortress, 3 x 1

- id: card_crushing_blow
  players:
    - {faction: aegis, armor: 12, hand: [crushing_blow]}
  enemies:
    - {faction: eclipse, hp: 50, armor: 20}
  steps:
    - play: crushing_blow
  expect:
    - enemy.armor == 5  # 20 - 15
    - player.armor == 0
    - player.stamina == 0

- id: card_unbreakable
  players:
    - {faction: aegis, hp: 20, armor: 7, hand: [unbreakable]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: unbreakable
  expect:
    - player.armor == 14  # 7 x 2
    - player.hp == 22  # 30% of the 7 gained is 2
    - player.stamina == 1

- id: card_unbreakable_stops_at_twenty
  players:
    - {faction: aegis, hp: 20, armor: 15, hand: [unbreakable]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: unbreakable
  expect:
    - player.armor == 20
    - player.hp == 21  # 30% of the 5 gained is 1

- id: card_unbreakable_keeps_armor_above_twenty
  players:
    - {faction: aegis, hp: 20, armor: 24, hand: [unbreakable]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: unbreakable
  expect:
    - player.armor == 24
    - player.hp == 20  # nothing gained, so no Fortress

- id: card_second_wind
  players:
    - {faction: aegis, hp: 10, armor: 12, hand: [second_wind]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: second_wind
  expect:
    - player.hp == 22  # 10 + 12
    - player.armor == 12  # not spent
    - player.stamina == 1
    - player.exhaust_pile.second_wind == 1

- id: card_phalanx
  players:
    - {faction: aegis, hp: 20, stamina: 4, hand: [phalanx], draw_pile: [brace, brace, brace]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: phalanx
  expect:
    - player.armor == 20  # 5 + 15
    - player.hp == 24  # 30% of 15 is 4
    - player.hand == 2
    - enemy.weakened == 4
    - player.stamina == 0

- id: card_phalanx_needs_more_than_one_turn_of_stamina
  players:
    - {faction: aegis, hand: [phalanx]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: phalanx, refused: true}
  expect:
    - player.stamina == 3
    - player.hand.phalanx == 1
