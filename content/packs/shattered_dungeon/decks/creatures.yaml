# A creature carries one deck through every room, and swaps nothing.

- id: thornback_boar
  name: Thornback Boar
  side: visitor
  composition: aggressive
  core:
    steady_breath: 2
    blood_up: 1
    gore: 1
    rampaging_charge: 1
    uproot: 1
    defiant_snort: 1
    dig_in: 1
    lowered_head: 1
    bellowing_roar: 1
    shake_it_off: 1
    bristling_hide: 1
    too_stubborn: 1
    cornered_fury: 1
    wallow: 1

- id: veil_moth
  name: Veil Moth
  side: visitor
  composition: tactical
  core:
    steady_breath: 2
    drawn_to_light: 1
    veil_siphon: 1
    staring_eyespots: 1
    fray_the_weave: 1
    moonlit_wings: 1
    confusing_dust: 1
    erratic_flight: 1
    phase_shift: 1
    spectral_dodge: 1
    shed_scales: 1
    silk_thread: 1
    curious_flutter: 1
    fold_wings: 1

- id: drift_symbiote
  name: Drift Symbiote
  side: visitor
  composition: nurturing
  core:
    steady_breath: 3
    in_tune: 1
    psychic_prod: 1
    startled_sting: 1
    harmonize: 1
    smooth_over: 1
    soft_membrane: 1
    drift_aside: 1
    mutual_nourishment: 1
    shared_memory: 1
    gift_of_light: 1
    symbiotic_probe: 1
    knit_together: 1
