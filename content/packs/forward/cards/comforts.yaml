- id: blessing
  name: Blessing
  type: blessing
  effects:
    - heal: 10
    - snare: false
  flavor: Someone left the spring uncovered for you.

# Caesuras

- id: still_water
  name: Still Water
  type: caesura
  effects:
    - gain_lux: 1
  flavor: The pond holds a star that the sky has lost.

- id: clearing
  name: Clearing
  type: caesura
  effects:
    - gain_lux: 1
  flavor: For a dozen steps, the trees stand back.

- id: birdsong
  name: Birdsong
  type: caesura
  effects:
    - gain_lux: 1
  flavor: Three notes. You wait for the fourth.
