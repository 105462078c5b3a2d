# Work that is really about the people sent on it.

- id: forced_pairing_assignment
  name: Forced Pairing Assignment
  offered: resolver
  table: standard
  random_traits: 1
  risk: 4
  gold: 40 + act * 10
  reward_tags: [link]
  deploys_cast: true
  resolves: [bond_fracture, loot_dispute]
  lines:
    offer:
      - "ASSIGNMENT: {who} and {other}. one map, one lamp."
      - "ASSIGNMENT: the lock takes two hands. we have chosen {who} and {other}."
    win: "PAIR RETURNED: {who} and {other} give the same account, including the false parts."
    retreat: "PAIR RETURNED: by separate roads."
    defeat: "SIGNAL LOST: {who} and {other} were still arguing when it cut out."
  on_start:
    - change: {meter: stress, by: 1}
    - change: {meter: stress, by: 1, who: other}
  on_win:
    - change: {meter: bond, to: "max(who.other.bond + 3, 5)"}
    - untag: left_me
    - untag: {tag: left_me, who: other}
    - untag: stole_credit
    - untag: {tag: stole_credit, who: other}
  on_fail:
    - change: {meter: bond, by: -1}
  notes: The pay and every effect's size are choices. A win always lifts the bond clear of a new fracture.

- id: personal_errand
  name: Personal Errand
  offered: resolver
  table: short
  random_traits: 1
  risk: 3
  gold: 10 + act * 10
  reward_tags: [link, heal]
  deploys_cast: true
  resolves: [trust_drop, grief_active, vow_created]
  lines:
    offer:
      - "REQUEST: {who} has an address, and will not say whose."
      - "REQUEST: {who} left something behind before signing. it has no resale value."
    win: "ERRAND DONE: {who} was inside for six minutes. the audio has been misplaced."
    retreat: "ERRAND DROPPED: {who} says that it did not matter."
    defeat: "SIGNAL LOST: the address is now known to us."
  on_win:
    - change: {meter: trust, to: "max(who.trust + 3, 5)"}
    - change: {meter: stress, by: -2}
    - untag: grief
    - untag: denied_relief
  on_fail:
    - change: {meter: trust, by: -1}
  notes: The pay and every effect's size are choices. A win always lifts trust clear of a new drop.

- id: mediation_run
  name: Mediation Run
  offered: resolver
  table: standard
  random_traits: 1
  risk: 3
  gold: 30 + act * 10
  reward_tags: [link]
  deploys_cast: true
  resolves: [vow_broken, trust_drop, bond_fracture, loot_dispute]
  failure: create_new_hook
  follow_up: stress_spike
  lines:
    offer:
      - "COURIER: a long walk with a light parcel. there will be time to talk."
      - "COURIER: carry a truce between two camps. {who} and {other} may read it on the way."
    win: "PARCEL SIGNED FOR: things were said on the road. some were apologies."
    retreat: "PARCEL RETURNED: {who} had only just begun to speak."
    defeat: "SIGNAL LOST: the last word went to {other}."
  on_win:
    - change: {meter: bond, by: 2}
    - change: {meter: trust, by: 1, who: squad}
    - change: {meter: stress, by: -1, who: squad}
    - untag: {tag: broke_vow, who: party}
    - untag: {tag: split_loot, who: party}
  notes: The pay, every effect's size and what a failure leads to are choices.
