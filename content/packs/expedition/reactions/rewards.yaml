# What a node gives, on top of the wave's gold and the enemies' own loot.

- id: combat_reward
  when: combat_won
  effects:
    - chance: {percent: 10, then: [{supplies: 1}]}
    - chance: {percent: 20, then: [{find: card}]}
  notes: The 10% for a supply is a choice.

- id: elite_reward
  when: elite_won
  effects:
    - chance: {percent: 50, then: [{upgrade_card: anyone}]}
    - chance:
        percent: 15
        then:
          - find: {kind: card, rarity: rare}
  notes: Upgrade material is played as an even chance of an upgrade. That and the 15% are choices.

- id: boss_reward
  when: boss_won
  effects:
    - upgrade_card: anyone
    - chance:
        percent: 25
        then:
          - find: {kind: card, rarity: rare}
    - change: {meter: renown, by: 2}
  notes: The 25% and the 2 renown are choices.

- id: cache_reward
  when: cache_opened
  effects:
    - gold: 10 + act * 10
    - chance: {percent: 30, then: [{supplies: 1}]}
    - chance:
        percent: 15
        then:
          - find: {kind: gear, rarity: common}
  notes: Every number is a choice.

- id: level_up
  when: mission_won
  if: mission <= 11
  effects:
    - find: {kind: card, rarity: common}
  notes: A mission gives one or two cards of its act's rarities. This is the common one, for the first two acts.
