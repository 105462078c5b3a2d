# What the player picks at the hub. With no tier or mode set, each is Normal.

- {id: tier_easy, name: Easy Tier, group: flag}
- {id: tier_hard, name: Hard Tier, group: flag}
- {id: tier_extreme, name: Extreme Tier, group: flag}

- {id: economy_easy, name: Easy Economy, group: flag}
- {id: economy_hard, name: Hard Economy, group: flag}

- {id: short_handed, name: Short-Handed, group: flag}
- {id: stronger_enemies, name: Stronger Enemies, group: flag}
- {id: permadeath, name: Permadeath, group: flag}

# What a designer can switch off.

- {id: no_dynamic_difficulty, name: No Dynamic Difficulty, group: flag}
- {id: no_safety_nets, name: No Safety Nets, group: flag}
- {id: no_medals, name: No Medals, group: flag}
- {id: no_fatigue, name: No Fatigue, group: flag}

# What the rules keep track of.

- {id: reprieve_ready, name: Reprieve Ready, group: flag}
- {id: clinic_used, name: Clinic Used, group: flag}
- {id: dead, name: Dead, group: history}
