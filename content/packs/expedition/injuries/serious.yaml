- id: broken_leg
  name: Broken Leg
  tier: serious
  modifiers:
    - {adjust: card_cost, add: 1, tag: movement}
    - {adjust: can_stand_in_front, set: 0}
  flavor: Splinted. Evacuation was not approved.

- id: deep_cut
  name: Deep Cut
  tier: serious
  triggers:
    - when: turn_start
      effects:
        - lose_hp: 1
  flavor: The subject's route can be read from the floor.

- id: concussion
  name: Concussion
  tier: serious
  triggers:
    - when: turn_ready
      effects:
        - chance:
            percent: 50
            effects:
              - discard: {amount: 1, random: true}
  flavor: Briefed three times. Recalls a fourth.
  notes: Rolling after the draw, so that the new card is at risk too, is a choice.

- id: fractured_ribs
  name: Fractured Ribs
  tier: serious
  modifiers:
    - {adjust: max_hp, percent: 80}
  flavor: Three breaks on the film. One in the report.
  notes: Counting HP from gear, and rounding what is left down, are choices.

- id: torn_muscle
  name: Torn Muscle
  tier: serious
  modifiers:
    - {adjust: damage_dealt, add: -2, from: attack}
  flavor: Intent is unchanged. Output is not.
  notes: Taking it off each hit is a choice.

- id: internal_bleeding
  name: Internal Bleeding
  tier: serious
  triggers:
    - when: fight_start
      effects:
        - apply: {status: bleeding, stacks: 2, target: self}
  flavor: Passed visual inspection.

- id: dislocated_shoulder
  name: Dislocated Shoulder
  tier: serious
  modifiers:
    - {adjust: can_play_card, set: 0, if: card.cost >= 3}
  flavor: Reset in the field. The audio has been sealed.
  notes: Going by the printed cost is a choice.

- id: severe_trauma
  name: Severe Trauma
  tier: serious
  triggers:
    - when: fight_start
      effects:
        - apply: {status: weakened, stacks: 2, target: self}
  flavor: Part of the subject has not left that room.
