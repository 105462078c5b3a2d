# What goes wrong between people. A doubt, a quarrel and a broken word have no `resolved_if`: whatever the meters say,
# they stay until a contract or a service deals with them.

- id: trust_drop
  name: Trust Drop
  description: A teammate has begun to doubt your orders.
  about: teammate
  raised:
    - {when: homecoming, if: who.trust <= 4}
    - {when: vow_broken, if: who.trust <= 6}
  line: >-
    OBSERVED: {shuffle: {who} now asks for your orders in writing.|{who} looks at the others before {who.they}
    obey{who:s|}.|{who} has begun carrying {who.their} own map.|you said good morning. {who} went outside to check.}
  shop_tags: [hand_size]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition}
  breaking_point:
    - change: {meter: trust, by: -2}
    - receipt: >-
        QUERY LOGGED: {shuffle: {who} looked up the terms for early release.|{who} asked whether an officer can be
        returned.|{who} asked who gives the orders if you are hit, and how hard.|{who} requested a copy of {who.their}
        contract, and a magnifier.|{who} looked up how far it is to the border, on foot.|{who} asked how your last
        company ended.|{who} wants to know if {who.their} signature counts when it is misspelled.|{who} priced a suit of
        ordinary clothes.|{who} asked if the earpiece has a lower setting than low.|{who} looked up "mutiny," for the
        spelling.|{who} asked which other companies are hiring, for a friend.|{who} asked for the night train's
        timetable. there is no night train.}
  notes: Both thresholds and the 2 trust are choices.

- id: bond_fracture
  name: Bond Fracture
  description: Two teammates blame each other for what happened.
  about: pair
  raised:
    - {when: homecoming, if: who.other.bond <= 3}
  line: >-
    OBSERVED: {shuffle: {who} and {other} speak only through the terminal.|{who} and {other} now eat in shifts.|{who}
    and {other} have each returned everything that they borrowed.}
  shop_tags: [positioning, hand_size]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition}
    - give_passive: {passive: distracted, lasts: expedition, who: other}
  breaking_point:
    - change: {meter: bond, by: -3}
    - receipt: >-
        INCIDENT: {shuffle: {who} and {other} were separated at the gate. one door needs replacing.|{who} and {other}
        both say that they slipped.|{who}'s bedding was found on the roof. {other} has a splinter.|{who} and {other}
        have divided the tent with chalk. it rained.|{who} passed {other} the salt, at some speed.|{who} repeated, at
        supper, something that {other} had said in confidence.}
  notes: The threshold and the 3 bond are choices.

- id: loot_dispute
  name: Loot Dispute
  description: Two teammates have counted the same haul and got different answers.
  about: pair
  raised:
    - when: win
      if: >-
        amount >= 300 and not vows.share_loot and who.deployed and other.deployed
        and who.has.greedy and other.has.glory
  resolved_if: vows.share_loot
  converts_to: bond_fracture
  line: "AUDIT: {who} and {other} have each claimed the same share."
  shop_tags: [cost_control]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition}
    - give_passive: {passive: distracted, lasts: expedition, who: other}
  breaking_point:
    - gold: -50
    - change: {meter: bond, by: -2}
    - resolve_hook: loot_dispute
    - raise_hook: bond_fracture
    - receipt: "SHORTFALL: the strongbox was opened overnight. {who} and {other} name each other."
  notes: >-
    All of it is a choice. A big purse sets the one who wants the money against the one who wants the credit, and a vow
    to share settles it.

- id: vow_created
  name: Vow Made
  description: You gave your word, and the squad is waiting to see what it is worth.
  about: vow
  raised: [vow_made]
  line: >-
    ON RECORD: {shuffle: you gave your word. no proof of it has been filed.|one promise, still in its wrapping.|the
    squad has not mentioned your promise today. it took some effort.}
  shop_tags: [execute_safety]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition, who: anyone}
  breaking_point:
    - change: {meter: trust, by: -1, who: squad}
    - resolve_hook: vow_created
    - receipt: >-
        NOTED: {shuffle: the squad has stopped bringing up what you promised.|your promise is now a thing that the squad
        says when it means never.|someone asked about your promise, and was told not to be a child.}
  notes: >-
    The penalty and the breaking point are choices. The hook closes when its vow is kept or broken; closing the hook
    leaves the vow standing.

- id: vow_broken
  name: Vow Broken
  description: You gave your word, and the record shows otherwise.
  about: vow
  raised: [vow_broken]
  converts_to: trust_drop
  line: "ON RECORD: one promise, and one recording of what you did instead."
  shop_tags: [hand_size]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition, who: squad}
  breaking_point:
    - change: {meter: trust, by: -2, who: squad}
    - resolve_hook: vow_broken
    - raise_hook: {hook: trust_drop, who: anyone}
    - receipt: "PLAYBACK: someone left your promise looping in the mess hall."
  notes: >-
    These are choices: the whole squad counts as involved, the 2 trust, and that it ends as one teammate's doubt.
