# These never heal.

- id: lost_eye
  name: Lost Eye
  tier: grave
  modifiers:
    - {adjust: damage_dealt, add: -1, from: attack}
  flavor: Not recovered. Its feed is still live.
  notes: Taking it off each hit is a choice.

- id: bad_knee
  name: Bad Knee
  tier: grave
  modifiers:
    - {adjust: max_hp, add: -2}
  flavor: The limp is now an approved form of identification.

- id: shattered_ribs
  name: Shattered Ribs
  tier: grave
  modifiers:
    - {adjust: starting_hp, add: -3, if: wave == 1}
  flavor: Most of the fragments are accounted for.

- id: nerve_damage
  name: Nerve Damage
  tier: grave
  triggers:
    - when: fight_start
      effects:
        - one_of:
            - effects:
                - grant:
                    modifiers:
                      - {adjust: card_cost, add: 1, from: attack}
            - effects:
                - grant:
                    modifiers:
                      - {adjust: card_cost, add: 1, from: skill}
            - effects:
                - grant:
                    modifiers:
                      - {adjust: card_cost, add: 1, from: power}
  text: >-
    Each fight, one card type costs {triggers[0].effects[0].one_of[0].effects[0].grant.modifiers[0].add} more Stamina:
    Attacks, Skills or Powers, at random.
  flavor: The order is sent. Something reads it first.
  notes: Picking the type afresh in each fight, at even odds, is a choice.

- id: mangled_hand
  name: Mangled Hand
  tier: grave
  modifiers:
    - {adjust: can_play_card, set: 0, if: card.cost >= 4}
  flavor: Prints on file no longer apply.
  notes: Going by the printed cost is a choice.

- id: chronic_pain
  name: Chronic Pain
  tier: grave
  triggers:
    # At `turn_start` there would be no Stamina to lose yet.
    - when: turn_ready
      effects:
        - chance:
            percent: 25
            effects:
              - lose_stamina: 1
  flavor: Reclassified as the subject's baseline.

- id: crippled_arm
  name: Crippled Arm
  tier: grave
  modifiers:
    - {adjust: armor_given, percent: 50, from: [skill, power]}
    - {adjust: healing_given, percent: 50, from: [skill, power]}
    - {adjust: status_given, percent: 50, from: [skill, power], harmful: false}
  text: >-
    Your Skills and Powers give only {modifiers[0].percent}% of their Armor, healing and helpful statuses.
  flavor: Still attached. Struck from the inventory.
  notes: >-
    Support means the Armor, healing and helpful statuses that a Skill or Power gives as it is played.
    That is a choice.

- id: scarred_lungs
  name: Scarred Lungs
  tier: grave
  modifiers:
    - {adjust: opening_hand, add: -1}
    - {adjust: hand_limit, add: -1}
  flavor: What was inhaled remains classified.
  notes: The lost card comes from the opening hand, not from each turn's draw. That is a choice.
