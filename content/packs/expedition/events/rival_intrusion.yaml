# The rival works on the squad. `load_bearing` sets one of the rival's flags, and the two after it answer them.

- id: care_package
  name: Care Package
  type: rival_intrusion
  cast: [favorite]
  if:
    - heat >= 10 or clock >= 2 or favorite.targeted
    - seen.care_package < act
  weight: (8 + heat / 6) / (1 + seen.care_package)
  cooldown: 15
  prompt: >-
    A parcel has been left inside the perimeter, for {favorite}, from {rival}. It holds a jar of plums put up the way
    they do it in one particular village, and insoles. We have tested everything and it is all just what it seems. The
    card says, "You've been favoring the left foot since the ninth. Has nobody said anything?" Nobody has.
  choices:
    - text: Let {favorite} keep it.
      outcome: >-
        The insoles are exactly right. At the next halt {favorite} is seen glancing up at the ridge line and, before
        thinking better of it, lifting {favorite.their} hand.
      effects:
        - supplies: 1
        - heal: {percent: 30, who: favorite}
        - change: {meter: stress, by: -2, who: favorite}
        - change: {meter: trust, by: -1, who: favorite}
        - target: favorite
        - tag: {tag: rival_targeted_me, who: favorite}
        - raise_hook: {hook: rival_targets, who: favorite}
        - receipt: "GIFT ACCEPTED: we also knew about the foot."
    - text: Burn it where {rival} can see, and look at the foot yourself.
      outcome: >-
        It is a bad foot. You do what you can with a folded sock. The whole camp smells of hot plums, and {favorite}
        sits downwind on purpose.
      effects:
        - change: {meter: trust, by: 1, who: favorite}
        - change: {meter: stress, by: 2, who: favorite}
        - change: {meter: heat, by: 10}
        - change: {meter: clock, by: 1}
        - receipt: "GIFT DECLINED: a light on the ridge stayed on until the fire was out."
    - text: Hang the card on the dog, with its tracker, and throw a stick.
      if: flags.dog_enlisted
      outcome: >-
        {rival}'s people follow the signal through two marshes and a wedding. The dog gets back on Sunday, and eats for
        three.
      effects:
        - supplies: -1
        - change: {meter: heat, by: -12}
        - change: {meter: hate, by: 1}
        - change: {meter: infamy, by: 3}
        - receipt: "EVASION NOTED: the corporal's fieldcraft continues to impress."

- id: load_bearing
  name: Load Bearing
  type: rival_intrusion
  cast: [avenger, objector]
  if:
    - avenger.has.vengeful or avenger.has.rival_targeted_me
    - mission >= 4
  weight: 18 + heat / 5
  once: true
  prompt: >-
    The ceiling was meant for the squad, and came down early. {rival} is under it from the hips down, holding a
    screwdriver, and looks smaller than in the briefings and in need of a haircut. "Go on, then," {rival.they}
    say{rival:s|}. Killing another officer voids your contract, but {avenger} has checked, and filming one does not.
    {objector} has already found a length of pipe that would do for a lever.
  choices:
    - text: Help {objector} lift.
      outcome: >-
        The beam comes up an inch, which is enough. {rival} stands, tries both legs, and looks around at you all with
        real horror. "I'll pay you for this," {rival.they} say{rival:s|}, and it is not clear in which sense.
      effects:
        - tag: rival_spared
        - tag: {tag: witnessed_mercy, who: squad}
        - change: {meter: trust, by: 2, who: objector}
        - change: {meter: trust, by: -1, who: avenger}
        - change: {meter: bond, by: -1, who: avenger, with: objector}
        - change: {meter: heat, by: -15}
        - change: {meter: renown, by: 4}
        - receipt: "DEBRIS CLEARED: this was not in anyone's interest."
    - text: Let {avenger} set up the camera. The beam comes off when {rival} says please.
      outcome: >-
        {rival} holds out for five hours. The clip is eight seconds long, and by the weekend children are doing it in
        the street.
      effects:
        - gold: 80
        - tag: rival_humiliated
        - tag: {tag: witnessed_cruelty, who: squad}
        - change: {meter: trust, by: 3, who: avenger}
        - change: {meter: trust, by: -1, who: objector}
        - change: {meter: bond, by: -2, who: avenger, with: objector}
        - change: {meter: hate, by: 2}
        - change: {meter: infamy, by: 12}
        - change: {meter: eclipse_favor, by: 8}
        - receipt: "RATINGS RECORD: the most watched word of the season."
    - text: Report the position to AEGIS, and march on.
      outcome: >-
        The arresting party arrives the next afternoon. They find the beam, one boot, and a screwdriver worn down to the
        handle.
      effects:
        - tag: rival_escaped
        - change: {meter: aegis_favor, by: 8}
        - change: {meter: hate, by: 1}
        - change: {meter: clock, by: 1}
        - receipt: "PROCEDURE FOLLOWED: the boot is in custody. it was not empty."

- id: quits
  name: Quits
  type: rival_intrusion
  cast: [messenger]
  if:
    - flags.rival_spared
  weight: 20
  once: true
  prompt: >-
    {messenger} went for water and has come back with it, and with {rival}, who carried the second can. {rival} has not
    been sleeping. Being spared, it appears, is like having something in one's eye. "Name a figure," {rival.they}
    say{rival:s|}, "and we're level, and I can get on with my work." Out come a checkbook and a list of things planned
    for the squad, none of which has been any pleasure since.
  choices:
    - text: Name a figure.
      outcome: >-
        {rival} pays the company's creditors first and you second, and walks off ten years younger. Some way down the
        road there is whistling.
      effects:
        - gold: 80
        - change: {meter: gold_debt, by: -150}
        - untag: rival_spared
        - change: {meter: heat, by: 20}
        - change: {meter: clock, by: 2}
        - receipt: "OBLIGATION DISCHARGED: normal hostilities resume at dawn."
    - text: Ask for one name to be struck off the list. {messenger}'s.
      outcome: >-
        {rival} rules it out with a straightedge. It went on for a page and a half. The others are glad for {messenger},
        and can do division.
      effects:
        - change: {meter: trust, by: 3, who: messenger}
        - change: {meter: bond, by: -1, who: messenger, with: squad}
        - untag: {tag: rival_targeted_me, who: messenger}
        - resolve_hook: {hook: rival_targets, who: messenger}
        - untag: rival_spared
        - receipt: "EXEMPTION FILED: the time saved will be spent on the other five."
    - text: '"You don''t owe us anything."'
      outcome: >-
        {rival} says that is the filthiest thing anyone has ever said, stands about for a while, and then does the
        dishes.
      effects:
        - change: {meter: heat, by: -15}
        - change: {meter: hate, by: 1}
        - change: {meter: renown, by: 5}
        - receipt: "BALANCE UNCOLLECTED: we had not known that it could be used this way."

- id: dress_rehearsal
  name: Dress Rehearsal
  type: rival_intrusion
  cast: [original]
  if:
    - flags.rival_humiliated or flags.rival_escaped
  weight: 14 + hate * 3
  once: true
  prompt: >-
    Over the rise is your own camp, correct to the tent pegs. Hired doubles live in it. {rival} has been attacking it
    every night since you last met, to get it right. Two of them run. The one who plays {original} stays, on crutches,
    to ask a professional question: when it happens, would {original.they} go for the weapon or for the others? The cast
    has been doing it both ways.
  choices:
    - text: Pay the actor to play it wrong from now on.
      if: gold >= 50
      locked: The actor does not play it wrong for less than 50 gold.
      outcome: >-
        {original} gives the true answer, and the two of them work out its opposite together. The actor says it is a
        pity, since the true one is much better, and limps back to be killed at nine.
      effects:
        - gold: -50
        - change: {meter: clock, by: -2}
        - change: {meter: stress, by: 1, who: original}
        - change: {meter: specter_favor, by: 4}
        - change: {meter: infamy, by: 4}
        - receipt: "SCRIPT AMENDED: the run has been extended."
    - text: Give the actor food and a way home, and burn the set.
      outcome: >-
        Saying goodbye, the actor does a thing with one shoulder that {original} had not known was visible. {rival} will
        have to go on without further practice, and soon.
      effects:
        - supplies: -1
        - tag: {tag: witnessed_mercy, who: original}
        - change: {meter: trust, by: 1, who: squad}
        - change: {meter: clock, by: 2}
        - target: original
        - tag: {tag: rival_targeted_me, who: original}
        - raise_hook: {hook: rival_targets, who: original}
        - receipt: "PREVIEWS CANCELED: opening night has been brought forward."
    - text: Take the actors' places, and be there at nine.
      outcome: >-
        The cots are better than yours. {rival} sends assistants that evening, and watches from the hill, and afterward
        has a note delivered: {original} was unconvincing.
      effects:
        - ambush: scout_patrol
        - change: {meter: renown, by: 8}
        - change: {meter: eclipse_favor, by: 6}
        - change: {meter: heat, by: 12}
        - raise_hook: rival_heat_spike
        - receipt: "CAST CHANGE: at tonight's performance, all parts will be played by the victims."

- id: reference_check
  name: Reference Check
  type: rival_intrusion
  cast: [candidate]
  if:
    - candidate.trust <= 8 or candidate.has.rival_targeted_me or candidate.has.broke_vow
    - mission >= 3
    - seen.reference_check < act
  weight: (20 - candidate.trust + heat / 10) / (1 + seen.reference_check * 2)
  cooldown: 15
  prompt: |-
    FROM: {rival}
    RE: {candidate}

    The above has been offered a place with my company, with a bed, and has not said no. As present employer, state:
    (1) whether you would be sorry;
    (2) how the applicant would know.

    A copy of your reply goes to the applicant.
  choices:
    - text: Answer (1) with yes, and (2) with a raise that the company cannot afford.
      outcome: >-
        {candidate} turns the offer down, and had been hoping for something less exact. The others begin checking their
        mail.
      effects:
        - change: {meter: trust, by: 3, who: candidate}
        - change: {meter: bond, by: -1, who: candidate, with: squad}
        - change: {meter: gold_debt, by: 100}
        - raise_hook: debt_pressure
        - receipt: "ASSET RETAINED: the market has established what you feel."
    - text: Write a true and glowing reference, and leave it to {candidate}.
      outcome: >-
        "Always goes back for the wounded," you write. "Wakes at four. Cannot pass a crying child." {candidate} had no
        idea that you had noticed. {rival} underlines all three.
      effects:
        - target: candidate
        - tag: {tag: rival_targeted_me, who: candidate}
        - raise_hook: {hook: rival_targets, who: candidate}
        - if: candidate.has.kept_promise or candidate.has.witnessed_mercy
          then:
            - change: {meter: trust, by: 2, who: candidate}
            - receipt: "OFFER DECLINED: the applicant has seen you mean things before."
          else:
            - change: {meter: trust, by: -1, who: candidate}
            - receipt: "OFFER DEFERRED: the applicant wonders why you tried so hard to close the sale."
    - text: Write that {candidate} is slow, sickly and not worth the bed.
      outcome: >-
        {rival} loses interest, as you intended. You explain to {candidate} that it was a tactic. {candidate.They}
        agree{candidate:s|} that it was, and ask{candidate:s|} how you thought of the examples so fast.
      effects:
        - change: {meter: heat, by: -15}
        - change: {meter: clock, by: -1}
        - change: {meter: trust, by: -3, who: candidate}
        - untag: {tag: rival_targeted_me, who: candidate}
        - resolve_hook: {hook: rival_targets, who: candidate}
        - receipt: "OFFER WITHDRAWN: your remarks have been added to the permanent file."
