# Five expeditions come back from with one injury earn its medal. It goes when the injury does, which is a choice.

- id: medals_are_worn
  when: deployed
  if: not flags.no_medals
  effects:
    - if: who.endured.bruised_ribs >= 5
      then: [{give_passive: {passive: medal_survivors_grit, lasts: expedition}}]
    - if: who.endured.strained_arm >= 5
      then: [{give_passive: {passive: medal_adapted_fighter, lasts: expedition}}]
    - if: who.endured.dazed >= 5
      then: [{give_passive: {passive: medal_focused_mind, lasts: expedition}}]
    - if: who.endured.shallow_cut >= 5
      then: [{give_passive: {passive: medal_thick_skin, lasts: expedition}}]
    - if: who.endured.winded >= 5
      then: [{give_passive: {passive: medal_slow_starter, lasts: expedition}}]
    - if: who.endured.deep_cut >= 5
      then: [{give_passive: {passive: medal_scar_of_defiance, lasts: expedition}}]
    - if: who.endured.broken_leg >= 5
      then: [{give_passive: {passive: medal_immovable, lasts: expedition}}]
    - if: who.endured.concussion >= 5
      then: [{give_passive: {passive: medal_hard_head, lasts: expedition}}]
    - if: who.endured.fractured_ribs >= 5
      then: [{give_passive: {passive: medal_strapped_tight, lasts: expedition}}]
    - if: who.endured.torn_muscle >= 5
      then: [{give_passive: {passive: medal_shield_arm, lasts: expedition}}]
    - if: who.endured.lost_eye >= 5
      then: [{give_passive: {passive: medal_one_eyed_veteran, lasts: expedition}}]
    - if: who.endured.bad_knee >= 5
      then: [{give_passive: {passive: medal_grizzled_survivor, lasts: expedition}}]
    - if: who.endured.shattered_ribs >= 5
      then: [{give_passive: {passive: medal_knit_bones, lasts: expedition}}]
    - if: who.endured.chronic_pain >= 5
      then: [{give_passive: {passive: medal_old_ache, lasts: expedition}}]
    - if: who.endured.scarred_lungs >= 5
      then: [{give_passive: {passive: medal_shallow_breather, lasts: expedition}}]
  allow: {never_set: A designer sets it with `--given` or a situation.}

- id: medals_are_awarded
  when: returned
  if: not flags.no_medals and not who.has.dead
  effects:
    - if: who.endured.bruised_ribs == 5
      then: [{receipt: "MEDAL ISSUED: Survivor's Grit, to {who}, in place of treatment."}]
    - if: who.endured.strained_arm == 5
      then: [{receipt: "MEDAL ISSUED: Adapted Fighter, to {who}, in place of treatment."}]
    - if: who.endured.dazed == 5
      then: [{receipt: "MEDAL ISSUED: Focused Mind, to {who}, in place of treatment."}]
    - if: who.endured.shallow_cut == 5
      then: [{receipt: "MEDAL ISSUED: Thick Skin, to {who}, in place of treatment."}]
    - if: who.endured.winded == 5
      then: [{receipt: "MEDAL ISSUED: Slow Starter, to {who}, in place of treatment."}]
    - if: who.endured.deep_cut == 5
      then: [{receipt: "MEDAL ISSUED: Scar of Defiance, to {who}, in place of treatment."}]
    - if: who.endured.broken_leg == 5
      then: [{receipt: "MEDAL ISSUED: Immovable, to {who}, in place of treatment."}]
    - if: who.endured.concussion == 5
      then: [{receipt: "MEDAL ISSUED: Hard Head, to {who}, in place of treatment."}]
    - if: who.endured.fractured_ribs == 5
      then: [{receipt: "MEDAL ISSUED: Strapped Tight, to {who}, in place of treatment."}]
    - if: who.endured.torn_muscle == 5
      then: [{receipt: "MEDAL ISSUED: Shield Arm, to {who}, in place of treatment."}]
    - if: who.endured.lost_eye == 5
      then: [{receipt: "MEDAL ISSUED: One-Eyed Veteran, to {who}, in place of treatment."}]
    - if: who.endured.bad_knee == 5
      then: [{receipt: "MEDAL ISSUED: Grizzled Survivor, to {who}, in place of treatment."}]
    - if: who.endured.shattered_ribs == 5
      then: [{receipt: "MEDAL ISSUED: Knit Bones, to {who}, in place of treatment."}]
    - if: who.endured.chronic_pain == 5
      then: [{receipt: "MEDAL ISSUED: Old Ache, to {who}, in place of treatment."}]
    - if: who.endured.scarred_lungs == 5
      then: [{receipt: "MEDAL ISSUED: Shallow Breather, to {who}, in place of treatment."}]
  allow: {never_set: A designer sets it with `--given` or a situation.}
