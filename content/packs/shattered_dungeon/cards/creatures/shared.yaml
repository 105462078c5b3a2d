# The Standard Energy of every visitor, creature or party.

- id: steady_breath
  name: Steady Breath
  side: visitor
  type: physical
  play:
    energy: standard
  flavor: In, out, onward.
