# A Champion has 40 HP and 10 Armor, and its Crushing Blow deals 10. ECLIPSE has 20 HP and no Armor.

- id: passive_green_troops
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [green_troops]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 32, player.hp == 11]  # 40 - 20%; 10 - 1

- id: passive_seasoned_troops
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [seasoned_troops]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 48, player.hp == 9]  # 40 + 20%; 10 + 1

- id: passive_picked_troops
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [picked_troops]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 56, player.hp == 8]  # 40 + 40%; 10 + 2

- id: passive_well_supplied
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [well_supplied]}]
  expect: [enemy.max_hp == 46, enemy.armor == 13]

- id: passive_long_shift
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [long_shift]}]
  steps: [end_turn, {move: crushing_blow, expect: player.hp == 10}, end_turn, end_turn, {move: crushing_blow}]
  expect: player.hp == 1  # 9 in round 2

- id: passive_field_dressing
  players: [{faction: eclipse, hp: 10, passives: [field_dressing], hand: [strike]}]
  enemies: [{enemy: scout, hp: 1}]
  steps: [{play: strike}]
  expect: player.hp == 12

- id: passive_scenting_blood
  players: [{faction: eclipse, hp: 14}]
  enemies: [{enemy: scout, passives: [scenting_blood]}]
  steps: [end_turn, {move: slash, expect: player.hp == 9}, end_turn, end_turn, {move: slash}]
  expect: player.hp == 3  # 5 + 1, now that 9 is below half

- id: passive_instinct_finds_cover_one_time_in_four
  players: [{faction: eclipse, hp: 5, passives: [instinct], draw_pile: [strike, strike, defend]}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - {do: end_turn, rolls: [26], expect: player.hand.defend == 0}
    - end_turn
    - {do: end_turn, rolls: [25]}
  expect: [player.hand.defend == 1, player.hand == 2]

# With three units, a round is three turns.

- id: fatigue_raises_costs_from_round_10
  players:
    - {faction: eclipse, passives: [battle_fatigue], hand: [defend, defend]}
    - {faction: eclipse, passives: [battle_fatigue]}
  enemies: [{faction: eclipse, hand: [defend]}]
  steps: [
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn,
    {play: defend, expect: [round == 9, player.stamina == 2]},
    end_turn, end_turn, end_turn,
    {play: defend, expect: [round == 10, player.stamina == 1]},
    end_turn, end_turn,
    {play: defend},
    ]
  expect: enemy.stamina == 1  # 1 + 1, however many hold it

- id: fatigue_drains_everyone_from_round_15
  players:
    - {faction: eclipse, passives: [battle_fatigue]}
    - {faction: eclipse, passives: [battle_fatigue]}
  enemies: [{enemy: champion}]
  steps: [
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn,
    {expect: [round == 14, player.hp == 20, enemy.hp == 40]},
    end_turn, end_turn, end_turn,
    ]
  expect: [round == 15, player.hp == 19, player2.hp == 19, enemy.hp == 39, enemy.armor == 10]
