id: mutiny
name: Mutiny
priority: 20
if: loyalty <= 35 and debt_burden < 70

epilogue: >-
  Somewhere in the last room you notice that they are doing things just before you say them, and then that they are
  doing other things, and that those are working. The Hollow King falls to a plan you have never heard. Afterward there
  is a series of small clicks, which is earpieces being set down on a stone floor. They have left them in a row,
  switched on. You can hear the squad going away for quite a long time. One of them has a laugh that you do not
  recognize.

effects:
  # Vows
  - if: broken.no_sacrifice
    then:
      - receipt: "CAUSE GIVEN: you said nobody would be spent. they have the clip by heart."
  - if: (kept.no_sacrifice or vows.no_sacrifice) and not broken.no_sacrifice
    then:
      - receipt: "IN FAIRNESS: you never sold a piece of them. it was raised, and it was close."
  - if: broken.share_loot
    then:
      - receipt: "CAUSE GIVEN: even shares. they have taken the difference, to the coin."
  - if: (kept.share_loot or vows.share_loot) and not broken.share_loot
    then:
      - receipt: "IN FAIRNESS: you always cut it evenly. they have left you a seventh."
  - if: broken.no_retreat
    then:
      - receipt: "CAUSE GIVEN: you showed them that a sworn squad can turn around and walk."
  - if: (kept.no_retreat or vows.no_retreat) and not broken.no_retreat
    then:
      - receipt: "IN FAIRNESS: they finished the job first. they had that from you."

  # Hooks and flags
  - if: ignored.trust_drop >= 3
    then:
      - receipt: "WARNINGS PASSED OVER: {ignored.trust_drop}. we did put them on the board."
  - if: hook_peak.injury_major >= 2
    then:
      - receipt: "EXHIBIT A: a used dressing, left on your chair. it had been on for a month."
  - if: hook_peak.bond_fracture >= 2
    then:
      - receipt: "NOTE: two of them had not spoken in months. you brought them together."
  - if: flags.rival_humiliated or flags.rival_escaped
    then:
      - receipt: "SIGHTING: six figures at {rival}'s gate. the beds had been made up for weeks."

  # Standing
  - if: renown >= 60
    then:
      - receipt: "COVERAGE: you are still a household name. it has become a verb."
  - if: infamy >= 30
    then:
      - receipt: "VACANCIES POSTED: six. even the prisons have written back to say no."
  - if: aegis_favor > 0 and aegis_favor >= max(eclipse_favor, specter_favor)
    then:
      - receipt: "AEGIS OFFERS: a desk, and a class to teach on leadership."
  - if: eclipse_favor > max(0, aegis_favor) and eclipse_favor >= specter_favor
    then:
      - receipt: "ECLIPSE OFFERS: to bring them back, in any number of parts. you have not replied."
  - if: specter_favor > max(0, max(aegis_favor, eclipse_favor))
    then:
      - receipt: "SPECTER OFFERS: six voices, rebuilt from the logs. they say yes to everything."

  - receipt: "CHANNEL OPEN: go ahead, officer."
