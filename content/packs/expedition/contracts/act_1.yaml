# Act 1: the company learns the work, and finds what the last one left behind.
# Titles, maps, traits, risks and effects are choices throughout the spine. The pay is not.

- id: induction
  name: Induction
  offered: main
  mission: 1
  table: intake
  waves: [intake_basics, intake_statuses]
  boss: intake_rows
  traits: [execute]
  risk: 1
  gold: 40
  lines:
    offer: "WELCOME: six assets received. clear the intake yard, so that we can see how you move."
    win: "BASELINE RECORDED: you are now on the Circuit. it is called that because of its shape."
    retreat: "BASELINE INCOMPLETE: the way out also leads to the yard."
    defeat: "SIGNAL LOST: this is normal on a first day. you will be hosed down and reissued."
  on_win:
    - find: {kind: gear, rarity: common}

- id: right_of_way
  name: Right of Way
  offered: main
  mission: 2
  table: short
  boss: tollkeeper_wave
  traits: [armor_wall]
  risk: 2
  gold: 60
  lines:
    offer: "CLEARANCE: hostiles are blocking the north road. there is no need to search them afterward."
    win: "ROAD OPEN: you searched them. yes, the tags under their skin are the same as yours."
    retreat: "ROAD CLOSED: the hostiles have been paid for holding it."
    defeat: "SIGNAL LOST: somebody completed a contract today."

- id: lost_property
  name: Lost Property
  offered: main
  mission: 3
  table: standard
  boss: salvager_wave
  traits: [counterattack]
  risk: 3
  gold: 70
  reward_tags: [supply]
  lines:
    offer: "RETRIEVAL: Company Nine has been retired. bring back its recorder. do not play it."
    win: "RECORDER RECEIVED: it has been rewound. Nine was also told that the road was clear."
    retreat: "RECORDER OUTSTANDING: it is still running, out there."
    defeat: "SIGNAL LOST: there are now two recorders to collect."
  on_win:
    - supplies: 2
    - if: squad.total.has.suspicious > 0
      then:
        - receipt: "DISCREPANCY: one blank tape is missing from stores."

- id: second_billing
  name: Second Billing
  offered: main
  mission: 4
  table: rival_standard
  boss: vesper_wave
  traits: [stun]
  risk: 5
  gold: 80
  risk_tags: [rival_presence]
  lines:
    offer: "DOUBLE BOOKING: a key is for sale, and {rival} was sent for it too. we regret the error."
    win: "KEY SECURED: it fits the archive. {rival} had never come second, and has asked for your names."
    retreat: "KEY CONCEDED: {rival} put it back, so that you can try again."
    defeat: "SIGNAL LOST: {rival} stayed to look at each of your faces."
  on_win:
    - change: {meter: heat, by: 5}

- id: the_archive_gate
  name: The Archive Gate
  offered: main
  mission: 5
  table: standard
  boss: bulwark_wave
  traits: [shielder]
  risk: 5
  gold: 100
  reward_tags: [gear]
  lines:
    offer: "ASSESSMENT: the Bulwark stands at the archive door. the door is not part of the assessment."
    win: "ASSESSMENT PASSED: the Bulwark wore the tag of Company One. the door is open. come home."
    retreat: "ASSESSMENT DEFERRED: it has stood there for thirty years. it can give you a week."
    defeat: "SIGNAL LOST: the Bulwark asked whether it could stop now. it was told no."
  on_start:
    - if: squad.most.stress <= 3
      then:
        - give_passive: {passive: high_morale, who: squad}
        - receipt: "OBSERVED: singing, on the approach. it has been passed to analysis."
  on_win:
    - find: {kind: gear, rarity: rare}
    - change: {meter: renown, by: 5}
