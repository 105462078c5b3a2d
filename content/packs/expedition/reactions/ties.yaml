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
    - receipt: >-
        OBSERVED: {shuffle: {who} has taken to walking on {other}'s blind side.|{who} packed {other}'s spare socks with
        {who.their} own.|{who} checked {other}'s straps, and forgot {who.their} own.|{who} has shortened {who.their}
        step to match {other}'s.|{who} gave {other} the dry side of the path.|{who} counts heads at every gate, starting
        with {other}.|{who} has heard {other}'s story before, and asked for it again.|{who} claims not to like the half
        of the ration that {other} likes.|{who} was ready early, and retied a boot until {other} came.|{who} has learned
        {other}'s blood type. it was not assigned.|{who} keeps standing between {other} and our camera.|{who} is
        carrying more than {who.they} signed for. {other} is carrying less.}

- id: close_friends_link
  when: paired
  if: who.other.bond >= 16 and not who.holds.linked
  effects:
    - give_passive: {passive: linked, lasts: expedition}
    - receipt: >-
        OBSERVED: {shuffle: {who} now moves before {other} has asked.|{who} held out {who.their} hand, and {other} was
        already passing the map.|{who} answered {other}. we have no record of a question.|{who} ducked. it was {other}
        who had seen the branch.|{who} and {other} held a full briefing, by eyebrow.|{other} took a stone in the boot,
        and {who} limped.|{who} has stopped looking to see where {other} is.|we keep filing {who} and {other} as one
        large asset.}

- id: quarrels_cause_friction
  when: paired
  if: who.other.bond <= 4 and not who.holds.friction
  effects:
    - give_passive: {passive: friction, lasts: expedition}
    - receipt: >-
        OBSERVED: {shuffle: {who} waits to see what {other} will do, and then does not do that.|{who} has written
        {who.their} name on everything that {other} might touch.|{who} asked us to tell {other} something. they were
        sharing a bench.|{who} has become extremely polite to {other}.|{who} has filed a complaint about the way {other}
        breathes.|{other} said that it looked like rain. {who} left {who.their} coat behind.|{who} held the gate for
        {other}, nearly long enough.|{who} counted the squad, and had to be reminded of {other}.}
