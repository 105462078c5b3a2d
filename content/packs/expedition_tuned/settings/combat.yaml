- id: combat
  patch: true
  set:
    draw_per_turn: 2
  notes: >-
    With one card a turn, AEGIS runs out of attacks once its opening hand is spent. The second card cuts its fight with
    the Scout from 23.2 rounds to 7.7, and SPECTER's wins over it from 97% to 66%.
