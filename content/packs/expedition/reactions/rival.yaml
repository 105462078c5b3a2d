- id: rival_follows_your_progress
  when: mission_won
  effects:
    - change: {meter: clock, by: 1}
    - change: {meter: heat, by: hate}
  notes: Both rates are choices.

- id: rival_resents_an_act
  when: mission_won
  if: mission == 6 or mission == 11
  effects:
    - change: {meter: hate, by: 1}
    - receipt: >-
        RANKINGS: {shuffle: the company has moved up. {rival} has been informed.|the company has moved up. {rival} asked
        us to check the addition.}
  notes: One level of hate for each act is a choice.

- id: rival_smells_a_retreat
  when: retreat
  effects:
    - change: {meter: clock, by: 1}
  notes: The 1 is a choice.

- id: rival_smells_a_defeat
  when: defeat
  effects:
    - change: {meter: clock, by: 1}
  notes: The 1 is a choice.

# A fight or an event can single someone out. The rival's aim then follows.
- id: rival_follows_a_lead
  when: returned
  if: who.hooks.rival_targets > 0 and not who.targeted
  effects:
    - target: who

- id: rival_picks_a_target
  when: returned
  if: clock >= 4 and hooks.rival_targets == 0 and not who.targeted and who.stress == squad.most.stress
  effects:
    - target: who
  notes: From 4 on the clock, the rival goes for whoever came back most shaken. That is a choice.

- id: rival_has_one_target
  when: targeted
  effects:
    - resolve_hook: {hook: rival_targets, who: party}
    - untag: {tag: rival_targeted_me, who: party}
    - tag: rival_targeted_me
    - receipt: >-
        FILE REQUEST: {shuffle: {who}. requested by {rival}. approved.|{rival} has borrowed {who}'s file. {rival.they}
        did not need the shelf number.|{who}, with the childhood section. sent to {rival}.|{rival} asked for a more
        recent picture of {who}. we took one.|{who}. {rival} has paid extra to keep it overnight.}

- id: rival_intrudes
  when: intrusion
  effects:
    - change: {meter: heat, by: 5}
    - change: {meter: stress, by: "max(intrusion_level, 1)"}
    - receipt: >-
        INTRUSION: {shuffle: {rival} is on the squad's channel, asking for {who}.|{rival} has cut in to say that {who}
        looks tired.|that last order was not yours. {rival} does your voice for {who}.|{rival} is reading {who}'s mail
        aloud, and doing it well.|there is a fourth set of breathing on the channel. {rival} says hello to
        {who}.|{rival} would like {who} to move a little to the left.|{rival} has requested a song for {who}.}
  notes: The 5 heat is a choice, and so is one point of stress for each intrusion level.
