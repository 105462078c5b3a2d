# The last offer for a hook at level 3. Each is a clean fix that pays nothing, and costs something at the gate.

- id: medical_crisis
  name: Medical Crisis
  offered: hard_resolver
  table: recovery_standard
  boss: champion_detail
  random_traits: 2
  risk: 5
  risk_tags: [timed]
  reward_tags: [heal]
  resolves: [injury_major, injury_minor]
  lines:
    offer:
      - "CRISIS: one theater can still take {who}. it is behind the other side's lines."
      - "CRISIS: {who} has been moved to the list that we do not print. the deposit is 50 gold."
    win: "STABLE: {who} woke during the count, and finished it."
    retreat: "TURNED BACK: {who} asked how far it had been. nobody said."
    defeat: "SIGNAL LOST: the theater has released the table."
  on_start:
    - change: {meter: gold_debt, by: 50}
  on_win:
    - treat: {tier: serious, cure: true}
    # A whole stack of minor injuries.
    - treat: minor
    - treat: minor
    - treat: minor
    - change: {meter: trust, by: 2}
  notes: The deposit and the trust are choices.

- id: the_long_watch
  name: The Long Watch
  offered: hard_resolver
  table: recovery_standard
  boss: shade_detail
  random_traits: 2
  risk: 4
  reward_tags: [heal, link]
  deploys_cast: true
  resolves: [stress_spike, grief_active]
  lines:
    offer:
      - "LAST REFERRAL: take {who} to the far beacon and stay until it passes. the Circuit will not wait."
      - "LAST REFERRAL: {who} has begun giving {who.their} things away. go somewhere with a horizon."
    win: "WATCH ENDED: {who} talked until morning. {other} stayed awake for all of it."
    retreat: "WATCH CUT SHORT: {who} apologized for the trouble."
    defeat: "SIGNAL LOST: the beacon is still lit."
  on_start:
    - change: {meter: clock, by: 1}
  on_win:
    - change: {meter: stress, to: 0}
    - change: {meter: bond, by: 2}
    - untag: grief
  notes: The cost and the bond are choices.

- id: blowup
  name: Blowup
  offered: hard_resolver
  table: standard
  random_traits: 1
  risk: 6
  reward_tags: [link]
  deploys_cast: true
  resolves: [bond_fracture, loot_dispute]
  lines:
    offer:
      - "DISCIPLINARY: {who} drew on {other}. both are being sent where that is useful."
      - "DISCIPLINARY: {who} and {other} settle it in the field, or we keep only one."
    win: "MATTER CLOSED: {who} had a clear shot at {other}, and used it on something else."
    retreat: "MATTER OPEN: each has asked for the other's bunk."
    defeat: "SIGNAL LOST: the angles of some wounds are under review."
  on_start:
    - change: {meter: stress, by: 2, who: squad}
  on_win:
    - change: {meter: bond, to: "max(who.other.bond + 3, 8)"}
    - untag: {tag: split_loot, who: party}
    - untag: {tag: stole_credit, who: party}
  notes: The cost is a choice, and so is the bond's returning to at least where it began.

- id: word_of_honor
  name: Word of Honor
  offered: hard_resolver
  table: standard
  random_traits: 1
  risk: 6
  reward_tags: [link]
  deploys_cast: true
  resolves: [trust_drop, vow_broken, vow_created]
  lines:
    offer:
      - "ULTIMATUM: {who} has picked the job. you will pay for it, and you will walk in front."
      - "ULTIMATUM: the squad would like to see you lose something on their account."
    win: "WITNESSED: {who} has unpacked."
    retreat: "WITNESSED: {who} had written down in advance where you would turn back."
    defeat: "SIGNAL LOST: you did walk in front. that much is agreed."
  on_start:
    - gold: -80
  on_win:
    - change: {meter: trust, to: "max(who.trust + 2, 8)"}
    - change: {meter: trust, by: 1, who: squad}
    - change: {meter: stress, by: -1, who: squad}
    - untag: {tag: broke_vow, who: party}
  notes: The cost and every effect's size are choices.

- id: depot_raid
  name: Depot Raid
  offered: hard_resolver
  table: standard
  random_traits: 2
  risk: 6
  reward_tags: [supply]
  resolves: [low_supplies]
  lines:
    offer:
      - "UNLISTED: an AEGIS depot changes guard at four. this message was not sent."
      - "UNLISTED: the company has two meals left. the depot has nine thousand."
    win: "STORES FULL: the crates were already stenciled with your name."
    retreat: "RAID ENDED: the squad could smell the kitchens."
    defeat: "SIGNAL LOST: prisoners are fed, we understand."
  on_start:
    - change: {meter: aegis_favor, by: -5}
    - change: {meter: infamy, by: 5}
    - change: {meter: heat, by: 5}
  on_win:
    - supplies: 6
    - change: {meter: stress, by: -1, who: party}
  notes: The cost and every effect's size are choices.

- id: collection_day
  name: Collection Day
  offered: hard_resolver
  table: standard
  random_traits: 2
  risk: 7
  risk_tags: [injury_risk]
  reward_tags: [debt_relief]
  resolves: [debt_pressure, blood_debt]
  lines:
    offer:
      - "SETTLEMENT: your lender has other debtors. visit them, and your page comes out of the book."
      - "SETTLEMENT: collect from a company much like yours. bring a saw."
    win: "PAGE REMOVED: {who} has washed three times."
    retreat: "SETTLEMENT VOID: the debtors send their thanks. they cannot send anything else."
    defeat: "SIGNAL LOST: they had been offered the same terms."
  on_start:
    - change: {meter: stress, by: 2, who: squad}
    - change: {meter: infamy, by: 10}
  on_win:
    - change: {meter: gold_debt, to: 0}
    - change: {meter: blood_debt, to: 0}
    - change: {meter: trust, by: -1, who: squad}
    - tag: {tag: witnessed_cruelty, who: squad}
  notes: The cost is a choice, and so is clearing both kinds of debt.

- id: counter_hunt
  name: Counter-Hunt
  offered: hard_resolver
  table: rival_standard
  boss: vesper_wave
  random_traits: 2
  risk: 7
  risk_tags: [elite_presence]
  reward_tags: [cover]
  resolves: [rival_targets, rival_heat_spike]
  lines:
    offer:
      - "LOCATION FOR SALE: where {rival} sleeps. 80 gold. good for one night."
      - "LOCATION FOR SALE: the room where {rival} keeps the photographs."
    win: "SAFE HOUSE BURNED: the wall of photographs went back further than your contract."
    retreat: "APPROACH NOTED: {rival} had left a light on for you."
    defeat: "SIGNAL LOST: {rival} was the seller."
  on_start:
    - gold: -80
  on_win:
    - change: {meter: heat, by: -35}
    - change: {meter: clock, to: 0}
    - change: {meter: intrusion_level, to: 0}
    - change: {meter: hate, by: 1}
    - change: {meter: stress, by: -2, who: targeted}
    - resolve_hook: {hook: rival_targets, who: party}  # whoever the intrusion picked, too
  notes: The cost and every effect's size are choices.
