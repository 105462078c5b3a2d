# From act 2. One teammate is brought into line with a file. The sequels wait.

- id: other_skills
  name: Other Skills
  type: loyalty_test
  cast: musician
  if: act == 2
  weight: 8
  once: true
  prompt: >-
    According to {musician}'s file, {musician.they} {musician: plays|play} the accordion. The line belongs to the file
    below, but our records are not wrong, so an accordion has been sent. An auditor will follow.

    {musician says: {if musician.has.proud: I could if I wanted to.|Which end is the front?}}
  choices:
    - text: Order an hour's practice every night.
      outcome: >-
        It sounds like a cow being told bad news. By the third night there is something in it that goes up and then
        comes down, and {musician} has started wiping {musician.their} hands first.
      effects:
        - change: {meter: trust, by: 1, who: musician}
        - change: {meter: heat, by: 4}
        - tag: accordion_practiced
        - sequel: {event: skills_audit, after: 2, if_away: wait}
        - receipt: "POSITION KNOWN: to everyone within four miles."
    - text: Leave it in its case, and draw the band allowance.
      outcome: >-
        It weighs twenty-six pounds. On rough ground it sighs, a moment before {musician} does.
      effects:
        - gold: 20
        - change: {meter: stress, by: 1, who: musician}
        - sequel: {event: skills_audit, after: 2, if_away: wait}
        - receipt: "ALLOWANCE PAID: we look forward to hearing it."
    - text: Pay to have the file corrected.
      if: gold >= 30
      locked: A correction costs 30 gold.
      outcome: >-
        The accordion is collected. Under Other Skills the file now says "none." {musician} asks to see it, and reads it
        for longer than it takes.
      effects:
        - gold: -30
        - change: {meter: stress, by: -1, who: musician}
        - receipt: "RECORD AMENDED: it was also correct before."

- id: skills_audit
  name: Skills Audit
  type: loyalty_test
  cast: musician
  weight: 0
  prompt: >-
    The auditor has brought his own stool. If the asset does not match the file, he explains, one of them has to be
    withdrawn. {musician} {if flags.accordion_practiced: knows one waltz, as far as the middle|has some trouble with the
    catches on the case}. {musician.They} {musician: is|are} to begin in {musician.their} own time, which is being
    billed.
  choices:
    - text: Have {musician.them} play.
      check:
        percent: 30 + when(flags.accordion_practiced, 35) + when(musician.has.proud or musician.has.reckless, 20)
        success:
          outcome: >-
            The form asks whether the asset plays the accordion. It does not ask how well. The auditor's foot has moved,
            and he declares this as an interest.
          effects:
            - change: {meter: stress, by: -2, who: musician}
            - change: {meter: renown, by: 3}
            - tag: accordion_certified
            - sequel: {event: by_request, after: 2, if_away: wait}
            - receipt: "FILE CONFIRMED: {musician} has always played the accordion."
        failure:
          outcome: One long note comes out, and then a moth. The auditor uncaps his pen.
          effects:
            - change: {meter: stress, by: 1, who: musician}
          then: finding
    - text: Tell him that it is the wrong line.
      outcome: He knows. He has audited the file below, who sat with empty hands and played the whole piece.
      then: finding
  beats:
    - id: finding
      prompt: He can put it down as a wrist injury, if somebody signs. Otherwise it has to go down as a lie.
      choices:
        - text: Sign for the wrist.
          outcome: He bandages it himself, for the photograph, and shows {musician} where the thumb should go.
          effects:
            - change: {meter: trust, by: 1, who: musician}
            - change: {meter: specter_favor, by: -3}
            - sequel: {event: by_request, after: 2, if_away: wait}
            - receipt: "AUDIT DEFERRED: get well soon."
        - text: Let it go down as a lie.
          outcome: "{musician} is sentenced to keep the accordion."
          effects:
            - change: {meter: trust, by: -1, who: musician}
            - change: {meter: specter_favor, by: 3}
            - sequel: {event: by_request, after: 2, if_away: wait}
            - receipt: "FILE UPHELD: the asset was found to be in error."

- id: by_request
  name: By Request
  type: loyalty_test
  cast: musician
  weight: 0
  prompt: >-
    Five of another company come in under a white shirt. They are burying their sixth, the file below {musician}'s, who
    applied for an accordion every month and was told that he had been sent one. They have heard that {musician.they}
    {musician: is|are} {if flags.accordion_certified: certified|the one who got it}.

    {musician says: {if flags.accordion_practiced: I only know it as far as the middle.|I'm really not any good.}}
  choices:
    - text: Halt the squad, and let {musician.them} play.
      outcome: >-
        {musician} gets as far as {musician.they} can, and stops. The five hum the rest. One of them says afterward that
        he was not very good either.
      effects:
        - supplies: -1
        - change: {meter: stress, by: -1, who: squad}
        - change: {meter: trust, by: 1, who: musician}
        - receipt: "FRATERNIZING: both sides have been fined, in three-four time."
    - text: Let them bury it with him.
      outcome: >-
        It plays a soft chord as the earth goes on. {musician} marches twenty-six pounds lighter, with {musician.their}
        fingers moving on the strap of {musician.their} pack.
      effects:
        - change: {meter: stress, by: -2, who: musician}
        - change: {meter: renown, by: 3}
        - receipt: "DELIVERY COMPLETE: our records were right all along."
    - text: Quote the rate for functions.
      outcome: They have it ready, in small coins. {musician} plays with {musician.their} eyes shut.
      effects:
        - gold: 35
        - change: {meter: trust, by: -2, who: musician}
        - receipt: "FILE UPDATED: professional."
