- id: nets_are_set
  when: arrival
  if: not flags.no_safety_nets
  effects:
    - tag: reprieve_ready
    - untag: clinic_used
  allow: {never_set: A designer sets it with `--given` or a situation.}

# A scar that is about to be eased brings no grief.
- id: grief_from_a_scar
  patch: true
  if: amount == 3 and not (flags.reprieve_ready and who.grave_injuries == 1)

- id: a_reprieve
  when: injured
  if: amount == 3 and flags.reprieve_ready and who.grave_injuries == 1
  effects:
    - treat: grave
    - untag: reprieve_ready
    - receipt: "CORRECTION: the first reading was wrong. {who} should mend."
  notes: >-
    Once an expedition for the whole squad is a choice. No rule can stop an injury, so the grave one is eased as it
    lands, and its stress stays. Treatment takes the oldest scar, so someone who already has one is not covered.

- id: instinct_wakes
  when: departure
  if: not flags.no_safety_nets
  effects:
    - give_passive: {passive: instinct, lasts: expedition}
  allow: {never_set: A designer sets it with `--given` or a situation.}

- id: a_last_ration
  when: departure
  if: not flags.no_safety_nets and supplies == 0 and gold < 30 + act * 10 and visit > 1
  effects:
    - supplies: 1
    - receipt: "INVENTORY: one ration was found behind the others, when there were others."
  notes: One Quick Rest's worth, for a company that has run out and cannot afford Resupply, is a choice.
  allow: {never_set: A designer sets it with `--given` or a situation.}
