# Work that answers what the squad last fought. The pay and every effect's size are choices.

- id: breaching_range
  name: Breaching Range
  offered: resolver
  table: short
  traits: [armor_wall]
  risk: 3
  gold: 30 + act * 10
  reward_tags: [gear]
  resolves: [armor_dependence]
  lines:
    offer: "FIELD TEST: a maker of can openers needs something tried on a full can."
    win: "TEST COMPLETE: the prototype is yours. it cannot be cleaned."
    retreat: "TEST HALTED: the can has been recorded as the winner."
    defeat: "SIGNAL LOST: the maker thanks you for a very clear result."
  on_win:
    - find: gear

- id: close_protection
  name: Close Protection
  offered: resolver
  table: short
  traits: [execute]
  risk: 3
  gold: 30 + act * 10
  reward_tags: [heal, cover]
  resolves: [injury_risk]
  lines:
    offer: "PREVENTION: the people who measured you have an office. it keeps regular hours."
    win: "OFFICE CLOSED: your file was on top. the notes on {who} have been useful to the doctor."
    retreat: "OFFICE OPEN: they have corrected one of the measurements."
    defeat: "SIGNAL LOST: it all fitted."
  on_win:
    - treat: minor
    - change: {meter: heat, by: -5}

- id: antidote_run
  name: Antidote Run
  offered: resolver
  table: short
  traits: [dispel]
  risk: 3
  gold: 30 + act * 10
  reward_tags: [heal, supply]
  resolves: [cleanse_required]
  lines:
    offer: "PHARMACY: whoever mixes the dose also stocks the cure. they do not deliver."
    win: "STOCK RECEIVED: take with food. the food is also in the crate."
    retreat: "ORDER CANCELED: the symptoms are expected to sort themselves out, one way or the other."
    defeat: "SIGNAL LOST: you have been given a second opinion."
  on_win:
    - supplies: 2
    - change: {meter: stress, by: -1, who: squad}

- id: remedial_course
  name: Remedial Course
  offered: hard_resolver
  table: short
  random_traits: 1
  risk: 5
  gold: 20 + act * 10
  reward_tags: [upgrade]
  resolves: [armor_dependence, injury_risk, cleanse_required]
  lines:
    offer: "REFERRAL: the squad keeps meeting the same problem. attendance is not graded, only survived."
    win: "COURSE PASSED: {who} took notes. the instructor will not be needing them back."
    retreat: "COURSE DROPPED: it is offered every term."
    defeat: "SIGNAL LOST: the squad will appear in next year's slides."
  on_win:
    - upgrade_card: who
