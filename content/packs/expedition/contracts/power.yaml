# Hard work that builds the squad up.

- id: elite_hunt
  name: Elite Hunt
  offered: enabler
  table: power
  random_traits: 1
  risk: 6
  gold: 50 + act * 20
  risk_tags: [elite_presence]
  reward_tags: [upgrade, cover]
  resolves:
    - rival_heat_spike
    - {hook: rival_targets, mode: partial}
    - armor_dependence
  lines:
    offer:
      - "CULL: several veterans have outlived their contracts. {rival} drinks with them."
      - "CULL: three names, all decorated. return the decorations."
    win: "NAMES STRUCK: {rival} has fewer people to ask about you."
    retreat: "HUNT ENDED: the quarry has asked for your address."
    defeat: "SIGNAL LOST: their contract turns out to have been for you."
  on_start:
    - change: {meter: stress, by: 1, who: squad}
  on_win:
    - upgrade_card: who
    - upgrade_card: other
    - change: {meter: heat, by: -15}
    - change: {meter: eclipse_favor, by: 3}
  notes: The pay and every effect's size are choices.

- id: rare_relic_retrieval
  name: Rare Relic Retrieval
  offered: enabler
  table: power
  random_traits: 1
  risk: 6
  gold: 30 + act * 20
  risk_tags: [elite_presence, rival_presence]
  reward_tags: [gear, debt_relief]
  resolves:
    - blood_debt
    - {hook: loot_dispute, mode: convert}
  lines:
    offer:
      - "RETRIEVAL: one sealed case. the buyer settles old accounts. keep what is lying near it."
      - "RETRIEVAL: an object from before the Circuit. officially there was no before."
    win: "CASE RECEIVED: {who} carried it, and still hears it."
    retreat: "CASE LEFT: it was facing the other way when you arrived."
    defeat: "SIGNAL LOST: the site inventory has gone up by three."
  on_win:
    - find: {kind: gear, rarity: rare}
    - change: {meter: blood_debt, by: -1}
    - change: {meter: stress, by: 2}
    - change: {meter: heat, by: 5}
    - change: {meter: specter_favor, by: 3}
  notes: The pay and every effect's size are choices. A prize that cannot be split turns a dispute into a fracture.

- id: champion_trial
  name: Champion Trial
  offered: enabler
  table: power
  random_traits: min(act, 2)
  risk: 7
  gold: 50 + act * 20
  risk_tags: [elite_presence]
  reward_tags: [upgrade, link]
  deploys_cast: true
  resolves:
    - vow_created
    - {hook: vow_broken, mode: convert}
    - {hook: trust_drop, mode: partial}
  lines:
    offer:
      - "EXHIBITION: {who} and {other} are requested by name. the seats are one-way glass."
      - "EXHIBITION: show that you mean what you say. a champion will be provided."
    win: >-
      RANK AWARDED: {shuffle: there was applause. the gallery was empty.|the badge has been wiped, and is as good as
      new.}
    retreat: "FORFEIT: {who} heard the glass being tapped."
    defeat: "SIGNAL LOST: the recording is selling well."
  on_win:
    - find: {kind: card, rarity: rare, who: who}
    - upgrade_card: other
    - change: {meter: bond, by: 1}
    - change: {meter: renown, by: 5}
    - change: {meter: heat, by: 5}
    - if: who.has.glory or who.has.respect
      then:
        - change: {meter: trust, by: 2}
  on_fail:
    - change: {meter: stress, by: 1}
  notes: The pay and every effect's size are choices.
