- id: first_round
  name: First Round
  faction: lamplighter
  cards: {jab: 5, brace: 4, trim_the_wick: 1, look_ahead: 1}

- id: ashes
  name: Ashes
  faction: lamplighter
  cards:
    jab: 4
    brace: 2
    spark_shower: 1
    burn_the_notes: 1
    marsh_light: 2
    first_light: 1
    great_lantern: 1
    last_ember: 1
    blind_step: 1
    smelt: 1
    ash_collector: 1
    glassblower: 1
  description: Exhausts whatever it can, until the Great Lantern is free.

- id: sleight
  name: Sleight
  faction: lamplighter
  cards:
    jab: 3
    brace: 2
    look_ahead: 1
    lighten_the_load: 2
    loose_change: 2
    pole_sweep: 1
    dawn_bell: 2
    show_of_force: 1
    dredge: 1
    retrace: 1
    night_market: 1
    light_fingers: 1
  description: Discards for Energy, and goes through the deck fast.

- id: whetstone
  name: Whetstone
  faction: lamplighter
  cards:
    jab: 1
    brace: 2
    trim_the_wick: 1
    honed_hook: 2
    steady_hand: 1
    second_thought: 1
    fork_in_the_road: 1
    rummage: 1
    tracing_paper: 1
    polish: 1
    banked_fire: 1
    notched_knife: 1
    stocktaking: 1
  description: Plays the same few cards again and again, and they grow.
