# Stress 7 to 10: a word or two, rarely.

- id: frayed_departure
  when: departure
  if: who.stress >= 7
  percent: 10
  lines:
    - Present.
    - Again?

- id: frayed_victory
  when: [combat_won, boss_won]
  if: who.stress >= 7
  percent: 8
  lines:
    - Oh. It stopped.
    - Who else?

- id: frayed_halt
  when: [rested, arrival]
  if: who.stress >= 7
  percent: 8
  lines:
    - Leave it lit.
    - I'll stand.

- id: frayed_loss
  when: [retreat, defeat]
  if: who.stress >= 7
  percent: 10
  lines:
    - Sorry.
    - "{other}?"
