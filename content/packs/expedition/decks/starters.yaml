# The ten cards that each faction begins with.

- id: aegis_starter
  name: AEGIS Starter
  faction: aegis
  cards:
    bandage: 1
    brace: 2
    defend: 2
    focus: 1
    retaliate: 1
    shield_bash: 3
  description: Standard issue. Keeps its plates up, mends behind them, and answers with Retaliate.

- id: eclipse_starter
  name: ECLIPSE Starter
  faction: eclipse
  cards:
    defend: 2
    execution: 1
    prepare: 1
    quick_strike: 2
    slash: 3
    strike: 1
  description: Standard issue. Cuts first, so that every later hit finds an open wound.

- id: specter_starter
  name: SPECTER Starter
  faction: specter
  cards:
    bandage: 1
    defend: 2
    enfeeble: 2
    focus: 1
    specter_strike: 1
    toxin_dart: 3
  description: Standard issue. Delivers one dose, then keeps the patient quiet while it spreads.
