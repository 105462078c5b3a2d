id: main
name: The Circuit
rival: Vesper
rival_pronouns: she

gold: 0
supplies: 3
squad_size: 3
side_contracts: 1
visit_limit: 90
shop: quartermaster

company:
  champion: true
  levels: [70, 170, 270, 370, 470, 570, 670, 770, 870, 970, 1070, 1170, 1270, 1370]
  collection: true
  upgrade_one_copy: true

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
  loot_percent: 100

injuries:
  minors: 2
  serious_percent: 66
  retreat_grave_percent: 50
  minor_rest: 1
  serious_rest: 3
  critical_percent: 100
  low_hp: 30
  low_hp_percent: 25
  serious_stand_back: true

gold_plan:
  missions: [100, 171, 191, 211, 271, 241, 251, 261, 271, 351, 291, 301, 311, 321, 381]
  spending:
    - name: Healing
      on: [standard_treatment, field_surgery, full_treatment, advanced_restoration]
      gold: {min: 500, max: 1250}
    - {name: Gear, on: gear, gold: {min: 500, max: 1800}}
    - {name: Cards, on: cards, gold: {min: 200, max: 800}}
    - {name: Upgrades, on: card_upgrade, gold: {min: 450, max: 850}}
    - {name: Removals, on: card_removal, gold: {min: 150, max: 250}}

notes: >-
  These are choices: both names, the starting gold, the limit on visits, the risk formula, what escalation adds, the
  retreat shares within their bands (40 to 50, 60 to 70 and 75 to 80), the hook for a retreat, full healing at the hub,
  the XP for each level, and the odds of an injury from a hit at low HP.
