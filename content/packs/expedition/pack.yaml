format: 1
id: expedition
name: Expedition
version: 1.0.0
ruleset: expedition
set_code: EXP1
description: The core set. Three factions, their cards and gear, and everything that they fight.

words: [
  Ilse, Kira, Oda, Renn, SPECTER,
  AoE, bloodletter, bloodlust, breakpoint, chestplate, cooldown, counterstance, debuff, "else's", fieldcraft, gladius,
  lockdown, preapproved, presale, punisher, shieldbearer, shieldwall, teardown, tollkeeper, "tollkeeper's",
  "bailiff's", "salvager's",
]
