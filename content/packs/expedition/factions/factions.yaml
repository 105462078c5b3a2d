- id: aegis
  name: AEGIS
  title: The Fortress
  icon: shield
  hp: 30
  armor: 5
  speed: 2
  damage: 4
  passives: [fortress]
  starter_deck: aegis_starter
  description: Slow and hard to shift. Every plate that it raises also mends it.

- id: eclipse
  name: ECLIPSE
  title: The Blade
  icon: blade
  hp: 20
  armor: 0
  speed: 5
  damage: 7
  passives: [bloodlust]
  starter_deck: eclipse_starter
  description: Moves first, opens a wound, and has to finish before the answer comes.

- id: specter
  name: SPECTER
  title: The Puppeteer
  icon: mask
  hp: 25
  armor: 2
  speed: 4
  damage: 5
  passives: [miasma]
  starter_deck: specter_starter
  description: Plants one dose, blunts the reply, and waits while the dose grows.
