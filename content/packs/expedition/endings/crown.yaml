id: crown
name: Crown
priority: 40

epilogue: >-
  The Hollow King comes apart, and there is nobody in it: only a headset, worn smooth, and a cushion that has taken
  someone's shape. The company is declared Champion. There are rooms with windows, and fruit. The six are insured for so
  much that they may no longer use stairs. You ask when the contract ends, and are congratulated again. In the spring a
  promising new company starts around the Circuit, and someone is needed to wait for it in the last room. The cushion,
  it turns out, fits.

effects:
  # Vows
  - if: broken.no_sacrifice
    then:
      - receipt: "BIOGRAPHY: the one you spent is now said to have volunteered, and tours schools."
  - if: (kept.no_sacrifice or vows.no_sacrifice) and not broken.no_sacrifice
    then:
      - receipt: "BIOGRAPHY: you never sold any part of them. complete sets are worth far more."
  - if: broken.share_loot
    then:
      - receipt: "PURSE PAID: to you, for distribution. the six have stopped asking when."
  - if: (kept.share_loot or vows.share_loot) and not broken.share_loot
    then:
      - receipt: "PURSE PAID: in even shares. there is nothing here that they are allowed to buy."
  - if: broken.no_retreat
    then:
      - receipt: "FOOTAGE RESTORED: the day you turned back now runs in reverse, as a charge."
  - if: (kept.no_retreat or vows.no_retreat) and not broken.no_retreat
    then:
      - receipt: "MOTTO ADOPTED: we do not leave. it is over the door, on the inside."

  # Hooks and flags
  - if: ignored.injury_minor + ignored.injury_major >= 4
    then:
      - receipt: "PORTRAIT DELIVERED: the artist has treated the injuries that you did not."
  - if: hook_peak.bond_fracture >= 2
    then:
      - receipt: "SEATING PLAN: two champions are to be kept apart, and photographed together."
  - if: hook_peak.rival_targets >= 2
    then:
      - receipt: "FAN MAIL: {rival} writes weekly, and is the only one who asks if you are all right."
  - if: flags.dog_enlisted
    then:
      - receipt: "HONORS LIST: the corporal has been made a major."

  # Standing
  - if: renown >= 60
    then:
      - receipt: "MERCHANDISE: the doll of you says four things. you have begun to keep to them."
  - if: infamy >= 30
    then:
      - receipt: "AUDIENCE NOTE: they hate you, and have never missed a broadcast."
  - if: aegis_favor > 0 and aegis_favor >= max(eclipse_favor, specter_favor)
    then:
      - receipt: "TITLE HELD BY: AEGIS. the walls are for your protection, and are very thick."
  - if: eclipse_favor > max(0, aegis_favor) and eclipse_favor >= specter_favor
    then:
      - receipt: "TITLE HELD BY: ECLIPSE. you defend it on Saturdays."
  - if: specter_favor > max(0, max(aegis_favor, eclipse_favor))
    then:
      - receipt: "TITLE HELD BY: SPECTER. you have never been happier. it is given at eight and at four."

  - receipt: "TERM OF OFFICE: until relieved."
