# A wave is one fight, so whatever happens "each wave" happens once a fight.

- id: bruised_ribs
  name: Bruised Ribs
  tier: minor
  modifiers:
    - {adjust: starting_hp, add: -2}
  flavor: Cleared for duty. Advised not to laugh.

- id: strained_arm
  name: Strained Arm
  tier: minor
  triggers:
    - when: fight_start
      effects:
        - grant:
            card: random_in_deck
            modifiers:
              - {adjust: card_cost, add: 1}
  flavor: One motion lags. The subject hopes we missed it.
  notes: Picking a single copy, afresh in each fight, is a choice.

- id: dazed
  name: Dazed
  tier: minor
  modifiers:
    - {adjust: draw_per_turn, add: -1, if: self.turn == 1}
  flavor: Answers to name on the second attempt.

- id: twisted_ankle
  name: Twisted Ankle
  tier: minor
  modifiers:
    - {adjust: card_cost, add: 1, tag: movement}
  flavor: The floor sensors noticed before the medic did.

- id: shallow_cut
  name: Shallow Cut
  tier: minor
  modifiers:
    - {adjust: damage_incoming, add: 1, from: attack, limit: {per: fight}}
  flavor: Superficial. It shows them where to aim.
  notes: The extra point joins only the first hit, and Armor can block it. That is a choice.

- id: winded
  name: Winded
  tier: minor
  modifiers:
    - {adjust: stamina_per_turn, add: -1, if: self.turn == 1}
  flavor: Breathing is audible on every channel.

- id: shaken
  name: Shaken
  tier: minor
  modifiers:
    - {adjust: status_received, add: 1, harmful: true, limit: {per: fight}}
  flavor: Reports feeling fine. Reports it repeatedly.
  notes: Lasting longer means one more stack, of Poison too, and only harmful statuses count. Both are choices.

- id: fatigued
  name: Fatigued
  tier: minor
  modifiers:
    - {adjust: armor_gained, add: -1}
  flavor: Rest was requested. The request is on file.
  notes: Leaving starting Armor alone is a choice.
