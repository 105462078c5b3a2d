# Each room's own deck. The core is what makes it that room; a room's `swaps` can replace the flex cards.

- id: root_hollow
  name: Root Hollow
  side: dungeon
  composition: aggressive
  core:
    veil_trickle: 1
    deep_roots: 1
    entangling_grasp: 1
    crushing_grip: 1
    tremor_slam: 1
    soul_leech: 1
    coiling_roots: 1
    root_snag: 1
    knotted_burl: 1
    entombing_grasp: 1
  flex:
    rising_sap: 1
    hungry_soil: 1
    choking_spores: 1
    bramble_wall: 1
    root_lattice: 1
    sinkhole: 1
    bitter_fruit: 1
    regrowth: 1

- id: whispering_gallery
  name: Whispering Gallery
  side: dungeon
  composition: tactical
  core:
    veil_trickle: 2
    crushing_silence: 1
    seed_of_doubt: 1
    gathering_murmur: 1
    echoing_confusion: 1
    absorbing_silence: 1
    echoing_rebuke: 1
    answering_echo: 1
  flex:
    stolen_breath: 1
    mocking_chorus: 1
    muffling_drapes: 1
    listening_wall: 1
    familiar_voice: 1
    rearranged_halls: 1

- id: veil_breach
  name: Veil Breach
  side: dungeon
  composition: aggressive
  core:
    veil_trickle: 1
    thin_place: 1
    nightmare_surge: 1
    veil_rend: 1
    glimpse_beyond: 1
    fear_resonance: 1
    spatial_distortion: 1
    sever_the_thread: 1
    flicker: 1
  flex:
    rift_flare: 1
    shard_storm: 1
    hunting_shadow: 1
    warped_prayer: 1
    stone_skin: 1
    yawning_void: 1
    stitch_the_veil: 1

- id: living_root_sanctuary
  name: Living Root Sanctuary
  side: dungeon
  composition: nurturing
  core:
    veil_trickle: 3
    protective_thorns: 1
    calming_presence: 1
    bark_shield: 1
    healing_sap: 1
    old_story: 1
    trust_trial: 1
  flex:
    shared_warmth: 1
    gentle_warning: 1
    yielding_moss: 1
    forgiving_boughs: 1
    sheltered_nook: 1
    patient_growth: 1

- id: honeyed_hollow
  name: Honeyed Hollow
  side: dungeon
  composition: deceptive
  core:
    veil_trickle: 2
    golden_haze: 1
    hidden_sting: 1
    tainted_nectar: 1
    amber_snare: 1
    dripping_comb: 1
    bed_of_petals: 1
    glittering_gift: 1
  flex:
    cloying_air: 1
    sweet_patience: 1
    drowsy_pollen: 1
    soothing_hum: 1
    wax_seal: 1
    waking_swarm: 1
    fresh_wax: 1
