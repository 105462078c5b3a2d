# Hooks from what was fought, and the first mission's enemies.

# The Champion's Detail has one of AEGIS, and the Assassin's Detail an Assassin.
- id: four_of_aegis_raise_armor_dependence_until_the_next_expedition
  campaign:
    steps:
      - take: induction
      - meet: champion_detail
      - meet: champion_detail
      - meet: champion_detail
      - {moment: homecoming, expect: [fought.aegis == 3, hooks.armor_dependence == 0]}
      - meet: champion_detail
      - {finish: win, expect: hooks.armor_dependence == 1}
      - take: right_of_way
      - finish: win
  expect: hooks.armor_dependence == 0

- id: an_assassin_raises_injury_risk_and_the_board_answers
  campaign:
    steps:
      - take: induction
      - meet: assassin_detail
      - {finish: win, expect: hooks.injury_risk == 1}
      - arrive
  expect: offered.close_protection

# The SPECTER Squad is three of them.
- id: four_of_specter_call_for_a_cleanse
  campaign:
    steps:
      - take: induction
      - meet: specter_squad
      - {moment: homecoming, expect: hooks.cleanse_required == 0}
      - meet: shade_detail
      - {finish: win, expect: hooks.cleanse_required == 1}
      - arrive
  expect: offered.antidote_run

- id: yard_scout_slashes
  players: [{faction: eclipse}]
  enemies: [{enemy: yard_scout}]
  steps: [end_turn, {move: slash}]
  expect: [enemy.max_hp == 10, player.hp == 17]

- id: yard_cutter_causes_bleeding
  players: [{faction: eclipse}]
  enemies: [{enemy: yard_cutter}]
  steps: [end_turn, {move: nick}]
  expect: [player.hp == 17, player.bleeding == 2]
