format: 1
id: expedition_tuned
name: "Expedition: Tuned"
version: 1.0.0
ruleset: expedition
extends: [expedition]
set_code: TUN1
description: The core set, with the changes that bring its campaign and its duels to their targets.
