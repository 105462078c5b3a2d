- id: enemies_are_seasoned_after_the_first_mission_until_the_company_is_losing
  campaign:
    steps:
      - {take: induction, expect: not fortified.seasoned}
      - finish: win
      - {take: right_of_way, expect: fortified.seasoned}
      - finish: retreat
      - {take: right_of_way, expect: fortified.seasoned}
      - finish: defeat
      - {take: right_of_way, expect: [fortified.hardened, not fortified.seasoned]}
      - finish: retreat
      - {take: right_of_way, expect: [not fortified.hardened, not fortified.seasoned]}
      - finish: win
  expect: setbacks == 0

- id: the_last_mission_is_only_hardened
  campaign:
    given: [mission == 15]
    steps: [{take: the_empty_chair}]
  expect: [fortified.hardened, not fortified.seasoned]

# A Champion has 40 HP, and its Crushing Blow deals 10.
- id: seasoned_in_act_1
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [seasoned]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 138, player.hp == 20]

- id: seasoned_in_act_2
  act: 2
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [seasoned]}]
  expect: enemy.max_hp == 134  # 40 x 1.2 x 2.8

- id: seasoned_in_act_3
  act: 3
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [seasoned]}]
  expect: enemy.max_hp == 106  # 40 x 1.4 x 1.9

- id: hardened
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [hardened]}]
  expect: enemy.max_hp == 64

- id: a_scout_is_small_against_a_squad
  players: [{faction: eclipse, row: back}, {faction: eclipse}]
  enemies: [{enemy: scout}]
  steps: [end_turn, end_turn, {move: slash}]
  expect: [enemy.max_hp == 19, player2.hp == 28]  # a quarter of 78, rounded down; 31 - 5 x 0.6
