id: main
name: The Circuit
rival: Vesper

gold: 0
supplies: 3
squad_size: 4
side_contracts: 1
visit_limit: 90
shop: quartermaster

board:
  side_slots: 3
  resolvers: 2
  risk_score: min((contract.own_risk + contract.trait_risk + escalation * 2) * (90 + act * 10) / 100, 30)
  escalation_gold_percent: 10
  escalation_passive: entrenched

expedition:
  events: {min: 1, max: 2}
  wave_gold: [5, 5, 8, 8, 10]
  boss_gold: 15
  high_heat: heat >= 70
  retreat_shares:
    - {nodes: 1, percent: 20}
    - {nodes: 3, percent: 45}
    - {nodes: 5, percent: 65}
  retreat_before_boss_percent: 80
  retreat_hook: trust_drop
  hub_heal_percent: 100

injuries:
  minors: 2
  serious_percent: 66
  retreat_grave_percent: 50
  minor_rest: 1
  serious_rest: 3

notes: >-
  These are choices: both names, the starting gold, the limit on visits, the risk formula, what escalation adds, the
  retreat shares within their bands (40 to 50, 60 to 70 and 75 to 80), the hook for a retreat, and full healing at the hub.
