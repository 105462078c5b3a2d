# Every number here is a choice, and so is healing by a flat amount.

- id: healing_potion
  name: Healing Potion
  target: ally
  heal: 12
  flavor: Tastes of pennies and second chances.

- id: bitter_tonic
  name: Bitter Tonic
  target: ally
  cures: [poison, bleed, hex]
  flavor: Nothing else can bear to stay in you.

- id: battle_scroll
  name: Battle Scroll
  target: ally
  inflicts:
    - {status: valor, turns: 3}
  flavor: Mostly shouting, written down.

- id: grenade
  name: Grenade
  target: enemy
  damage: 6
  splash: adjacent
  flavor: The fuse is shorter than advertised.

- id: flash_powder
  name: Flash Powder
  target: enemy
  inflicts:
    - {status: stun, turns: 1}
  flavor: Noon, by the pinch.
