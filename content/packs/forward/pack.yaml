format: 1
id: forward
name: Forward
version: 1.0.0
ruleset: forward
set_code: FWD1
description: A walk for one player through 19 face-down cards, with three dice and a little light.
