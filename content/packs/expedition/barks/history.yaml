# What they remember. From stress 7 they keep it to themselves.

- id: recalls_saved_me
  when: [rested, arrival]
  if: who.has.saved_me and who.stress <= 6
  percent: 20
  lines:
    - This is all extra, you know. Even this bit, with the wet socks.

- id: recalls_left_me
  when: [departure, retreat]
  if: who.has.left_me and who.stress <= 6
  percent: 20
  lines:
    - I'll go in the middle, if it's all the same.

- id: recalls_took_hit_for_me
  when: combat_won
  if: who.has.took_hit_for_me and who.stress <= 6
  percent: 20
  lines:
    - Nobody stood in front of me that time. Good. Keep not doing it.

- id: recalls_stole_credit
  when: boss_won
  if: who.has.stole_credit and who.stress <= 6
  percent: 20
  lines:
    - That was me. I'm saying it now, while the head's still mine.

- id: recalls_split_loot
  when: [combat_won, boss_won]
  if: who.has.split_loot and who.stress <= 6
  percent: 20
  lines:
    - Pockets, {other}. No offense. I've just started taking an interest in pockets.

- id: recalls_denied_relief
  when: rested
  if: who.has.denied_relief and who.stress <= 6
  percent: 20
  lines:
    - No, I don't need anything. I looked into it once.

- id: recalls_kept_promise
  when: departure
  if: who.has.kept_promise and who.stress <= 6
  percent: 20
  lines:
    - You did what you said you would. I've had to rethink several things.

- id: recalls_broke_vow
  when: [departure, arrival]
  if: who.has.broke_vow and who.stress <= 6
  percent: 20
  lines:
    - Don't promise. Just tell us the time.

- id: recalls_witnessed_mercy
  when: [combat_won, rested]
  if: who.has.witnessed_mercy and who.stress <= 6
  percent: 20
  lines:
    - I keep wondering how far they got. The one we let go.

- id: recalls_witnessed_cruelty
  when: rested
  if: who.has.witnessed_cruelty and who.stress <= 6
  percent: 20
  lines:
    - I held the light. That's all I did. I held it very steady.

- id: recalls_blood_debt
  when: [departure, combat_won]
  if: who.has.blood_debt and who.stress <= 6
  percent: 20
  lines:
    - Careful with that side. It's spoken for.

- id: recalls_medical_debt
  when: arrival
  if: who.has.medical_debt and who.stress <= 6
  percent: 20
  lines:
    - Three more payments and I can start on the other leg.

- id: recalls_rival_targeted_me
  when: [departure, rested]
  if: who.has.rival_targeted_me and who.stress <= 6
  percent: 20
  lines:
    - I changed how I lace my boots. {rival} sent a note. {rival.They} prefer{rival:s|} the old way.

- id: recalls_grief
  when: [boss_won, arrival]
  if: who.has.grief and who.stress <= 6
  percent: 20
  lines:
    - I forget, first thing in the morning. It's a nice few seconds.
