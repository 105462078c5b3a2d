format: 1
id: expedition_veterans
name: "Expedition: Veterans"
version: 1.0.0
ruleset: expedition
extends: [expedition]
set_code: VET1
description: For units that lasted. Cards that factions share, and the signatures earned from level 10.
words: [bladestorm]
