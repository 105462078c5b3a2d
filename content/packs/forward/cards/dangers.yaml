# Fights

- id: thicket_beast
  name: Thicket Beast
  type: beast
  hp: 3
  flavor: The brambles were breathing.

- id: ditch_beast
  name: Ditch Beast
  type: beast
  hp: 3
  flavor: It eats what the road lets fall.

- id: moth_beast
  name: Moth Beast
  type: beast
  hp: 3
  flavor: It came for your light, and stayed for you.

- id: antlered_beast
  name: Antlered Beast
  type: beast
  hp: 5
  flavor: You took it for a dead tree.

- id: gray_beast
  name: Gray Beast
  type: beast
  hp: 5
  flavor: Nothing grows old here by being gentle.

- id: hollow
  name: Hollow
  type: hollow
  hp: 7
  flavor: It walked this way too, and stopped.

# Pits. The first holds the challenge that all three share.

- id: sinkhole
  name: Sinkhole
  type: pit
  challenge: &pit {target: 3, successes: 3, failures: 3, damage: 2}
  flavor: The path goes on, twenty feet lower.

- id: rotten_bridge
  name: Rotten Bridge
  type: pit
  challenge: *pit
  flavor: Every other plank is a memory.

- id: black_mire
  name: Black Mire
  type: pit
  challenge: *pit
  flavor: It would like to keep your feet.

# The rest

- id: terror
  name: Terror
  type: terror
  choices:
    - damage: 5
    - spend_lux: 1
  flavor: Something behind you has learned your name.

- id: snare
  name: Snare
  type: snare
  effects:
    - snare: true
  flavor: A thread of dusk, drawn tight at the wrist.
