# The hand and the three piles.

- id: rule_five_cards_to_open_and_one_a_turn
  players: [{faction: eclipse, draw_pile: [strike, strike, strike, strike, strike, defend, focus]}]
  enemies: [{faction: aegis, draw_pile: [strike, strike, strike, strike, strike, defend, focus]}]
  opening: true
  expect:
    - player.hand == 6 and player.hand.defend == 1 and player.draw_pile.focus == 1
    - enemy.hand == 5 and enemy.draw_pile == 2      # its turn has not begun

- id: rule_only_a_card_in_hand_can_be_played
  players: [{faction: eclipse, hand: [strike], draw_pile: [defend]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: defend, refused: true}
    - play: strike
    - {play: strike, refused: true}
  expect: [player.hand == 0, player.discard_pile.strike == 1]

- id: rule_a_card_cannot_draw_itself
  players: [{faction: eclipse, hand: [focus]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: focus
  expect: [player.hand == 0, player.discard_pile.focus == 1]    # it is discarded after its effects

- id: rule_an_empty_draw_pile_takes_the_discards
  players: [{faction: eclipse, discard_pile: [strike, strike, strike]}]
  enemies: [{faction: eclipse}]
  steps: [end_turn, end_turn]
  expect: [player.hand == 1, player.draw_pile == 2, player.discard_pile == 0]

- id: rule_a_reshuffle_waits_until_a_card_is_needed
  players: [{faction: eclipse, draw_pile: [defend], discard_pile: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps: [end_turn, end_turn]
  expect: [player.hand.defend == 1, player.draw_pile == 0, player.discard_pile == 2]

- id: rule_a_reshuffle_in_the_middle_of_a_draw
  players: [{faction: eclipse, hand: [masters_insight], draw_pile: [defend], discard_pile: [strike, strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: masters_insight
  expect: [player.hand.defend == 1, player.hand.strike == 2, player.draw_pile == 1]

- id: rule_empty_piles_draw_nothing_and_do_no_harm
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse}]
  steps: [end_turn, end_turn]
  expect: [player.hand == 0, player.hp == 20, player.acting]

- id: rule_an_exhausted_card_never_returns
  players: [{faction: eclipse, hand: [immovable]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: immovable, expect: [player.discard_pile == 0, player.mana == 1]}
    - end_turn
    - end_turn
  expect: [player.hand == 0, player.exhaust_pile.immovable == 1]

- id: rule_the_hand_limit_waits_for_the_end_of_the_turn
  players:
    - faction: eclipse
      hand: [strike, strike, strike, strike, strike, strike, defend, masters_insight]
      draw_pile: [slash, focus, slash]
  enemies: [{faction: eclipse}]
  steps:
    - {play: masters_insight, expect: player.hand == 10}      # 8 - 1 + 3
    - {do: end_turn, choose: [defend, focus]}
  expect: [player.hand == 8, player.discard_pile.defend == 1, player.discard_pile.focus == 1]

- id: rule_eight_cards_are_all_kept
  players: [{faction: eclipse, hand: [strike, strike, strike, strike, strike, strike, strike, strike]}]
  enemies: [{faction: eclipse}]
  steps: [end_turn]
  expect: [player.hand == 8, player.discard_pile == 0]
