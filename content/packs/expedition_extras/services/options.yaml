# All of these are free.

# A tier holds until another is picked.

- id: pick_tier_easy
  name: "Difficulty: Easy"
  at: hub
  if: tier != 1
  effects:
    - tag: tier_easy
    - untag: tier_hard
    - untag: tier_extreme
  description: Enemies have 20% less HP and hit for 1 less. Expeditions pay 25% less.

- id: pick_tier_normal
  name: "Difficulty: Normal"
  at: hub
  if: tier != 2
  effects:
    - untag: tier_easy
    - untag: tier_hard
    - untag: tier_extreme
  description: Enemies and pay are as posted.

- id: pick_tier_hard
  name: "Difficulty: Hard"
  at: hub
  if: tier != 3
  effects:
    - untag: tier_easy
    - tag: tier_hard
    - untag: tier_extreme
  description: Enemies have 20% more HP and hit for 1 more, and elites lie in wait. Expeditions pay 50% more.

- id: pick_tier_extreme
  name: "Difficulty: Extreme"
  at: hub
  if: tier != 4
  effects:
    - untag: tier_easy
    - untag: tier_hard
    - tag: tier_extreme
  description: Enemies have 40% more HP and hit for 2 more, with two ambushes. Double pay, and the best gear.

# A mode is picked before the first expedition, and holds for the campaign. That is a choice.

- id: pick_economy_easy
  name: "Economy: Easy"
  at: hub
  if: visit <= 1 and mission == 1 and economy != 1
  effects:
    - tag: economy_easy
    - untag: economy_hard
  description: For the whole campaign, expeditions pay 50% more and the doctor charges half.

- id: pick_economy_normal
  name: "Economy: Normal"
  at: hub
  if: visit <= 1 and mission == 1 and economy != 2
  effects:
    - untag: economy_easy
    - untag: economy_hard
  description: For the whole campaign, pay and prices are as posted.

- id: pick_economy_hard
  name: "Economy: Hard"
  at: hub
  if: visit <= 1 and mission == 1 and economy != 3
  effects:
    - untag: economy_easy
    - tag: economy_hard
  description: For the whole campaign, expeditions pay 25% less and the doctor charges 50% more.

# A modifier holds until it is switched off. That is a choice.

- id: short_handed_on
  name: "Short-Handed: On"
  at: hub
  if: not flags.short_handed
  effects:
    - tag: short_handed
  description: One teammate fewer goes. Expeditions pay 50% more.

- id: short_handed_off
  name: "Short-Handed: Off"
  at: hub
  if: flags.short_handed
  effects:
    - untag: short_handed
  description: The whole squad goes, for the usual pay.

- id: stronger_enemies_on
  name: "Stronger Enemies: On"
  at: hub
  if: not flags.stronger_enemies
  effects:
    - tag: stronger_enemies
  description: Enemies have 15% more HP and 3 more Armor. They carry 50% more gold, and the boss drops rare gear.

- id: stronger_enemies_off
  name: "Stronger Enemies: Off"
  at: hub
  if: flags.stronger_enemies
  effects:
    - untag: stronger_enemies
  description: Enemies and their loot go back to normal.

- id: permadeath_on
  name: "Permadeath: On"
  at: hub
  if: not flags.permadeath and party.count - party.total.has.dead > 3
  effects:
    - tag: permadeath
  description: A lieutenant who is knocked out dies once the expedition ends. The champion loses max HP for good.

- id: permadeath_off
  name: "Permadeath: Off"
  at: hub
  if: flags.permadeath
  effects:
    - untag: permadeath
  description: Nobody else will die. The dead stay dead.
