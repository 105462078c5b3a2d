# The pay rate applies to the haul as it grows, so that a retreat keeps its share of the difference.

- id: pay_starts_afresh
  when: departure
  effects:
    - change: {meter: haul_rated, to: 0}

- id: pay_for_a_combat
  when: combat_won
  if: pay_percent != 100
  effects: &rate_the_haul
    - gold: max(haul - haul_rated, 0) * pay_percent / 100 - max(haul - haul_rated, 0)
    - change: {meter: haul_rated, to: haul}

- {id: pay_for_an_elite, when: elite_won, if: pay_percent != 100, effects: *rate_the_haul}
- {id: pay_for_a_boss, when: boss_won, if: pay_percent != 100, effects: *rate_the_haul}
- {id: pay_for_a_cache, when: cache_opened, if: pay_percent != 100, effects: *rate_the_haul}

- id: pay_for_a_contract
  when: win
  if: pay_percent != 100
  effects:
    - gold: amount * pay_percent / 100 - amount
  notes: The board shows a contract's gold at the usual rate, and a retreat's share of that gold is at the usual rate.
