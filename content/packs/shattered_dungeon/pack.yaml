format: 1
id: shattered_dungeon
name: Shattered Dungeon
version: 1.0.0
ruleset: shattered_dungeon
set_code: SHD1
description: You are the dungeon. Five rooms, three creatures and a party, and eight ways for a visit to end.
