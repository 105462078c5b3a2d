- id: lamplighter
  name: Lamplighter
  title: The Last Round
  icon: flame
  hp: 60
  speed: 1
  starter_deck: first_round
  description: Walks the town at dusk with a pole and a flame, and lights what the dark would rather keep.
