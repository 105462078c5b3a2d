- id: combat
  patch: true
  set:
    draw_per_turn: 2
    card_mana_limit: 2
  notes: >-
    With one card a turn, AEGIS runs out of attacks once its opening hand is spent. With no limit on the Mana from cards, 7
    comes by the second turn.
