# Light work that mends the squad. No Elite nodes, and one elite at the end.

- id: safe_route_extraction
  name: Safe Route Extraction
  offered: resolver
  table: recovery_short
  boss: shade_detail
  random_traits: 1
  risk: 1
  gold: 20 + act * 10
  reward_tags: [heal, cover]
  resolves:
    - injury_minor
    - {hook: injury_major, mode: partial}
    - {hook: rival_targets, mode: suppress}
    - {hook: rival_heat_spike, mode: suppress}
    - injury_risk
  lines:
    offer:
      - >-
        ROUTE OPEN: {shuffle: a back road with no cameras. we are told it has no cameras.|it is on none of our maps.
        turn left at our second mast.}
      - "TRANSFER: walk {who} out the quiet way. {cycle: keep to the pace of the slowest|avoid stairs and news}."
    win: >-
      ARRIVED: {shuffle: {who} slept for most of the last mile. we have the footage.|{who} walked the last mile
      {who.themself}, to make a point.|{who} saw a cow on the way, and has mentioned it twice.|nothing happened. {who}
      kept waiting for it.}
    retreat: "ROUTE CLOSED: the quiet way had been sold to someone else."
    defeat: "SIGNAL LOST: the route remains rated safe. the rating is annual."
  on_win:
    - if: who.hooks.injury_major == 0
      then:
        - treat: minor
    - change: {meter: stress, by: -1}
    - change: {meter: heat, by: -5}
    - if: who.has.safety
      then:
        - change: {meter: trust, by: 1}
  notes: The pay and every effect's size are choices. It doubles as the contract for lying low.

- id: field_medic_escort
  name: Field Medic Escort
  offered: resolver
  table: recovery_standard
  boss: champion_detail
  random_traits: 1
  risk: 2
  gold: 20 + act * 10
  reward_tags: [heal]
  resolves:
    - {hook: injury_major, mode: convert}
    - injury_minor
    - stress_spike
  lines:
    offer:
      - "ESCORT: one surgeon, license lapsed. will look at {who} in place of a fee."
      - "ESCORT: a medic needs to be elsewhere by dawn. do not ask about the last patient."
    win: "DELIVERED: the medic worked on {who} in the truck, and left no notes."
    retreat: "ESCORT ENDED: the medic went on alone. {who} watched the lights go."
    defeat: "SIGNAL LOST: the medic has been retained by the other side."
  on_win:
    - if: who.serious_injuries > 0
      then:
        - treat: serious
      else:
        - treat: minor
    - if: who.minor_injuries >= 2
      then:
        - treat: minor
    - change: {meter: stress, by: -3}
    - change: {meter: trust, by: 1}
  notes: The pay and every effect's size are choices.

- id: defensive_hold
  name: Defensive Hold
  offered: resolver
  table: recovery_short
  boss: champion_detail
  random_traits: 1
  risk: 2
  gold: 20 + act * 10
  reward_tags: [heal, supply]
  resolves:
    - stress_spike
    - {hook: grief_active, mode: suppress}
    - {hook: low_supplies, mode: partial}
  lines:
    offer:
      - "GARRISON: hold a pump house that nobody wants. beds are provided."
      - "GARRISON: four walls and one door. {who} may find that restful."
    win: "RELIEVED: the position held. {who} was seen eating."
    retreat: "POST ABANDONED: somebody wanted the pump house."
    defeat: "SIGNAL LOST: the survey missed a second door."
  on_win:
    - change: {meter: stress, by: -2}
    - change: {meter: stress, by: -1, who: squad}
    - change: {meter: bond, by: 1}
    - change: {meter: aegis_favor, by: 2}
    - supplies: 1
  notes: The pay and every effect's size are choices.
