# What a mission gives, beside its pay. By then `mission` is the number of the next.

- id: mission_cards
  when: mission_won
  effects:
    - if: mission <= 6
      then:
        - chance: {percent: 50, then: [{find: {kind: card, rarity: common}}]}
    - if: mission > 6 and mission <= 11
      then:
        - chance: {percent: 50, then: [{find: {kind: card, rarity: rare}}]}
    - if: mission > 11
      then:
        - find: {kind: card, rarity: rare}
        - chance: {percent: 50, then: [{find: {kind: card, rarity: epic}}]}
  notes: A second card comes half the time, and is of the act's higher rarity. Both are choices.

- id: mission_gear
  when: mission_won
  effects:
    - if: mission <= 6
      then:
        - chance: {percent: 80, then: [{find: {kind: gear, rarity: common}}]}
    - if: mission > 6 and mission <= 11
      then:
        - chance: {percent: 60, then: [{find: {kind: gear, rarity: rare}}]}
    - if: mission > 11
      then:
        - chance: {percent: 40, then: [{find: {kind: gear, rarity: rare}}]}
    - if: mission >= 11
      then:
        - chance: {percent: 20, then: [{find: {kind: gear, rarity: epic}}]}

- id: mission_draft
  when: mission_won
  if: mission < 16
  effects:
    - draft: {kind: card, options: 2, or_removal: true}

- id: act_boss_card
  when: mission_won
  effects:
    - if: mission == 6
      then:
        - draft: {kind: card, options: 3, rarity: rare}
    - if: mission == 11
      then:
        - draft: {kind: card, options: 3, rarity: epic}
    - if: mission == 16
      then:
        - draft: {kind: card, options: 3, rarity: legendary}

- id: act_boss_gear
  when: mission_won
  if: mission == 11 or mission == 16
  effects:
    - chance:
        percent: 80
        then:
          - draft: {kind: gear, options: 2, boss_reward: true, rarity: epic}
  notes: As choices, there are two pieces to pick from, and the first act's boss comes too early for an epic.
