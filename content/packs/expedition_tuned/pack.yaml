format: 1
id: expedition_tuned
name: "Expedition: Tuned"
version: 1.0.0
ruleset: expedition
extends: [expedition]
set_code: TUN1
description: The core set, with the few changes that bring its campaign and most of its duels to their targets.
