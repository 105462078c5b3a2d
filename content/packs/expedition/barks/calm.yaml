# Stress 0 to 3: they talk often, and in whole sentences.

- id: calm_departure
  when: departure
  if: who.stress <= 3
  percent: 60
  lines:
    - The gate said "see you soon" to me and just "goodbye" to {other}. Probably nothing.
    - I've left a bean soaking. So I have to come back.
    - Briefing says light resistance. It says that about the soup.
    - Walk on my left, {other}. That's the ear I don't use.

- id: calm_combat_won
  when: combat_won
  if: who.stress <= 3
  percent: 40
  lines:
    - Same boots as ours. Same supplier, look. I wonder if theirs leak.
    - Whoever shouted "duck," thank you. Next time, a name.
    - That one had a packed lunch. I wish I hadn't seen that.
    - You make a little noise when you swing, {other}. No, keep it. It's how I find you.

- id: calm_rested
  when: rested
  if: who.stress <= 3
  percent: 60
  lines:
    - That one's a star. The ones that stop when you stop are the other thing.
    - If you hang your socks on the recorder they dry in an hour.
    - When this is over I'm going to get a door, and be on one side of it.
    - Go on, {other}. You'd gotten as far as the mule.

- id: calm_boss_won
  when: boss_won
  if: who.stress <= 3
  percent: 70
  lines:
    - It looked at the camera as it went down. Same as I would have.
    - Somebody just lost a lot of money on us. I hope it was someone we know.
    - That is everyone. Somebody else count, I want to hear it.

- id: calm_retreat
  when: retreat
  if: who.stress <= 3
  percent: 60
  lines:
    - Nice country, this. You miss it going the other way.
    - I'll be angry about this when I'm sixty. I'm looking forward to it.
    - Slow down, {other}. If we all run at one speed it's a maneuver.

- id: calm_defeat
  when: defeat
  if: who.stress <= 3
  percent: 60
  lines:
    - The stretchers had our names on. Printed. That takes a week.
    - Whose tooth is this? I'll hold on to it for now.
    - Keep talking, {other}. Be boring, I don't mind.

- id: calm_arrival
  when: arrival
  if: who.stress <= 3
  percent: 50
  lines:
    - They rent out my bunk while we're gone. He's been doing my crossword.
    - Bleach and onions. I hate that I'm glad.
    - My bean's been confiscated.
