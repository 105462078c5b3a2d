# Stamina, Mana and Armor: where they come from, and where they stop.

- id: rule_factions_start_with_their_stats
  players: [{faction: aegis}, {faction: specter}]
  enemies: [{faction: eclipse}]
  opening: true
  expect:
    - player.hp == 30 and player.armor == 5 and player.speed == 2 and player.mana == 0
    - player2.hp == 25 and player2.armor == 2 and player2.speed == 4 and player2.mana == 0
    - enemy.hp == 20 and enemy.armor == 0 and enemy.speed == 5
    - enemy.stamina == 3 and enemy.mana == 1    # its first turn has begun

# Stamina

- id: rule_a_card_needs_its_stamina
  players: [{faction: eclipse, hand: [fortify, fortify, focus, defend]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: fortify, expect: player.stamina == 1}
    - {play: fortify, refused: true}
    - {play: defend, expect: player.stamina == 0}
    - play: focus           # free
  expect: player.armor == 13

- id: rule_unspent_stamina_is_lost
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: end_turn, expect: [player.stamina == 0, enemy.stamina == 3]}
    - end_turn
  expect: player.stamina == 3

- id: rule_a_stamina_boost_stops_at_6
  cards:
    - {id: second_wind, type: skill, cost: 1, effects: [{stamina: 2}]}
  players: [{faction: eclipse, hand: [second_wind, second_wind, second_wind, second_wind]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: second_wind, expect: player.stamina == 4}      # 3 - 1 + 2
    - {play: second_wind, expect: player.stamina == 5}
    - {play: second_wind, expect: player.stamina == 6}
    - play: second_wind
  expect: player.stamina == 6                               # not 7
  notes: This Second Wind gives Stamina, unlike the healing card in the library.

# Mana

- id: rule_mana_builds_from_turn_to_turn
  players: [{faction: eclipse, mana: 4}]
  enemies: [{faction: eclipse}]
  steps: [end_turn, end_turn, end_turn, end_turn]
  expect: [player.mana == 6, enemy.mana == 2]

- id: rule_cards_pay_for_an_ability_in_the_same_turn
  players: [{faction: aegis, hp: 20, mana: 2, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - {ability: bulwark, refused: true}
    - play: strike
    - {play: strike, expect: player.mana == 4}
    - ability: bulwark
  expect: [player.mana == 1, player.stamina == 1]     # an ability costs no Stamina and gives no Mana

- id: rule_every_card_gives_mana
  players: [{faction: eclipse, stamina: 5, hand: [defend, defend, defend, defend, defend]}]
  enemies: [{faction: eclipse}]
  steps: [{play: defend}, {play: defend}, {play: defend}, {play: defend}, {play: defend}]
  expect: player.mana == 5

- id: rule_a_card_gives_its_mana_after_its_effects
  cards:
    - {id: discharge, type: attack, cost: 1, effects: [{damage: self.mana}]}
  players: [{faction: eclipse, mana: 2, hand: [discharge]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: discharge
  expect: [enemy.hp == 18, player.mana == 3]

- id: rule_the_mana_remainder_carries_over
  cards:
    - {id: jab, type: attack, cost: 1, effects: [{damage: 4}]}
  players: [{faction: eclipse, hand: [jab, jab, jab]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: jab, expect: enemy.mana == 0}      # 4 lost
    - {play: jab, expect: enemy.mana == 1}      # 8 lost
    - {do: end_turn, expect: enemy.mana == 2}   # 1 for its turn
    - end_turn
    - play: jab
  expect: enemy.mana == 3                       # 12 lost

- id: rule_blocked_damage_gives_no_mana
  players: [{faction: eclipse, hand: [strike]}]
  enemies: [{faction: specter}]
  steps:
    - play: strike
  expect: [enemy.hp == 21, enemy.mana == 0]     # only 4 of the 6 are lost

- id: rule_ticks_and_self_harm_give_mana
  players: [{faction: aegis, hand: [desperate_gambit]}]
  enemies: [{faction: eclipse, hp: 50, statuses: {poison: 10}}]
  steps:
    - {play: desperate_gambit, expect: [player.mana == 2, enemy.mana == 2]}     # 5 HP and a card; 10 HP
    - end_turn
  expect: enemy.mana == 5   # 2 more for the tick, 1 for its turn

- id: rule_mana_stops_at_12
  players: [{faction: eclipse, mana: 11, hand: [strike, strike]}]
  enemies: [{faction: eclipse, mana: 12}]
  steps: [{play: strike}, {play: strike}, end_turn]
  expect: [player.mana == 12, enemy.mana == 12]

# Armor

- id: rule_armor_stops_at_30_and_never_fades
  players: [{faction: eclipse, armor: 28, hand: [defend]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: defend, expect: player.armor == 30}
    - end_turn
    - end_turn
  expect: player.armor == 30

- id: rule_the_armor_cap_holds_for_an_ability
  players: [{faction: aegis, hp: 10, armor: 25, mana: 3}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: bulwark
  expect: player.armor == 30    # 5 of the 10 fit
