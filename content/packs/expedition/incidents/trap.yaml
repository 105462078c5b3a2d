# Trapped caches. Each leaves a hook behind; an injury raises its own.

- id: lift_here
  name: Lift Here
  pools: trap
  weight: 30
  effects:
    - receipt: "CACHE RIGGED: the lid said LIFT HERE. {who} has always been good with instructions."
    - injure: who

- id: personal_effects
  name: Personal Effects
  pools: trap
  weight: 25
  effects:
    - receipt: "CACHE RIGGED: it holds {who}'s own kit, bagged and labeled, dated next month."
    - change: {meter: stress, by: 2, who: who}
    - raise_hook: {hook: stress_spike, who: who}

- id: two_handles
  name: Two Handles
  pools: trap
  weight: 25
  effects:
    - receipt: "CACHE RIGGED: two handles, live. it burns whoever lets go second. {other} was quick."
    - hurt: {percent: 15, who: who}
    - change: {meter: bond, by: -2, who: who, with: other}
    - raise_hook: {hook: bond_fracture, who: who, with: other}

- id: terms_inside
  name: Terms Inside
  pools: trap
  weight: 20
  effects:
    - receipt: "CACHE RIGGED: by breaking the seal, {who} has accepted the terms printed under it."
    - change: {meter: gold_debt, by: 30}
    - raise_hook: debt_pressure
