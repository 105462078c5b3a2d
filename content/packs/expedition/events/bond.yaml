# Two teammates, and what is between them.
# Dividing a weight by `seen` makes a scene rarer each time, and `seen.ID < act` spreads it over the acts.

# Always eligible.
- id: dead_air
  name: Dead Air
  type: bond
  cast: [talker, listener]
  weight: 2
  cooldown: 15
  prompt: >-
    Once a night the camp recorder changes reels, and for ninety seconds nothing is kept. {talker} and {listener} have
    worked out when. Before the gap, they are cleaning their gear. After it, they are cleaning their gear, and one of
    them has been laughing or crying; our software files these together. SPECTER Maintenance pays for reports of faults,
    and fines those who sit on them.
  choices:
    - text: Certify the recorder as sound.
      outcome: >-
        You sign under the words "continuous coverage." At ninety seconds a night, {talker} should reach the end of the
        story by spring.
      effects:
        - change: {meter: bond, by: 2, who: talker, with: listener}
        - change: {meter: specter_favor, by: -2}
        - chance:
            percent: 35
            then:
              - change: {meter: gold_debt, by: 40}
              - raise_hook: debt_pressure
              - receipt: "SPOT CHECK: the night came up short. you have been billed for the difference."
            else:
              - receipt: "COVERAGE CERTIFIED: the night was exactly as long as it appears."
    - text: Leave the watch, and ask to be let in on the next one.
      outcome: |-
        "It started," says {talker}, "when my uncle"
        [NO DATA]
        "which is why I can't be around geese."
      effects:
        - change: {meter: trust, by: 1, who: talker}
        - change: {meter: trust, by: 1, who: listener}
        - change: {meter: heat, by: 6}
        - receipt: "WATCH UNATTENDED: ninety seconds. one new set of prints at the perimeter."
    - text: Report the fault.
      outcome: >-
        A technician moves the gap to another hour. That night {talker} turns to {listener} at the usual time, gets as
        far as "I never told anyone," and sees that the light is still on.
      effects:
        - gold: 30
        - change: {meter: specter_favor, by: 4}
        - change: {meter: trust, by: -1, who: talker}
        - change: {meter: trust, by: -1, who: listener}
        - receipt: "FAULT REPORTED: thank you for helping us listen."

- id: highlights
  name: Highlights
  type: bond
  cast: [star, double]
  if:
    - star.has.glory or star.has.proud
    - not double.has.stole_credit
    - mission >= 2
    - seen.highlights < act
  weight: (10 + renown / 10) / (1 + seen.highlights * 2)
  cooldown: 15
  prompt: >-
    This week's broadcast shows {star} crossing forty feet of open ground under fire. It was {double}. The editors
    changed the head, since {star} tests better. {star.They} {star: has|have} watched it eleven times and {star:
    has|have} begun, quite honestly, to remember it. {double} still has gravel in both knees.
  choices:
    - text: Let it run. The company needs a face.
      outcome: >-
        Asked by a reporter what goes through the mind at such a moment, {star} gives a moving answer. {double} holds
        the lamp.
      effects:
        - gold: 30
        - change: {meter: renown, by: 8}
        - change: {meter: eclipse_favor, by: 4}
        - change: {meter: trust, by: 2, who: star}
        - change: {meter: trust, by: -3, who: double}
        - change: {meter: bond, by: -2, who: star, with: double}
        - tag: {tag: stole_credit, who: double}
        - receipt: "ATTRIBUTION FINAL: {double} is listed under scenery."
    - text: File a correction.
      outcome: >-
        It airs at four in the morning, in small type, for three seconds. {double} stays up for it.
      effects:
        - change: {meter: renown, by: -4}
        - change: {meter: eclipse_favor, by: -3}
        - change: {meter: trust, by: 2, who: double}
        - change: {meter: trust, by: -1, who: star}
        - receipt: "CORRECTION AIRED: audience of one."
    - text: Show {star} the uncut reel, in private.
      outcome: >-
        In the uncut reel {star} is behind a wall, throwing up. {star.They} {star: watches|watch} to the end, then
        {star: goes|go} to find {double}, with tweezers.
      effects:
        - change: {meter: renown, by: 3}
        - change: {meter: bond, by: 2, who: star, with: double}
        - change: {meter: stress, by: 3, who: star}
        - change: {meter: trust, by: -1, who: star}
        - receipt: "DEBRIS REMOVED: nineteen pieces. the left knee is still to do."

- id: fire_door
  name: Fire Door
  type: bond
  cast: [holder, straggler]
  if:
    - holder.has.protective or holder.has.reckless
    - holder.hp_percent >= 40
    - not straggler.has.left_me
    - seen.fire_door < act
  weight: (10 + (100 - straggler.hp_percent) / 10) / (1 + seen.fire_door)
  cooldown: 15
  prompt: |-
    14:02:10  Site seals for fumigation. Two assets clear.
    14:02:14  {straggler} is sixty yards back, carrying the stores.
    14:02:15  {holder} puts {holder.their} shoulder under the door.
    14:02:16  The door weighs nine hundred pounds. It is rated to close on a shoulder.
    14:02:17  {straggler} says there is probably another way out.
    14:02:18  Both are waiting for you.
  choices:
    - text: '"Hold it."'
      outcome: >-
        For twelve seconds {holder} reviews {straggler}'s running style, loudly, so that {straggler.they} will not hear
        the other noise.
      effects:
        - hurt: {percent: 35, who: holder}
        - chance:
            percent: 30
            then:
              - injure: holder
        - change: {meter: bond, by: 2, who: holder, with: straggler}
        - tag: {tag: took_hit_for_me, who: straggler}
        - receipt: "OBSTRUCTION LOGGED: the door was not harmed."
    - text: '"Let go."'
      outcome: >-
        There is another way out, and most of it is drain. {straggler} surfaces at dusk with the stores held overhead,
        perfectly dry. "I only said that to be polite," {straggler.they} say{straggler:s|}.
      effects:
        - supplies: 1
        - change: {meter: specter_favor, by: 3}
        - change: {meter: trust, by: -3, who: straggler}
        - change: {meter: bond, by: -2, who: holder, with: straggler}
        - tag: {tag: left_me, who: straggler}
        - receipt: "SEAL ACHIEVED: {holder} let go on the first syllable, and will be going over that."
    - text: Buy fifteen seconds from the building, on credit.
      outcome: >-
        The door stops and plays a short tune. {straggler} is through in twelve. The other three are not refundable, so
        the two of them stand in the doorway and use them.
      effects:
        - change: {meter: gold_debt, by: 75}
        - raise_hook: debt_pressure
        - change: {meter: trust, by: 1, who: straggler}
        - change: {meter: bond, by: 1, who: holder, with: straggler}
        - tag: {tag: saved_me, who: straggler}
        - receipt: "TIME PURCHASED: five gold a second. the company now owes {gold_debt}."

- id: installments
  name: Installments
  type: bond
  cast: [debtor, neighbor]
  if:
    - debtor.has.saved_me or debtor.has.took_hit_for_me
  weight: 16 + debtor.stress
  once: true
  prompt: >-
    {debtor} is alive through someone else's effort, and has looked up what that is worth. A replacement lists at 212
    gold. {debtor.They} {debtor: has|have} been paying it off to whoever is nearest, in watches stood and dinners left
    uneaten. Lately the nearest is {neighbor}, who has slept beautifully, gained four pounds, and would like it to stop.
    Balance outstanding: 60.
  choices:
    - text: Pay off the sixty yourself, and ask for a receipt.
      if: gold >= 60
      locked: It takes 60 gold, and {debtor} does not accept promises.
      outcome: >-
        {debtor} writes it out, stamps it with {debtor.their} thumb, and eats two dinners. In the morning your own mug
        has been washed. The account has only changed hands.
      effects:
        - gold: -60
        - change: {meter: trust, by: 3, who: debtor}
        - change: {meter: stress, by: -2, who: debtor}
        - receipt: "RECEIVED WITH THANKS: one life, used."
    - text: Tell {neighbor} to cheat, and slip it all back.
      outcome: >-
        The same tin of peaches crosses the camp fourteen times. By the sixth they both know. Neither will be the one to
        open it, and in the end it rusts.
      effects:
        - supplies: -1
        - change: {meter: bond, by: 2, who: debtor, with: neighbor}
        - change: {meter: stress, by: -1, who: debtor}
        - receipt: "IRREGULAR TRADING: high volume, one tin."
    - text: Let {debtor} finish. Some people need to.
      outcome: >-
        The last payment is half a cracker. {debtor}, gray with tiredness, owes nothing to anyone living, and that night
        sleeps twenty yards from the fire, so as not to start another tab.
      effects:
        - supplies: 2
        - hurt: {percent: 15, who: debtor}
        - change: {meter: stress, by: -2, who: neighbor}
        - change: {meter: bond, by: -1, who: debtor, with: neighbor}
        - untag: {tag: saved_me, who: debtor}
        - untag: {tag: took_hit_for_me, who: debtor}
        - receipt: "PAID IN FULL: we could use more like {debtor}."

- id: next_of_kin
  name: Next of Kin
  type: bond
  cast: [filer, named]
  if:
    - filer.named.bond >= 10
  weight: filer.named.bond
  once: true
  prompt: >-
    Form 9 asks who should receive an asset's remains. {filer} has put {named}. Under Relationship, {filer.they} {filer:
    has|have} written "cousin," crossed it out, written "colleague," crossed it out, and written "see above." Kin
    inherit what is still owed on a contract, and must post a deposit. {named} has not been told. {named.Their} own form
    came in an hour earlier, and has the same problem.
  choices:
    - text: Approve both, and put the deposits on the company's account.
      outcome: >-
        Each is sent a copy of the other's form. They read them ten feet apart. "You spelled it wrong," says {named},
        after some time.
      effects:
        - change: {meter: bond, by: 2, who: filer, with: named}
        - change: {meter: stress, by: -2, who: filer}
        - change: {meter: stress, by: -2, who: named}
        - change: {meter: gold_debt, by: 80}
        - raise_hook: debt_pressure
        - receipt: "KINSHIP REGISTERED: a new category has had to be opened."
    - text: Put your own name on both. Neither should inherit that.
      outcome: >-
        Officers post no deposit; the officer is the deposit. Someone comes by to take your measurements. The two of
        them are touched, and never learn what the other wrote.
      effects:
        - change: {meter: trust, by: 2, who: filer}
        - change: {meter: trust, by: 2, who: named}
        - change: {meter: blood_debt, by: 1}
        - raise_hook: blood_debt
        - receipt: "GUARANTOR ACCEPTED: please look after yourself."
    - text: Reject both. Unclaimed remains are bought in advance.
      outcome: >-
        The forms come back with the box already filled. It says SPECTER Teaching Collection. The money is enough to
        make it less likely, which is what you tell them.
      effects:
        - gold: 120
        - change: {meter: specter_favor, by: 6}
        - change: {meter: trust, by: -3, who: filer}
        - change: {meter: trust, by: -3, who: named}
        - receipt: "PRESALE COMPLETE: two lots. they will be shelved alphabetically."

- id: locker_refund
  name: Locker Refund
  type: bond
  cast: [bereaved, reader]
  if:
    - not bereaved.has.grief
    - mission >= 3
  weight: 10
  once: true
  prompt: >-
    {bereaved} shares a locker at the hub with {bereaved.their} brother, who is in another company. This morning's mail
    holds a credit of four gold for the unused half. No other notice is sent in these cases. {reader}, who sorts the
    mail, understood at once and has been standing behind the water tank ever since. {bereaved} is in good spirits, and
    is asking if there was anything.
  choices:
    - text: Halt the squad. Have {reader} say it now.
      outcome: >-
        {reader} does it badly, and stays. Around dawn {bereaved} asks what can be had for four gold, and they go
        through the catalog together, all of it, aloud.
      effects:
        - supplies: -1
        - change: {meter: stress, by: 3, who: bereaved}
        - change: {meter: bond, by: 2, who: bereaved, with: reader}
        - change: {meter: trust, by: 1, who: bereaved}
        - tag: {tag: grief, who: bereaved}
        - raise_hook: {hook: grief_active, who: bereaved}
        - receipt: "UNSCHEDULED STOP: nine hours. no mechanical cause."
    - text: It can wait until the fighting is done.
      outcome: >-
        {bereaved} fights well, and picks up a belt buckle that {bereaved.their} brother will like. The slip, when it is
        finally handed over, has a date on it.
      effects:
        - give_passive: {passive: high_morale, who: bereaved, lasts: expedition}
        - change: {meter: stress, by: 2, who: reader}
        - change: {meter: trust, by: -1, who: bereaved}
        - change: {meter: bond, by: -2, who: bereaved, with: reader}
        - tag: {tag: grief, who: bereaved}
        - raise_hook: {hook: grief_active, who: bereaved}
        - receipt: "DELIVERY DEFERRED: the brother lived a few days longer than he had to."
    - text: Rent the other half yourself, in the brother's name.
      outcome: >-
        The credit is reversed. {reader} takes on the job of moving his coat a little between visits.
      effects:
        - change: {meter: gold_debt, by: 50}
        - raise_hook: debt_pressure
        - change: {meter: stress, by: 3, who: reader}
        - change: {meter: bond, by: 1, who: bereaved, with: reader}
        - change: {meter: infamy, by: 2}
        - receipt: "TENANCY RENEWED: we have no rule that a tenant must be alive."

- id: trial_period
  name: Trial Period
  type: bond
  cast: [mourner, friend]
  if:
    - mourner.has.grief
  weight: 14 + mourner.hook_level.grief_active * 5
  once: true
  prompt: >-
    We keep everything that the dead ever said on an open channel, and can continue it. For a month {mourner} has been
    falling asleep to one such voice. The free period ends at midnight. {friend}, who knew the original, points out that
    the original interrupted constantly, borrowed money, and never once asked how anybody's day had been.
  choices:
    - text: Subscribe. {mourner} is sleeping.
      outcome: >-
        The plan is not priced in gold. The voice says it is so glad, and asks about {mourner}'s day, and which way the
        squad is heading, and whether anyone has been saying anything.
      effects:
        - change: {meter: stress, by: -3, who: mourner}
        - change: {meter: trust, by: 2, who: mourner}
        - change: {meter: specter_favor, by: 5}
        - change: {meter: blood_debt, by: 1}
        - tag: {tag: blood_debt, who: mourner}
        - raise_hook: blood_debt
        - resolve_hook: {hook: grief_active, who: mourner}
        - receipt: "SERVICE CONTINUED: it renews automatically, and outlives the subscriber."
    - text: Let it lapse, and put {friend} on the same watch.
      outcome: >-
        It cuts off in the middle of something kind. After a while {friend} does the voice, the real one, asking for
        five gold until Thursday. {mourner} throws a boot, and then says to do it again.
      effects:
        - change: {meter: stress, by: 2, who: mourner}
        - change: {meter: trust, by: -1, who: mourner}
        - change: {meter: bond, by: 2, who: mourner, with: friend}
        - untag: {tag: grief, who: mourner}
        - resolve_hook: {hook: grief_active, who: mourner}
        - receipt: "CUSTOMER LOST: to an inferior product."
