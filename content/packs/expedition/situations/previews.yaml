# States worth looking at a board, a shop or an event in.

- id: fresh
  name: Fresh from Intake

- id: limping
  name: Limping Home
  given:
    - mission == 4
    - gold == 70
    - supplies == 1
    - kira.minor_injuries == 2
    - kira.stress == 7
    - kira.hook_level.injury_major == 2
    - kira.hooks.stress_spike == 1
    - marcus.minor_injuries == 1
    - marcus.stress == 4
    - marcus.hooks.injury_minor == 1
    - hooks.low_supplies == 1

- id: in_debt
  name: Deep in Debt
  given:
    - mission == 8
    - gold == 40
    - gold_debt == 320
    - blood_debt == 1
    - hook_level.debt_pressure == 3
    - hooks.blood_debt == 1
    - oda.has.medical_debt
    - oda.trust == 6
    - ilse.has.blood_debt
    - ilse.stress == 5
    - vows.no_sacrifice

- id: hunted
  name: Hunted
  given:
    - mission == 9
    - gold == 300
    - hate == 4
    - clock == 6
    - heat == 75
    - intrusion_level == 2
    - flags.rival_humiliated
    - marcus.targeted
    - marcus.has.rival_targeted_me
    - marcus.stress == 6
    - marcus.hook_level.rival_targets == 2
    - hooks.rival_heat_spike == 1

- id: eve_of_the_finale
  name: Eve of the Finale
  given:
    - mission == 15
    - gold == 600
    - supplies == 5
    - renown == 70
    - aegis_favor == 20
    - hate == 4
    - heat == 60
    - vows.no_retreat
    # One point of trust short of Liberation.
    - ilse.trust == 15
    - kira.trust == 13
    - marcus.trust == 16
    - oda.trust == 12
    - renn.trust == 9
    - tobias.trust == 12
    - kira.marcus.bond == 15
    - ilse.marcus.bond == 13
    - oda.tobias.bond == 11
    - kira.grave_injuries == 1
    - kira.wears.crimson_fang
    - marcus.wears.fortified_plate
    - oda.wears.tower_breaker
    - ilse.wears.venomous_dagger
