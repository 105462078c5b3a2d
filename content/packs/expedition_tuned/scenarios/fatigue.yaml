# A round is two turns, so each line of ten steps is five rounds.

- id: fatigue_starts_in_round_21_and_grows
  players: [{faction: aegis, hp: 20, armor: 10}]
  enemies: [{faction: aegis, hp: 20, armor: 0}]
  steps: [
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    {do: end_turn, expect: [round == 20, player.hp == 20, enemy.hp == 20]},
    {do: end_turn, expect: [round == 21, player.hp == 19, player.armor == 10, enemy.hp == 20]},
    {do: end_turn, expect: enemy.hp == 19},
    end_turn,
    ]
  expect: [round == 22, player.hp == 17]

- id: fatigue_ends_a_fight_and_spares_other_factions
  players: [{faction: eclipse, hp: 20}]
  enemies: [{faction: aegis, hp: 1, armor: 30}]
  steps: [
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn,
    ]
  expect: [round == 21, won, player.hp == 20]
