# Every bond starts at 8.

- id: a_rescue_raises_the_bond_of_those_two
  campaign:
    steps:
      - {moment: rescued, cast: [kira, marcus]}
  expect: [kira.marcus.bond == 9, kira.ilse.bond == 8]

- id: a_failure_lowers_it_and_shakes_the_fallen
  campaign:
    steps:
      - {moment: let_down, cast: [kira, marcus]}
  expect: [kira.marcus.bond == 7, kira.stress == 1, marcus.stress == 0]

- id: friends_assist_from_12
  campaign:
    given: [kira.marcus.bond == 12, ilse.marcus.bond == 11]
    steps: [{take: induction}]
  expect: [kira.holds.assist, marcus.holds.assist, not ilse.holds.assist, not kira.holds.linked]

- id: close_friends_link_from_16
  campaign:
    given: [kira.marcus.bond == 16, ilse.marcus.bond == 15]
    steps: [{take: induction}]
  expect: [kira.holds.linked, marcus.holds.linked, not ilse.holds.linked, ilse.holds.assist]

- id: friction_up_to_4
  campaign:
    given: [kira.marcus.bond == 4, ilse.marcus.bond == 5]
    steps: [{take: induction}]
  expect: [kira.holds.friction, marcus.holds.friction, not ilse.holds.friction]

- id: a_friend_at_home_is_no_help
  campaign:
    given: [kira.renn.bond == 20]
    steps: [{take: induction}]
  expect: not kira.holds.assist

# In a fight

- id: passive_assist
  players: [{faction: aegis, hand: [strike, strike]}, {faction: aegis, passives: [assist]}]
  enemies: [{enemy: bruiser, armor: 0}]
  steps:
    - {play: strike, rolls: [26], expect: enemy.hp == 18}
    - {play: strike, rolls: [25]}
  expect: enemy.hp == 10  # 24 - 6 - 6 - 2

- id: passive_linked
  players: [{faction: specter, armor: 0}, {faction: aegis, passives: [linked], row: back}]
  enemies: [{enemy: scout}]
  steps: [end_turn, end_turn, {move: slash}]
  expect: [player.hp == 20, player.armor == 2]  # 25 - 5

- id: passive_friction
  players: [{faction: aegis, hand: [strike, strike], passives: [friction]}]
  enemies: [{enemy: yard_cutter}]
  steps: [{play: strike}]
  expect: enemy.hp == 19  # 24 - (6 - 1)
