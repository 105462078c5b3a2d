- id: dim_wood
  name: The Dim Wood
  lineup: 3
  table: combat
  cards:
    thicket_beast: 1
    ditch_beast: 1
    moth_beast: 1
    antlered_beast: 1
    gray_beast: 1
    hollow: 1
    terror: 1
    sinkhole: 1
    rotten_bridge: 1
    black_mire: 1
    snare: 1
    blessing: 1
    still_water: 1
    clearing: 1
    birdsong: 1
    gnarled_branch: 1
    empty_prism: 1
    old_boot: 1
    older_boot: 1
  flavor: Three paths, and all of them lead in.
