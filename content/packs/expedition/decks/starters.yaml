# The ten cards that each faction begins with.

- id: aegis_starter
  name: AEGIS Starter
  faction: aegis
  cards:
    shield_bash: 3
    brace: 2
    retaliate: 1
    defend: 2
    bandage: 1
    focus: 1
  description: Standard issue. Keeps its plates up, mends behind them, and answers with Retaliate.

- id: eclipse_starter
  name: ECLIPSE Starter
  faction: eclipse
  cards:
    slash: 3
    quick_strike: 2
    execution: 1
    defend: 2
    prepare: 1
    strike: 1
  description: Standard issue. Cuts first, so that every later hit finds an open wound.

- id: specter_starter
  name: SPECTER Starter
  faction: specter
  cards:
    toxin_dart: 3
    enfeeble: 2
    specter_strike: 1
    defend: 2
    bandage: 1
    focus: 1
  description: Standard issue. Delivers one dose, then keeps the patient quiet while it spreads.
