id: blood_ledger
name: Blood Ledger
priority: 10
if: debt_burden >= 70

epilogue: >-
  The Hollow King falls at 16:40. The prize is credited at 16:41 and applied to the interest. When the squad comes out,
  the folding tables are already up along the wall, six of them, and someone has thought to bring a screen. You are
  shown each signature, and each is yours, and you remember that every one of them got somebody through a night. They
  remember it too. That is why they line up without being asked, and argue only about who goes first.

effects:
  - lose_max_hp: {percent: 10, who: party}

  # Vows
  - if: broken.no_sacrifice
    then:
      - receipt: "ON FILE: you said that none of them would be spent. the first time was the hard one."
  - if: (kept.no_sacrifice or vows.no_sacrifice) and not broken.no_sacrifice
    then:
      - receipt: "ON FILE: you never handed over one of them. we have had to come for all six."
  - if: broken.share_loot
    then:
      - receipt: "ON FILE: you gave up on even shares. we have not."
  - if: (kept.share_loot or vows.share_loot) and not broken.share_loot
    then:
      - receipt: "ON FILE: even shares, as promised. the same weight from each."
  - if: broken.no_retreat
    then:
      - receipt: "ON FILE: you swore never to turn back, and did. the trip home is itemized."
  - if: (kept.no_retreat or vows.no_retreat) and not broken.no_retreat
    then:
      - receipt: "ON FILE: the squad never ran. it is not running now, which saves on staff."

  # Hooks and flags
  - if: ignored.debt_pressure >= 3
    then:
      - receipt: "REMINDERS SENT: {ignored.debt_pressure}. the later ones were on nicer paper."
  - if: hook_peak.blood_debt >= 3
    then:
      - receipt: "FINAL NOTICE: it was found in your tent, leveling a cot."
  - if: hook_peak.injury_major >= 2
    then:
      - receipt: "CONDITION POOR: old wounds went untreated. we must take more to make the weight."
  - if: flags.dog_enlisted
    then:
      - receipt: "ONE ASSET SHORT: the corporal slipped its collar."

  # Standing
  - if: renown >= 60
    then:
      - receipt: "PROVENANCE: pieces from so famous a company will be sold with a certificate."
  - if: infamy >= 30
    then:
      - receipt: "PUBLIC COMMENT: none opposed. several asked to hold the cooler."
  - if: aegis_favor > 0 and aegis_favor >= max(eclipse_favor, specter_favor)
    then:
      - receipt: "AEGIS INTERCEDES: there will be an honor guard, facing outward."
  - if: eclipse_favor > max(0, aegis_favor) and eclipse_favor >= specter_favor
    then:
      - receipt: "ECLIPSE INTERCEDES: their own people will do it. they are very quick."
  - if: specter_favor > max(0, max(aegis_favor, eclipse_favor))
    then:
      - receipt: "SPECTER INTERCEDES: nobody will feel it, or much else."

  - receipt: "BALANCE: zero. you are preapproved."
