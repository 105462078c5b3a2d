format: 1
id: expedition_extras
name: "Expedition: Extras"
version: 1.0.0
ruleset: expedition
extends: [expedition]
set_code: EXT1
description: The core set's campaign, with difficulty tiers, economy modes, modifiers, safety nets, medals and fatigue.

words: [permadeath]
