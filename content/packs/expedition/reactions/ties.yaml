# What happens in a fight moves a bond, and a bond changes how the next fights go. The thresholds are choices.

- id: bond_from_a_rescue
  when: rescued
  effects:
    - change: {meter: bond, by: 1}

- id: bond_lost_to_a_failure
  when: let_down
  effects:
    - change: {meter: bond, by: -1}
    - change: {meter: stress, by: 1}

- id: friends_assist
  when: paired
  if: who.other.bond >= 12 and not who.holds.assist
  effects:
    - give_passive: {passive: assist, lasts: expedition}
    - receipt: "OBSERVED: {who} has taken to walking on {other}'s blind side."

- id: close_friends_link
  when: paired
  if: who.other.bond >= 16 and not who.holds.linked
  effects:
    - give_passive: {passive: linked, lasts: expedition}
    - receipt: "OBSERVED: {who} now moves before {other} has asked."

- id: quarrels_cause_friction
  when: paired
  if: who.other.bond <= 4 and not who.holds.friction
  effects:
    - give_passive: {passive: friction, lasts: expedition}
    - receipt: "OBSERVED: {who} waits to see what {other} will do, and then does not do that."
