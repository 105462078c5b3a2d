# What an expedition does to bodies and nerves.

- id: injury_minor
  name: Minor Injury
  description: A teammate came back hurt, and should mend with rest.
  about: teammate
  raised:
    - when: homecoming
      if: who.minor_injuries == 1 and who.serious_injuries == 0 and who.hooks.injury_major == 0
    # What a major injury leaves behind as it eases.
    - when: arrival
      if: who.minor_injuries == 1 and who.serious_injuries == 0 and who.hooks.injury_major == 0
  resolved_if: who.minor_injuries == 0 or who.hooks.injury_major > 0
  line: >-
    MEDICAL: {shuffle: {who} is favoring one side, and has asked us not to log it.|{who} says that {who.they} {who:
    has|have} always walked like that.|{who} now takes {who.their} coat off in stages.|{who} has asked people not to be
    funny until the ribs are better.}
  shop_tags: [sustain, execute_safety]
  risk_tag: timed
  penalty:
    - give_passive: {passive: guarding_a_wound, lasts: expedition}
  breaking_point:
    - bench: who
    - receipt: >-
        STOOD DOWN: {shuffle: {who} failed the gate scan. the choice is no longer yours.|{who} could not lift
        {who.their} arm to sign out.}
  notes: >-
    These are choices: the penalty holds in every fight of the expedition, a major injury's hook takes this one's
    place, and it cannot be suppressed.

- id: injury_major
  name: Major Injury
  description: A teammate came back with damage that one night's rest will not undo.
  about: teammate
  raised:
    - when: homecoming
      if: who.minor_injuries >= 2 or who.serious_injuries > 0
    - when: injured
      if: amount == 3
  resolved_if: who.injuries == 0 or (who.new_injury == 0 and who.serious_injuries == 0 and who.minor_injuries < 2)
  converts_to: injury_minor
  line: >-
    MEDICAL: {shuffle: {who} is getting worse. the projection has been withheld.|the doctor looked at {who}, and went to
    get another doctor.|{who} says it has stopped hurting. that is not the good sign.}
  shop_tags: [sustain, execute_safety, armor_plan]
  risk_tag: injury_risk
  penalty:
    - give_passive: {passive: unfit_for_duty, lasts: expedition}
  breaking_point:
    - receipt: "CARE DEFERRED: {who} was not consulted. the wound went ahead without you."
    - if: who.serious_injuries > 0
      then:
        - chance: {percent: 50, then: [{injure: who}]}
      else:
        - injure: who
  notes: >-
    Two choices: the scar check on a serious injury is 50%, and a fresh injury of any tier keeps the hook open for a
    visit, so that one raised by a scar or by a boss reaches the board.

- id: stress_spike
  name: Stress Spike
  description: A teammate's readings have not come down since the fight.
  about: teammate
  raised:
    - {when: homecoming, if: who.stress >= 7}
  resolved_if: who.stress <= 1
  line: >-
    VITALS: {shuffle: {who} has been lying very still with both eyes open.|someone dropped a tray. {who} is still under
    the table.|{who}'s pulse has not been told that the fight is over.}
  shop_tags: [cleanse, hand_size]
  risk_tag: timed
  penalty:
    - give_passive: {passive: distracted, lasts: expedition}
  breaking_point:
    - bench: who
    - change: {meter: stress, by: -3}
    - change: {meter: trust, by: -2}
    - receipt: "NO ANSWER: {who} has locked the bunk from inside."
  notes: Both thresholds, the penalty and the breaking point are choices.

- id: grief_active
  name: Grief
  description: A teammate is mourning something that will not come back.
  about: teammate
  raised:
    - {when: homecoming, if: who.has.grief}
  resolved_if: not who.has.grief
  suppressible: true
  line: >-
    OBSERVED: {shuffle: {who} keeps replaying the same nine seconds.|{who} poured two cups again.|{who} turned to tell
    someone something.}
  shop_tags: [sustain]
  risk_tag: fallout
  penalty:
    - give_passive: {passive: distracted, lasts: expedition}
  breaking_point:
    - change: {meter: trust, by: -3}
    - untag: grief
    - receipt: "MOURNING ENDED: {who} did it alone, and will remember that."
  notes: The 3 trust is a choice, and so is the grief's burning out with it.
