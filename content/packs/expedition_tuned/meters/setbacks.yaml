- id: setbacks
  name: Setbacks
  description: Expeditions lost in a row. At 2 the Circuit sends weaker enemies, and from 3 plain ones.
