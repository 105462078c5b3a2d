# Who they are. From stress 7 it no longer shows.

- id: sounds_protective
  when: [departure, rested]
  if: who.has.protective and who.stress <= 6
  percent: 15
  lines:
    - Eat that, {other}. I'll know if you don't.

- id: sounds_reckless
  when: combat_won
  if: who.has.reckless and who.stress <= 6
  percent: 15
  lines:
    - There was a plan? Was it good?

- id: sounds_greedy
  when: [retreat, defeat]
  if: who.has.greedy and who.stress <= 6
  percent: 15
  lines:
    - If you're going to carry me, carry me past that bag.

- id: sounds_stoic
  when: [retreat, defeat]
  if: who.has.stoic and who.stress <= 6
  percent: 15
  lines:
    - Well. It's stayed dry.

- id: sounds_vengeful
  when: [retreat, defeat]
  if: who.has.vengeful and who.stress <= 6
  percent: 15
  lines:
    - The tall one. Did anyone get a spelling?

- id: sounds_mercy_prone
  when: combat_won
  if: who.has.mercy_prone and who.stress <= 6
  percent: 15
  lines:
    - Go ahead. I'm only going to turn this one on his side.

- id: sounds_suspicious
  when: [departure, arrival]
  if: who.has.suspicious and who.stress <= 6
  percent: 15
  lines:
    - They've fixed the step. Why would they fix the step?

- id: sounds_proud
  when: [boss_won, arrival]
  if: who.has.proud and who.stress <= 6
  percent: 15
  lines:
    - I am not limping. This is how it's done now.
