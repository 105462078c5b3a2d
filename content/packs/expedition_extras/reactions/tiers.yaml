- id: tier_sets_the_enemy
  when: departure
  effects:
    - {if: tier == 1, then: [{fortify: {passive: green_troops, lasts: expedition}}]}
    - {if: tier == 3, then: [{fortify: {passive: seasoned_troops, lasts: expedition}}]}
    - {if: tier == 4, then: [{fortify: {passive: picked_troops, lasts: expedition}}]}
    - change: {meter: ambushes_due, to: "max(tier - 2, 0)"}
  notes: A contract's map is fixed, so Hard and Extreme get their extra fights as ambushes, and Easy has no fewer.

- id: tier_springs_an_ambush
  when: combat_won
  if: ambushes_due > 0
  effects:
    - if: ambushes_due == 2
      then:
        - ambush: eclipse_squad
      else:
        - ambush: elite_squad
    - change: {meter: ambushes_due, by: -1}
  notes: The squads, and their coming after the first Combat nodes, are choices.

- id: extreme_tier_drops_gear
  when: boss_won
  if: tier == 4
  effects:
    - find: {kind: gear, rarity: legendary}
  notes: One piece from each boss is a choice. While no Legendary piece drops, it is the best rarity that does.
