format: 1
id: expedition
name: Expedition
version: 1.0.0
ruleset: expedition
set_code: EXP1
description: The core set. Three factions, their cards and gear, and everything that they fight.
