# A mission and one side contract make 100 XP, which is one level. Those who stay at the hub train for half.
# Every rate but the 40% for a retreat is a choice.

- id: xp_from_a_win
  when: win
  effects:
    - xp: {amount: "15 + when(contract.main, 20)", who: party}
    - xp: {amount: "15 + when(contract.main, 20)", who: squad}

- id: xp_from_a_retreat
  when: retreat
  effects:
    - xp: {amount: "(30 + when(contract.main, 40)) * 40 / 100", who: squad}
