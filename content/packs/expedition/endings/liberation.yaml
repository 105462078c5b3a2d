id: liberation
name: Liberation
priority: 30
if: loyalty >= 65 and cohesion >= 55 and debt_burden < 50

epilogue: >-
  Behind The Hollow King's chair is a cable, and at the end of it is the room where we keep the reels. Each of the six
  is offered, privately, a full pardon for stopping the others. All six ask for a moment to think, and use it to carry
  boxes. By morning every company on the Circuit has heard who sets the odds and who writes the casualty lists, and in
  which order. Then the squad comes back for you, which was not necessary. You are last seen at the edge of camera 9006,
  seven of you, disagreeing about the way.

effects:
  # Vows
  - if: broken.no_sacrifice
    then:
      - receipt: "CARRIED OUT: the reel where you spent one of them. they know. they brought it anyway."
  - if: (kept.no_sacrifice or vows.no_sacrifice) and not broken.no_sacrifice
    then:
      - receipt: "INVENTORY: six assets missing, and not one of them ever sold by the piece."
  - if: broken.share_loot
    then:
      - receipt: "CARRIED OUT: the old short count. you will be buying the drinks for some years."
  - if: (kept.share_loot or vows.share_loot) and not broken.share_loot
    then:
      - receipt: "LOAD OBSERVED: the boxes were weighed, and everyone carried the same."
  - if: broken.no_retreat
    then:
      - receipt: "PRECEDENT: you once broke your word to get them home. we should have taken note."
  - if: (kept.no_retreat or vows.no_retreat) and not broken.no_retreat
    then:
      - receipt: "TECHNICALITY: you swore not to turn back. none of you has so much as looked."

  # Hooks and flags
  - if: hook_peak.bond_fracture >= 2
    then:
      - receipt: "FORECAST ERROR: two of them could not share a tent. they took one box, an end each."
  - if: ignored.grief_active >= 2
    then:
      - receipt: "ALSO TAKEN: one reel of no value as evidence. somebody dead, talking about lunch."
  - if: flags.rival_spared
    then:
      - receipt: "PURSUIT ASSIGNED: to {rival}, who set off at once, the wrong way, looking rested."
  - if: flags.dog_enlisted
    then:
      - receipt: "ONE SIGNAL REMAINS: we have surrounded it. it is pleased to see us."

  # Standing
  - if: renown >= 60
    then:
      - receipt: "CONTAINMENT FAILED: we spent a whole season teaching the public to believe you."
  - if: infamy >= 30
    then:
      - receipt: "DENIAL ISSUED: we have called you thieves and brutes. it helps that there is footage."
  - if: aegis_favor > 0 and aegis_favor >= max(eclipse_favor, specter_favor)
    then:
      - receipt: "AEGIS REPORTS: the outer gate was shut for repairs, in the open position."
  - if: eclipse_favor > max(0, aegis_favor) and eclipse_favor >= specter_favor
    then:
      - receipt: "ECLIPSE REPORTS: its marksmen fired four hundred rounds, and hit a sign."
  - if: specter_favor > max(0, max(aegis_favor, eclipse_favor))
    then:
      - receipt: "SPECTER REPORTS: all seven died years ago. it has the certificates."

  - receipt: "LOG ENDS: if anyone sees them, we would like to know how they are."
