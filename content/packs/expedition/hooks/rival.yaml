# The rival's attention.

- id: rival_targets
  name: Rival Targets
  description: The rival has singled out one of your people.
  about: teammate
  raised: [targeted, {when: intrusion, if: who.targeted}]
  resolved_if: not who.targeted
  converts_to: rival_heat_spike
  suppressible: true
  line: >-
    ACCESS LOG: {shuffle: {rival} has opened the file on {who} again.|{rival} has corrected a date in the file on {who}.
    {rival.they} {rival: was|were} right.|the file on {who} came back from {rival} with a pressed flower in it.}
  shop_tags: [positioning, execute_safety, armor_plan]
  risk_tag: rival_presence
  penalty:
    - chance: {percent: 50, then: [{draw: intrusion}]}
  breaking_point:
    - change: {meter: clock, by: 1}
    - receipt: >-
        DELIVERY: {shuffle: a photograph of {who}, asleep. no sender.|a button that {who} had not yet missed. no
        sender.|a birthday card for {who}, early, in case.|a pair of gloves for {who}. they fit.}
  notes: The 50% is a choice. Of the two ways to break, it takes the one that advances the clock.

- id: rival_heat_spike
  name: Rival Heat Spike
  description: The rival has stopped taking other work.
  raised:
    - {when: homecoming, if: heat >= 70}
  resolved_if: heat < 20
  suppressible: true
  line: >-
    TRAFFIC: {shuffle: {rival} is buying your routes faster than you can file them.|{rival} has turned down three jobs,
    to keep {rival.their} evenings free for you.|{rival} has asked us what time you get up.}
  shop_tags: [tempo, armor_plan]
  risk_tag: rival_presence
  penalty:
    - chance: {percent: 50, then: [{draw: intrusion}]}
  breaking_point:
    - change: {meter: clock, by: 1}
    - change: {meter: intrusion_level, by: 1}
    - receipt: >-
        BREACH: {shuffle: {rival} signed the squad out this morning. the signature was accepted.|{rival} attended your
        briefing, and asked a good question.|the locks have been changed. {rival} left your key at the desk.}
  notes: The heat at which it cools, the penalty and the breaking point are choices.
