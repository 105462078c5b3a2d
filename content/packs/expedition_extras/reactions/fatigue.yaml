- id: fatigue_sets_in
  when: departure
  if: not flags.no_fatigue
  effects:
    - give_passive: {passive: battle_fatigue, lasts: expedition}
  allow: {never_set: A designer sets it with `--given` or a situation.}
