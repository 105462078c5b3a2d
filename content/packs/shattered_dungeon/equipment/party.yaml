# What a party member can wear, one piece of each tier.

- id: iron_shield
  name: Iron Shield
  slot: armor
  tier: common
  boosts: {resource: vitality, amount: 1}
  flavor: Heavy, plain, and on your side.

- id: sturdy_boots
  name: Sturdy Boots
  slot: armor
  tier: uncommon
  boosts: {resource: vitality, amount: 2, if: nerve_percent > 50}
  flavor: Good for standing your ground, if you were going to.

- id: veil_touched_blade
  name: Veil-Touched Blade
  slot: weapon
  tier: rare
  type: physical
  effects: [{veil: -1}]
  flavor: The last inch of it is somewhere else.

- id: healers_oath
  name: Healer's Oath
  slot: accessory
  tier: epic
  rescue: {below_percent: 30, amount: 2}
  flavor: A promise that keeps itself.

- id: crown_of_defiance
  name: Crown of Defiance
  slot: accessory
  tier: legendary
  last_stand: nerve
  flavor: Its first wearer lost everything but the argument.
