# One table for each class of contract. A lane is rolled again until everything in `requires` holds.

- id: short
  name: Short
  trap_percent: 10
  trial_percent: 5
  steps:
    - both: {combat: 100}
    - safe: {combat: 35, event: 25, rest: 20, shop: 10, cache: 10}
      risk: {combat: 30, cache: 25, elite: 20, event: 15, rest: 5, shop: 5}
    - both: {combat: 70, event: 30}
    - both: {rest: 40, shop: 20, event: 25, cache: 15}
    - both: {boss: 100}
  rules:
    - {step: 2, lane: risk, clamp: {node: elite, percent: 10}}
    - step: 4
      if: {nodes: [event, rest, shop], at_most: 0, steps: {min: 2, max: 4}}
      force: event
  requires:
    - {nodes: combat, at_least: 2}
    - {nodes: [event, rest, shop], at_least: 1}
  notes: Trials are meant to be rare here, at 0 to 10%. The middle of that is a choice.

- id: standard
  name: Standard
  trap_percent: 15
  trial_percent: 20
  steps:
    - both: {combat: 100}
    - safe: {event: 35, cache: 25, combat: 25, rest: 15}
      risk: {cache: 35, combat: 30, event: 20, elite: 10, rest: 5}
    - both: {combat: 75, event: 25}
    - both: {rest: 50, shop: 25, event: 15, cache: 10}
    - both: {combat: 70, event: 15, cache: 15}
    - safe: {event: 30, combat: 35, rest: 20, shop: 15}
      risk: {elite: 25, cache: 25, combat: 30, event: 20}
    - both: {boss: 100}
  rules:
    - step: 6
      if: {nodes: elite, at_least: 1, steps: {min: 1, max: 5}}
      clamp: elite
    - step: 4
      if: {nodes: event, at_most: 0, steps: {min: 1, max: 3}}
      force: event
    - step: 4
      if: {nodes: rest, at_most: 0, steps: {min: 1, max: 4}}
      force: rest
  requires:
    - {nodes: event, at_least: 1}
    - {nodes: rest, at_least: 1}
    - {nodes: combat, at_least: 3}
    - {nodes: elite, at_most: 1}
  allow:
    overridden_weight: Both forces land on step 4, so it is nearly always a rest or an event. The weights are locked.
    frequent_reroll: The risk lane seldom has three fights and an event at once. The weights are locked.

- id: power
  name: Power
  trap_percent: 25
  trial_percent: 80
  steps:
    - both: {combat: 100}
    - both: {elite: 60, cache: 20, event: 20}
    - both: {combat: 75, event: 25}
    - safe: {shop: 30, rest: 30, event: 20, cache: 20}
      risk: {cache: 35, elite: 35, event: 15, combat: 15}
    - both: {elite: 60, combat: 20, event: 20}
    - both: {shop: 35, rest: 35, event: 20, cache: 10}
    - both: {boss: 100}
  rules:
    - step: 5
      if: {nodes: elite, at_most: 1, steps: {min: 1, max: 5}}
      force: elite
    - step: 4
      lane: safe
      if: {nodes: event, at_most: 0, steps: {min: 1, max: 4}}
      force: event
  requires:
    - {nodes: elite, at_least: 2}
    - {nodes: event, at_least: 1}
    - {nodes: combat, at_least: 2}
  allow:
    overridden_weight: The safe lane can hold only one elite before step 5, so that step is always forced.
    frequent_reroll: Two elites and two fights leave few ways through five steps. The weights are locked.

- id: recovery_short
  name: Recovery, short
  trap_percent: 5
  steps:
    - both: {combat: 100}
    - both: {event: 50, rest: 30, shop: 20}
    - both: {combat: 60, cache: 25, event: 15}
    - both: {rest: 55, shop: 25, event: 20}
    - both: {boss: 100}
  requires:
    - {nodes: elite, at_most: 0}

- id: recovery_standard
  name: Recovery, standard
  trap_percent: 5
  steps:
    - both: {combat: 100}
    - both: {event: 45, rest: 30, shop: 25}
    - both: {combat: 75, event: 25}
    - both: {rest: 50, shop: 30, event: 20}
    - both: {combat: 55, event: 25, cache: 20}
    - both: {rest: 45, shop: 35, event: 20}
    - both: {boss: 100}
  requires:
    - {nodes: elite, at_most: 0}
    - {nodes: [rest, shop, event], at_least: 2, steps: {min: 2, max: 6}}

- id: rival_standard
  name: Rival, standard
  trap_percent: 30
  heat_trap_percent: 10
  trial_percent: 40
  steps:
    - both: {combat: 100}
    - both: {event: 60, combat: 25, cache: 15}
    - both: {combat: 70, cache: 15, event: 15}
    - both: {rival_intrusion: 100}
    - both: {combat: 60, elite: 20, event: 20}
    - both: {rest: 45, shop: 35, event: 20}
    - both: {boss: 100}
  requires:
    - {nodes: event, at_least: 1}
    - {nodes: rival_intrusion, at_least: 1, at_most: 1}
    - {nodes: combat, at_least: 3}
    - {nodes: [rest, shop], at_least: 1}
  allow:
    frequent_reroll: Three fights and an event must all fit in the steps that the intrusion and the rest leave.

- id: rival_extended
  name: Rival, extended
  trap_percent: 30
  heat_trap_percent: 10
  trial_percent: 40
  steps:
    - both: {combat: 100}
    - both: {event: 100}
    - both: {combat: 100}
    - both: {rival_intrusion: 100}
    - both: {combat: 100}
    - both: {elite: 50, cache: 25, event: 25}
    - both: {rest: 45, shop: 35, event: 20}
    - both: {boss: 100}
  rules:
    - step: 7
      if: {nodes: elite, at_least: 1, steps: {min: 6, max: 6}}
      clamp: event
  requires:
    - {nodes: event, at_least: 1}
    - {nodes: rival_intrusion, at_least: 1, at_most: 1}
    - {nodes: combat, at_least: 3}
    - {nodes: [rest, shop], at_least: 1}

- id: intake
  name: Intake
  steps:
    - both: {combat: 100}
    - both: {combat: 100}
    - both: {boss: 100}
  notes: The first mission's three lessons, with nothing between them.
