# Who acts when, and what a turn does at each end.

- id: rule_a_full_first_round
  players:
    - {faction: aegis, draw_pile: [shield_bash, fortify, brace, brace, defend, defend, focus]}
  enemies:
    - {faction: eclipse, draw_pile: [slash, lacerate, quick_strike, quick_strike, defend, defend, strike]}
  opening: true
  steps:
    - expect: [enemy.acting, enemy.stamina == 3, enemy.mana == 1, enemy.hand == 6, player.hand == 5]
    - play: slash
      expect:
        - player.hp == 29 and player.armor == 0       # 6 - 5 Armor
        - player.bleeding == 1 and enemy.mana == 2
    - play: lacerate
      expect:
        - player.hp == 20 and player.bleeding == 3    # 7 + 2 for Bloodlust
        - player.mana == 2                            # 10 HP lost
        - enemy.mana == 3 and enemy.stamina == 0 and enemy.hand == 4
    - do: end_turn
      expect:
        - player.hp == 17 and player.bleeding == 2
        - player.stamina == 3 and player.mana == 3 and player.hand == 6
    - play: shield_bash
      expect:
        - enemy.hp == 15 and enemy.mana == 4
        - player.armor == 3 and player.hp == 18       # Fortress heals 1
    - play: fortify
      expect: [player.mana == 5, player.stamina == 0, player.hand == 4]
    - end_turn
  expect:
    - player.hp == 20 and player.armor == 11          # Fortress healed 2
    - round == 2 and enemy.acting

# Speed

- id: rule_the_fastest_unit_acts_first
  players: [{faction: aegis}, {faction: eclipse}]
  enemies: [{faction: specter}]
  opening: true
  steps:
    - expect: player2.acting                    # Speed 5
    - {do: end_turn, expect: enemy.acting}      # 4
    - {do: end_turn, expect: player.acting}     # 2
    - end_turn
  expect: [player2.acting, round == 2]

- id: rule_speed_ties_go_to_players_then_listed_order
  players: [{faction: specter}, {faction: specter}]
  enemies: [{faction: specter}, {faction: specter}]
  opening: true
  steps:
    - expect: player.acting
    - {do: end_turn, expect: player2.acting}
    - {do: end_turn, expect: enemy.acting}
    - end_turn
  expect: [enemy2.acting, round == 1]

- id: rule_the_turn_order_never_changes
  cards:
    - id: stimulant
      type: power
      cost: 1
      effects:
        - grant: {modifiers: [{adjust: speed, add: 10}]}
  players: [{faction: aegis, draw_pile: [stimulant]}]
  enemies: [{faction: eclipse}]
  opening: true
  steps: [end_turn, {play: stimulant}, end_turn]
  expect: [player.speed == 12, enemy.acting, round == 2]

# The start of a turn

- id: rule_ticks_then_triggers_then_stamina_mana_and_the_draw
  cards:
    - id: probe
      type: power
      cost: 1
      effects:
        - grant:
            triggers:
              - when: turn_start
                effects:
                  - armor: self.missing_hp + self.stamina + self.mana + self.hand
  players: [{faction: eclipse, statuses: {poison: 3}, hand: [probe]}]
  enemies: [{faction: aegis}]
  steps: [{play: probe}, end_turn, end_turn]
  expect:
    - player.armor == 4     # the tick's 3 HP, no Stamina, the card's 1 Mana, no hand
    - player.stamina == 3 and player.mana == 2 and player.hand == 1

- id: rule_a_lethal_tick_comes_before_miasma
  players: [{faction: eclipse, statuses: {poison: 1}}]
  enemies: [{faction: specter, hp: 3, statuses: {bleeding: 3}}]
  steps: [end_turn]
  expect: [won, player.poison == 1]

# Powers

- id: rule_powers_are_discarded_and_stack
  players: [{faction: eclipse, stamina: 6, hand: [aegis_stance, aegis_stance]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: aegis_stance
    - {play: aegis_stance, expect: player.discard_pile == 2}
    - end_turn
    - end_turn
  expect: player.armor == 6     # 3 + 3

- id: rule_a_power_holds_at_once_and_through_its_turns
  cards:
    - id: edge
      type: power
      cost: 1
      effects:
        - grant: {turns: 1, modifiers: [{adjust: damage_dealt, add: 2, from: attack}]}
  players: [{faction: eclipse, hand: [edge, strike, strike, strike]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: edge
    - {play: strike, expect: enemy.hp == 42}    # 6 + 2
    - end_turn
    - end_turn
    - {play: strike, expect: enemy.hp == 34}    # its one further turn
    - end_turn
    - end_turn
    - play: strike
  expect: enemy.hp == 28

# An enemy's turn

- id: rule_an_enemy_makes_the_move_that_it_announced
  players: [{faction: aegis, armor: 6, hand: [strike, strike]}]
  enemies: [{enemy: scout, hp: 20}]
  steps:
    - expect: enemy.intent.pierce == 1          # its priority against more than 5 Armor
    - play: strike
    - {play: strike, expect: enemy.intent.pierce == 1}      # below half HP, but committed
    - end_turn
    - {do: auto, expect: [player.hp == 29, player.armor == 3]}    # 4 meets 6 - 3 Armor
    - end_turn
  expect: enemy.intent.retreat == 1

- id: rule_an_enemy_rolls_when_no_priority_holds
  players: [{faction: eclipse}]
  enemies: [{enemy: scout}]
  move_rolls: [70, 71]
  steps:
    - expect: enemy.intent.slash == 1           # 1 to 70
    - end_turn
    - auto
    - end_turn
  expect: [player.hp == 15, enemy.intent.pierce == 1]

- id: rule_an_enemy_makes_one_move_a_turn
  players: [{faction: eclipse}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - move: slash
    - {move: slash, refused: true}
  expect: player.hp == 15  # 20 - 5
