# Stress 4 to 6: fewer words, less often.

- id: guarded_departure
  when: departure
  if: who.stress >= 4 and who.stress <= 6
  percent: 30
  lines:
    - How far? Just the number.
    - I checked it. I'll check it again.

- id: guarded_combat_won
  when: combat_won
  if: who.stress >= 4 and who.stress <= 6
  percent: 20
  lines:
    - Don't come up behind me, {other}.
    - It's not mine. Mostly.
    - Give me a minute. A real one.

- id: guarded_rested
  when: rested
  if: who.stress >= 4 and who.stress <= 6
  percent: 30
  lines:
    - Boots stay on.
    - Wake me before you touch me.
    - You have it. I ate yesterday.

- id: guarded_boss_won
  when: boss_won
  if: who.stress >= 4 and who.stress <= 6
  percent: 35
  lines:
    - Hit it once more.
    - Do we have to wave?

- id: guarded_retreat
  when: retreat
  if: who.stress >= 4 and who.stress <= 6
  percent: 30
  lines:
    - An hour ago would have been good.
    - Is it following? Don't look. Is it?

- id: guarded_defeat
  when: defeat
  if: who.stress >= 4 and who.stress <= 6
  percent: 30
  lines:
    - Who carried me?
    - See to {other} first.

- id: guarded_arrival
  when: arrival
  if: who.stress >= 4 and who.stress <= 6
  percent: 25
  lines:
    - Was it always this loud?
    - If anyone asks, I'm not back.
