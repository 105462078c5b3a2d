# One of these takes a side slot when the Vengeance Clock strikes 6.

- id: rival_intercept
  name: Intercept
  offered: rival
  if: clock >= 6
  weight: 1 + hate
  table: rival_standard
  boss: vesper_wave
  random_traits: 1
  risk: 6
  gold: 80 + act * 20
  risk_tags: [rival_presence, elite_presence]
  reward_tags: [cover, upgrade]
  resolves: [rival_targets, rival_heat_spike]
  failure: create_new_hook
  follow_up: rival_heat_spike
  lines:
    offer:
      - "MOVEMENT: {rival} has a unit on the road to you. you could be on it first."
      - "MOVEMENT: we have the route that {rival} will take. {rival.they} {rival: has|have} been sent yours."
    win: >-
      UNIT BROKEN: {shuffle: {rival} watched from the ridge, and took notes.|{rival} timed it, and seemed
      satisfied.|{rival} had already ordered another.}
    retreat: "CONTACT BROKEN: {rival} let you go, and wants that known."
    defeat: "SIGNAL LOST: {rival} signed for the stretchers."
  on_offer:
    - change: {meter: clock, to: 3}
    - target: who
  on_win:
    - change: {meter: clock, by: -2}
    - change: {meter: heat, by: -20}
    - change: {meter: intrusion_level, by: -1}
    - change: {meter: hate, by: 1}
    - tag: rival_humiliated
    - resolve_hook: {hook: rival_targets, who: party}  # whoever the intrusion picked, too
    - upgrade_card: who
  on_fail:
    - change: {meter: heat, by: 20}
  on_ignore:
    - change: {meter: clock, by: 2}
    - change: {meter: intrusion_level, by: 1}
    - change: {meter: heat, by: 5}
    - change: {meter: stress, by: 1, who: targeted}
    - receipt: >-
        UNOPPOSED: {shuffle: {rival} has made camp within sight of the hub.|{rival} waited an hour for you, and then
        moved {rival.their} tents closer.|{rival} now has {rival.their} mail sent to the hub.}
  notes: The weight, the pay, the heat, the stress and all that a win does are choices.

- id: rival_bait
  name: Bait
  offered: rival
  if: clock >= 6
  weight: 2 + hooks.debt_pressure * 2
  table: rival_standard
  random_traits: 2
  risk: 7
  gold: 200 + act * 30
  risk_tags: [rival_presence, injury_risk]
  reward_tags: [gold, gear]
  resolves:
    - {hook: rival_targets, mode: convert}
  failure: mutate
  follow_up: rival_heat_spike
  lines:
    offer:
      - "WINDFALL: an unguarded vault, from a client registered this morning."
      - "WINDFALL: triple rates for light work. the client spells things as {rival} does."
    win: "TRAP SPRUNG: the gold was real. {rival} has stopped caring which of you pays for it."
    retreat: "BAIT DROPPED: {rival} now knows your price."
    defeat: "SIGNAL LOST: the vault locks very well."
  on_offer:
    - change: {meter: clock, to: 3}
    - target: who
  on_start:
    - draw: intrusion
  on_win:
    - find: {kind: gear, rarity: rare}
    - change: {meter: heat, by: 15}
    - tag: rival_escaped
  on_fail:
    - change: {meter: heat, by: 20}
  on_ignore:
    - change: {meter: clock, by: 2}
    - change: {meter: intrusion_level, by: 1}
    - change: {meter: heat, by: 5}
    - change: {meter: stress, by: 1, who: targeted}
    - receipt: "OFFER LAPSED: {rival} dislikes wasting a good trap."
  notes: The weight, the pay, the heat and the stress are choices. Even a win only spreads the rival's aim.

- id: rival_rescue
  name: Rescue
  offered: rival
  if: clock >= 6
  weight: 1 + hook_level.rival_targets + intrusion_level
  table: rival_extended
  boss: vesper_wave
  random_traits: 1
  risk: 7
  gold: 40 + act * 20
  risk_tags: [rival_presence, timed]
  reward_tags: [link, cover]
  deploys_cast: true
  resolves: [rival_targets]
  lines:
    offer:
      - "RANSOM: {rival} has the key to the tag in {who}. it can be turned from any distance."
      - "RANSOM: {rival} holds the paper on {who}, and means to call it in."
    win: "CLAIM VOID: {who} is ours again. {who.they} would put it differently."
    retreat: "RESCUE ENDED: {who} was told that it is only postponed."
    defeat: "SIGNAL LOST: {rival} has sent {who} back, to be collected later."
  on_offer:
    - change: {meter: clock, to: 3}
    - target: who
  on_win:
    - change: {meter: trust, by: 3}
    - change: {meter: bond, by: 2}
    - tag: saved_me
    - resolve_hook: {hook: rival_targets, who: party}  # whoever the intrusion picked, too
    - change: {meter: clock, by: -2}
    - change: {meter: heat, by: -15}
    - change: {meter: intrusion_level, by: -1}
  on_fail:
    - change: {meter: trust, by: -2}
    - tag: left_me
  on_ignore:
    - change: {meter: clock, by: 2}
    - change: {meter: intrusion_level, by: 1}
    - change: {meter: heat, by: 5}
    - change: {meter: stress, by: 1, who: targeted}
    - receipt: >-
        DEADLINE PASSED: {shuffle: {who} saw the posting, and saw what you took instead.|{who} took the posting down
        {who.themself}, to save you the trouble.|{who} asked what the other job paid, and nodded.}
  notes: The weight, the pay, the heat, the stress and all that a win or a failure does are choices.
