# From act 1 or 2. The office goes with the hat, so the sequels recast.

- id: fire_warden
  name: Fire Warden
  type: camp_argument
  cast: [warden, heckler]
  if: mission >= 2 and mission <= 7
  weight: 7
  once: true
  prompt: >-
    Every squad must have a fire warden. A hat and a bucket have been sent, and {warden} was nearest. Within the hour
    {warden.they} {warden: has|have} written up {heckler} for sitting in front of an exit. The camp is a field.

    {heckler says: People shoot at us. With guns. Most days.}

    {warden says: That's a different department.}
  choices:
    - text: Back the hat. Keep the bucket full.
      outcome: >-
        A day's drinking water goes into the bucket. {heckler} moves four feet to the left, and is thanked.
      effects:
        - supplies: -1
        - change: {meter: trust, by: 2, who: warden}
        - change: {meter: bond, by: -1, who: warden, with: heckler}
        - tag: bucket_filled
        - sequel: {event: fire_drill, after: 2, if_away: recast}
        - receipt: "WARDEN APPOINTED: in the warden's absence, the hat will choose."
    - text: Keep the hat. The bucket is for potatoes.
      outcome: >-
        {warden} records {warden.their} objection, and then, since {heckler} is doing it wrong, helps to peel.
      effects:
        - change: {meter: trust, by: -1, who: warden}
        - change: {meter: bond, by: 1, who: warden, with: heckler}
        - change: {meter: stress, by: -1, who: heckler}
        - sequel: {event: fire_drill, after: 2, if_away: recast}
        - receipt: "EQUIPMENT MISUSED: an inspector will call."
    - text: Declare the squad fireproof, and send it all back.
      outcome: >-
        There is a form for that. {warden} hands in the hat, and is seen later touching {warden.their} hair.
      effects:
        - gold: 20
        - change: {meter: trust, by: -2, who: warden}
        - change: {meter: trust, by: 1, who: heckler}
        - receipt: "DEPOSIT RETURNED: any future burns will be treated as fraud."

- id: fire_drill
  name: Fire Drill
  type: camp_argument
  cast: [warden, heckler]
  weight: 0
  prompt: >-
    An inspector has come to time the evacuation of the field. Today the hat is on {warden}. {heckler} has been given a
    card that says CASUALTY, and has lain down with {heckler.their} dinner. The inspector looks into the bucket and
    writes {if flags.bucket_filled: a small tick|the word "potatoes"}.

    {heckler says: {shuffle: Go on without me.|Tell my family I was in the way.|I can see a light. It's the stove.}}
  choices:
    - text: Have {warden} carry the casualty out.
      check:
        percent: 40 + when(warden.has.protective, 30) + when(warden.has.stoic, 15) - when(heckler.has.proud, 15)
        success:
          outcome: >-
            Forty seconds, dinner included. {heckler} has not been carried since {heckler.they} {heckler: was|were}
            five, and forgets to be funny.
          effects:
            - change: {meter: bond, by: 2, who: warden, with: heckler}
            - tag: drill_passed
            - sequel: {event: actual_fire, after: 2, if_away: recast}
            - receipt: "DRILL PASSED: the squad assembled safely in a second field."
        failure:
          outcome: >-
            {warden} drops {heckler.them} twice, the second time on purpose. The inspector pronounces everyone dead, and
            asks if there is any more of the stew.
          effects:
            - hurt: {percent: 10, who: heckler}
            - change: {meter: bond, by: -1, who: warden, with: heckler}
            - sequel: {event: actual_fire, after: 2, if_away: recast}
            - receipt: "DRILL FAILED: the deceased will resume their duties."
    - text: Buy the certificate.
      if: gold >= 25
      locked: The inspector's discretion costs 25 gold.
      outcome: >-
        It comes framed. {warden} walks the route anyway, after dark, by {warden.themself}, counting.
      effects:
        - gold: -25
        - change: {meter: stress, by: -1, who: heckler}
        - change: {meter: aegis_favor, by: 2}
        - sequel: {event: actual_fire, after: 2, if_away: recast}
        - receipt: "CERTIFICATE ISSUED: keep it away from heat."

- id: actual_fire
  name: Actual Fire
  type: camp_argument
  cast: [warden, heckler]
  weight: 0
  prompt: >-
    At three in the morning the stores tent is burning, and {heckler} is asleep in it. {warden} has the hat on and
    nothing else of use. {if flags.drill_passed: The drill was passed, and everyone's feet remember the way.|Nobody is
    sure which way the exit was.} The bucket is full of {if flags.bucket_filled: water|potatoes}.

    {warden says: This is not a drill. I'm sorry. I know how that sounds.}
  choices:
    - text: Use the bucket.
      if: flags.bucket_filled
      locked: The bucket is full of potatoes.
      outcome: >-
        It has been carried two hundred miles without spilling, and it is exactly enough. {heckler} sits up, soaked, and
        asks in a small voice where {heckler.they} {heckler: is|are} supposed to assemble.
      effects:
        - change: {meter: bond, by: 2, who: warden, with: heckler}
        - change: {meter: trust, by: 1, who: warden}
        - receipt: "FIRE OUT: this is the first time that a bucket has been used. we did not know that they worked."
    - text: Send {warden} in.
      check:
        percent: 45 + when(flags.drill_passed, 30) + when(warden.has.reckless, 15)
        success:
          outcome: >-
            {warden} comes out with {heckler} over one shoulder, and calls the roll. It takes three seconds. Everyone
            answers properly.
          effects:
            - change: {meter: bond, by: 2, who: warden, with: heckler}
            - tag: {tag: saved_me, who: heckler}
            - receipt: "ALL PRESENT: the brim has melted. it is worn that way now."
        failure:
          outcome: >-
            {heckler} has left by the back, and has to go in again for {warden}, who will not come out without
            {heckler.them}.
          effects:
            - hurt: {percent: 20, who: warden}
            - supplies: -1
            - change: {meter: bond, by: 1, who: warden, with: heckler}
            - receipt: "CAUSE OF FIRE: the safety notices were stored by the stove."
    - text: Drag {heckler} out by the feet, and let it burn.
      outcome: >-
        The squad stands around it until dawn, warm for once. {if flags.bucket_filled: The water makes tea.|The potatoes
        are excellent.}
      effects:
        - supplies: -2
        - change: {meter: stress, by: -1, who: squad}
        - receipt: "TOTAL LOSS: the hat was saved."
