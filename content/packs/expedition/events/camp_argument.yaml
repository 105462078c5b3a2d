# Quarrels. They grow likelier with stress, and most leave someone with something to remember.

# Always eligible.
- id: the_good_spoon
  name: The Good Spoon
  type: camp_argument
  cast: [accuser, accused]
  weight: 1 + (accuser.stress + accused.stress) / 4
  cooldown: 15
  prompt: >-
    The company owns six spoons, of one pattern, from one mold. One of them is the good spoon. {accused} has had it two
    nights running, and {accuser} would like to know what that is supposed to mean. The discussion is in its second
    hour, and has reached who would be missed. We have scanned the spoons to a thousandth of an inch and can find no
    difference. The assets all pick out the same one every time.
  choices:
    - text: Rule for {accuser}. Turns are turns.
      outcome: >-
        {accuser} eats slowly, in full view. {accused} drinks the stew from the bowl, maintaining eye contact.
      effects:
        - change: {meter: trust, by: 1, who: accuser}
        - change: {meter: stress, by: -2, who: accuser}
        - change: {meter: bond, by: -2, who: accuser, with: accused}
        - receipt: "DISPUTE SETTLED: it will be raised again at a funeral."
    - text: Confiscate the spoon.
      outcome: >-
        They are united within the minute. By breakfast another of the spoons has become the good one, and you are not
        to be told which.
      effects:
        - change: {meter: bond, by: 2, who: accuser, with: accused}
        - change: {meter: trust, by: -1, who: accuser}
        - change: {meter: trust, by: -1, who: accused}
        - receipt: "ITEM SEIZED: our analyst reports that it is, somehow, nicer."
    - text: Let them shout until they get to what it is about.
      outcome: >-
        It is about a moment last week when {accuser} called for help and {accused} took a second to turn around.
        {accused} has been thinking about that second too. Sound carries a long way out here.
      effects:
        - change: {meter: stress, by: -2, who: accuser}
        - change: {meter: stress, by: -2, who: accused}
        - change: {meter: bond, by: 1, who: accuser, with: accused}
        - chance:
            percent: 40
            then:
              - ambush: scout_pair
              - receipt: "NOISE COMPLAINT: the neighbors are coming in person."
            else:
              - receipt: "DISPUTE EXHAUSTED: the stew was eaten cold, with any spoon."

- id: remainder
  name: Remainder
  type: camp_argument
  cast: [finder, carrier]
  if:
    - finder.has.greedy or finder.has.proud or vows.share_loot
    - step >= 1
    - seen.remainder < act
  weight: (10 + finder.stress + haul / 20) / (1 + seen.remainder)
  cooldown: 15
  prompt: >-
    The haul divides evenly except for one item, a case with good gear in it. {finder} saw it first. {carrier} carried
    it six miles, under the impression that it was for everyone. It is now on the ground between them, and each has a
    foot on it. {finder} has pointed out that it could be left off the count, since nobody else has seen inside.
  choices:
    - text: It goes to {finder}, off the count.
      outcome: >-
        {carrier} lifts {carrier.their} foot. For the rest of the march {carrier.they} {carrier: carries|carry} exactly
        one person's things.
      effects:
        - find: {kind: gear, who: finder}
        - change: {meter: trust, by: 1, who: finder}
        - change: {meter: trust, by: -1, who: carrier}
        - change: {meter: bond, by: -2, who: finder, with: carrier}
        - tag: {tag: split_loot, who: carrier}
        - raise_hook: {hook: loot_dispute, who: finder, with: carrier}
        - if: vows.share_loot
          then:
            - break_vow: share_loot
        - receipt: "COUNT CLOSED: no case was found, and {finder} is wearing it."
    - text: Break it for scrap, and weigh out equal heaps.
      outcome: >-
        Somebody spent a year making it, and signed it on the inside, where it would never show. Everyone gets part of
        the name.
      effects:
        - change: {meter: trust, by: -1, who: finder}
        - change: {meter: trust, by: 1, who: carrier}
        - change: {meter: bond, by: 1, who: finder, with: carrier}
        - untag: {tag: split_loot, who: carrier}
        - if: vows.share_loot
          then:
            - keep_vow: share_loot
        - receipt: "FAIRNESS ACHIEVED: at a loss of ninety-six percent."
    - text: Read the stencil on the lid. Send it back to ECLIPSE.
      outcome: >-
        It belonged to a duelist, whose second comes to collect it. He checks the contents, shuts the lid, and sits on
        it for a while with his hat off. Then he tips you. {finder} and {carrier} watch you pocket it.
      effects:
        - gold: 25
        - change: {meter: eclipse_favor, by: 6}
        - change: {meter: renown, by: 3}
        - change: {meter: trust, by: -1, who: finder}
        - change: {meter: trust, by: -1, who: carrier}
        - receipt: "LOST PROPERTY: the owner is still missing. the case is a great comfort."

- id: the_hedge
  name: The Hedge
  type: camp_argument
  cast: [bettor, snoop]
  if:
    - bettor.has.stoic or bettor.has.greedy
    - vows.no_retreat or bettor.stress >= 3 or defeats + retreats > 0
  weight: 12 + bettor.stress + defeats * 3
  once: true
  prompt: >-
    Looking for a match, {snoop} has found the betting slips in {bettor}'s coat. There is one for every contract, and
    every one backs the squad to be wiped out. {snoop} has said several things that cannot be taken back, and has not
    yet turned the slips over. On the reverse, under Pay To, {bettor} has copied out the home address of everybody
    else's mother.
  choices:
    - text: Tell {snoop} to turn them over.
      outcome: >-
        {snoop} reads the backs. "She's moved," {snoop.they} say{snoop:s|} eventually, and give{snoop:s|} the new
        street. {bettor} writes it down, scarlet, and does not forgive you. The premiums come out of company funds from
        now on.
      effects:
        - change: {meter: bond, by: 2, who: bettor, with: snoop}
        - change: {meter: trust, by: -1, who: bettor}
        - change: {meter: gold_debt, by: 40}
        - raise_hook: debt_pressure
        - receipt: "ADDRESS UPDATED: we had it already."
    - text: Say nothing of the backs. Cash in the open slip.
      outcome: >-
        {bettor} would much sooner be hated than thanked, and gives you a small nod. The bookmaker, who has seen the
        squad fight, pays well to be let off.
      effects:
        - gold: 60
        - change: {meter: trust, by: 1, who: bettor}
        - change: {meter: bond, by: -2, who: bettor, with: snoop}
        - change: {meter: infamy, by: 4}
        - raise_hook: {hook: bond_fracture, who: bettor, with: snoop}
        - receipt: "POSITION CLOSED: the mothers are uncovered."
    - text: You swore to finish. Put the stake on winning, and smash the recall beacon.
      if: vows.no_retreat
      outcome: >-
        You give {bettor} the hammer. One blow would do. {bettor.They} {bettor: has|have} pictured the funerals in some
        detail, and give{bettor:s|} it one for each address.
      effects:
        - keep_vow: no_retreat
        - trial: no_retreat
        - change: {meter: stress, by: 2, who: squad}
        - change: {meter: renown, by: 8}
        - change: {meter: eclipse_favor, by: 6}
        - receipt: "BEACON OFFLINE: the odds have been taken down, out of respect."

- id: one_night_of_sleep
  name: One Night of Sleep
  type: camp_argument
  cast: [asker, silent]
  if:
    - asker.stress >= 3
    - silent.stress >= 2
    - seen.one_night_of_sleep < act
  weight: (6 + asker.stress + silent.stress) / (1 + seen.one_night_of_sleep)
  cooldown: 12
  prompt: >-
    One sleeping pill is left in the kit. {asker} has not slept in three nights, has said so, and is now saying so while
    holding the kit. {silent} says to go ahead and take it, some people need these things. By our count {silent.they}
    {silent: has|have} not slept in five, and this afternoon apologized to a post.
  choices:
    - text: Give it to {asker}, who asked.
      outcome: >-
        {silent} takes {asker}'s watch as well, being up. At four the recorder picks up a low voice going through the
        stations of a railway line, in order, there and back.
      effects:
        - change: {meter: stress, by: -3, who: asker}
        - change: {meter: stress, by: 1, who: silent}
        - change: {meter: trust, by: 1, who: asker}
        - change: {meter: trust, by: -1, who: silent}
        - tag: {tag: denied_relief, who: silent}
        - raise_hook: {hook: trust_drop, who: silent}
        - receipt: "DOSE ISSUED: {silent} has no complaints on file."
    - text: Put it in {silent}'s tea.
      outcome: >-
        {silent} goes down in the middle of explaining that it would have no effect. {asker}, who did everything the way
        people are told to, sits and listens to the breathing.
      effects:
        - change: {meter: stress, by: -3, who: silent}
        - heal: {percent: 25, who: silent}
        - change: {meter: trust, by: -1, who: asker}
        - change: {meter: bond, by: -1, who: asker, with: silent}
        - tag: {tag: denied_relief, who: asker}
        - raise_hook: {hook: bond_fracture, who: asker, with: silent}
        - receipt: "DOSE ISSUED: the squad has learned what asking is worth."
    - text: Call SPECTER's night line. They deliver, and never mention money.
      outcome: >-
        A courier brings enough for everyone, and stays to watch it work. In the morning they all feel wonderful, and
        each has a small square of gauze in the same place.
      effects:
        - change: {meter: stress, by: -3, who: squad}
        - change: {meter: specter_favor, by: 4}
        - change: {meter: blood_debt, by: 1}
        - raise_hook: blood_debt
        - receipt: "NO CHARGE: that was only to see who is a match."

- id: understudy
  name: Understudy
  type: camp_argument
  cast: [plaintiff, mimic]
  if:
    - >-
      plaintiff.trust <= 6 or plaintiff.has.left_me or plaintiff.has.denied_relief or plaintiff.has.broke_vow
      or plaintiff.has.witnessed_cruelty
  weight: (24 - plaintiff.trust) / (1 + seen.understudy * 2)
  cooldown: 15
  prompt: >-
    They think that you have signed off for the night. {mimic} is sitting on a crate with a bucket on, being you, so
    that {plaintiff} can practice refusing an order. The impression is very good. It has your little pause. The quarrel
    began when {plaintiff} got all the way through the speech and the bucket said it was sorry. {plaintiff} says that if
    {mimic} is not going to be realistic there is no point.
  choices:
    - text: Open the channel, and say what the bucket said.
      outcome: >-
        You do the pause without meaning to. Then you name the thing you did, and the date. {plaintiff} had prepared for
        everything else, and has to go and look at the horizon. Admissions on an open channel are billable.
      effects:
        - change: {meter: trust, by: 2, who: plaintiff}
        - untag: {tag: left_me, who: plaintiff}
        - untag: {tag: denied_relief, who: plaintiff}
        - resolve_hook: {hook: trust_drop, who: plaintiff}
        - change: {meter: renown, by: -5}
        - change: {meter: gold_debt, by: 60}
        - raise_hook: debt_pressure
        - receipt: "LIABILITY ACCEPTED: the bucket had no authority to settle. you did."
    - text: Stay off the channel. Let them have this.
      outcome: >-
        They take it from the top, and this time the bucket is realistic. Whoever is on watch wanders over to give
        notes. It is the best evening that the squad has had in weeks.
      effects:
        - change: {meter: stress, by: -2, who: squad}
        - change: {meter: bond, by: 2, who: plaintiff, with: mimic}
        - change: {meter: trust, by: -1, who: squad}
        - receipt: "REHEARSAL OBSERVED: they are nearly ready."
    - text: Forward the recording to AEGIS Discipline.
      outcome: >-
        Both are docked a month, and the informant's share comes to you. The bucket is taken away in a van.
      effects:
        - gold: 70
        - change: {meter: aegis_favor, by: 8}
        - change: {meter: infamy, by: 6}
        - change: {meter: trust, by: -3, who: plaintiff}
        - change: {meter: trust, by: -3, who: mimic}
        - raise_hook: {hook: trust_drop, who: mimic}
        - receipt: "RINGLEADER DETAINED: it has so far told us nothing."
