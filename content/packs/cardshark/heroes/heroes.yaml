# Every number here is a choice.

- id: warden
  name: Hale the Warden
  sheet: {level: 3, base_hp: 14, base_defense: 5, base_speed: 4, base_attack: 2}
  gear: [iron_sword, chain_mail]
  items: [healing_potion]
  behavior: guardian
  flavor: Twenty years on a gate. Now he is one.

- id: duelist
  name: Wren the Duelist
  sheet: {level: 3, base_hp: 6, base_defense: 7, base_speed: 7, base_attack: 3}
  gear: [barbed_rapier, leather_coat]
  items: [battle_scroll]
  behavior: striker
  flavor: She settles her debts at dawn.

- id: archer
  name: Sable the Archer
  sheet: {level: 3, base_hp: 2, base_defense: 6, base_speed: 6, base_attack: 3}
  gear: [longbow, hawk_feather]
  items: [grenade]
  behavior: marksman
  flavor: Counts her arrows, and expects them back.

- id: apothecary
  name: Moss the Apothecary
  sheet: {level: 3, base_hp: 4, base_defense: 5, base_speed: 5, base_attack: 2}
  gear: [blowpipe, lucky_coin]
  items: [healing_potion, healing_potion, bitter_tonic]
  behavior: medic
  flavor: The cure and the cause share a shelf.
