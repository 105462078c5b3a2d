# The rival's attention.

- id: rival_targets
  name: Rival Targets
  description: The rival has singled out one of your people.
  about: teammate
  raised: [targeted, {when: intrusion, if: who.targeted}]
  resolved_if: not who.targeted
  converts_to: rival_heat_spike
  suppressible: true
  line: "ACCESS LOG: {rival} has opened the file on {who} again."
  shop_tags: [positioning, execute_safety, armor_plan]
  risk_tag: rival_presence
  penalty:
    - chance: {percent: 50, then: [{draw: intrusion}]}
  breaking_point:
    - change: {meter: clock, by: 1}
    - receipt: "DELIVERY: a photograph of {who}, asleep. no sender."
  notes: The 50% is a choice. Of the two ways to break, it takes the one that advances the clock.

- id: rival_heat_spike
  name: Rival Heat Spike
  description: The rival has stopped taking other work.
  raised:
    - {when: homecoming, if: heat >= 70}
  resolved_if: heat < 20
  suppressible: true
  line: "TRAFFIC: {rival} is buying your routes faster than you can file them."
  shop_tags: [tempo, armor_plan]
  risk_tag: rival_presence
  penalty:
    - chance: {percent: 50, then: [{draw: intrusion}]}
  breaking_point:
    - change: {meter: clock, by: 1}
    - change: {meter: intrusion_level, by: 1}
    - receipt: "BREACH: {rival} signed the squad out this morning. the signature was accepted."
  notes: The heat at which it cools, the penalty and the breaking point are choices.
