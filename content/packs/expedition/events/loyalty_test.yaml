# One teammate asks something of you. There is a scene for each need, and three of them can end in a vow.

# Always eligible.
- id: comment_card
  name: Comment Card
  type: loyalty_test
  cast: [author]
  weight: 2
  cooldown: 15
  prompt: >-
    Assets rate their officers at intervals, anonymously. Two of the latest cards are blank. The third says, "Asks if
    everyone is all right in a way that means say yes." It is in {author}'s handwriting, disguised with {author.their}
    other hand. Officers with no adverse cards receive a bonus. Cards may be withdrawn by their authors.
  choices:
    - text: Ask if everyone is all right, and wait.
      outcome: >-
        They say yes. You go on waiting. It starts with somebody's boots and lasts until the fire is out, and a good
        deal of it is about you.
      effects:
        - supplies: -1
        - change: {meter: trust, by: 1, who: author}
        - change: {meter: stress, by: -1, who: squad}
        - change: {meter: renown, by: -2}
        - receipt: "MORALE REVISED: downward, to its actual level."
    - text: Mention to {author} that the bonus would buy everyone boots.
      outcome: >-
        The card is withdrawn. They are good boots. You ask if they fit all right, and {author} says yes.
      effects:
        - gold: 35
        - change: {meter: aegis_favor, by: 3}
        - change: {meter: trust, by: -3, who: author}
        - receipt: "SATISFACTION TOTAL: your methods will be shared with other officers."
    - text: Add a fourth card, agreeing, with your other hand.
      outcome: >-
        Two adverse cards make a pattern, and you are sent a pamphlet. {author}, told that somebody else feels the same,
        goes around the camp being gentle with each of the others in turn.
      effects:
        - change: {meter: bond, by: 1, who: author, with: squad}
        - change: {meter: aegis_favor, by: -4}
        - receipt: "PAMPHLET SENT: so you are frightening. please return it when done."

- id: red_pencil
  name: Red Pencil
  type: loyalty_test
  cast: [veteran]
  if:
    - veteran.has.respect or veteran.has.stole_credit
    - seen.red_pencil < act
  weight: (20 - veteran.trust / 2) / (1 + seen.red_pencil * 2)
  cooldown: 15
  prompt: >-
    {veteran} has returned your route with corrections. There are six. Five are commas. The sixth is that the bridge you
    have chosen was washed out two years ago, and appears on our maps because it is still being paid for. Orders can be
    amended only on the open channel, where AEGIS grades its officers. {veteran.They} {veteran: has|have} told no one,
    and {veteran: is|are} standing there holding the pencil.
  choices:
    - text: Amend it on the open channel, and say who caught it.
      outcome: >-
        Thirty companies hear you spell {veteran}'s name. {veteran.They} listen{veteran:s|} with no expression, then
        erase{veteran:s|} two of the commas as matters of taste.
      effects:
        - change: {meter: trust, by: 3, who: veteran}
        - change: {meter: renown, by: -4}
        - change: {meter: aegis_favor, by: -4}
        - untag: {tag: stole_credit, who: veteran}
        - receipt: "ERROR ADMITTED: there is no form for this. one is being drawn up."
    - text: Amend it, as something that you noticed.
      outcome: >-
        AEGIS commends your eye for terrain. Your next order comes back from {veteran} without a mark on it, and you lie
        awake wondering what is wrong with it.
      effects:
        - change: {meter: renown, by: 6}
        - change: {meter: aegis_favor, by: 6}
        - change: {meter: trust, by: -3, who: veteran}
        - tag: {tag: stole_credit, who: veteran}
        - receipt: "COMMENDATION ISSUED: for attention to detail."
    - text: The order stands. Cross where the bridge is.
      outcome: >-
        The squad wades the river between the pilings, in single file, keeping to the right. The people who are paid for
        the bridge are grateful to have a crossing on record.
      effects:
        - gold: 50
        - hurt: {percent: 10, who: squad}
        - change: {meter: trust, by: -1, who: squad}
        - receipt: "BRIDGE CONFIRMED: all users accounted for."

- id: schedule_c
  name: Schedule C
  type: loyalty_test
  cast: [worrier]
  if:
    - worrier.has.safety or worrier.has.protective
    - not vows.no_sacrifice
    - seen.schedule_c < act
  weight: (14 + debt_burden / 4) / (1 + seen.schedule_c * 2)
  cooldown: 15
  prompt: >-
    {worrier} has read the company's credit agreement as far as Schedule C, which lists what may be borrowed against. It
    runs to six pages, one for each of them, with a diagram. {worrier} has gone through it with a pen, moving figures
    off the other five pages and onto {worrier.their} own. The totals still agree. "I'm not asking for anything,"
    {worrier.they} say{worrier:s|}. "I've only put them in order."
  choices:
    - text: '"Nobody is on that list. Not you either. You have my word."'
      outcome: >-
        {worrier} asks you to say it again with the recorder running. Our underwriters hear it too, and call in the part
        of the loan that was resting on the diagrams.
      effects:
        - make_vow: no_sacrifice
        - change: {meter: trust, by: 1, who: worrier}
        - change: {meter: gold_debt, by: 40}
        - raise_hook: debt_pressure
        - receipt: "SECURITY WITHDRAWN: we will keep the diagrams, in case."
    - text: Accept the new order, and draw on the first page.
      outcome: >-
        It is what {worrier} offered. It turns out that {worrier.they} had expected to have to insist.
      effects:
        - gold: 160
        - change: {meter: trust, by: -3, who: worrier}
        - change: {meter: blood_debt, by: 1}
        - tag: {tag: blood_debt, who: worrier}
        - raise_hook: blood_debt
        - receipt: "ADVANCE PAID: {worrier} is asked to avoid blows to the left side."
    - text: Promise nothing. Put every figure back on its own page.
      outcome: >-
        The others find you at it, and ask who made the mess. None of them thanks {worrier}. They are livid, and at
        supper they each put something on {worrier}'s plate, hard.
      effects:
        - change: {meter: stress, by: 2, who: worrier}
        - change: {meter: trust, by: -1, who: worrier}
        - change: {meter: bond, by: 1, who: worrier, with: squad}
        - receipt: "SCHEDULE RESTORED: all six remain equally available."

- id: line_nineteen
  name: Line Nineteen
  type: loyalty_test
  cast: [auditor, shorted]
  if:
    - auditor.has.profit or auditor.has.split_loot
    - not vows.share_loot
    - seen.line_nineteen < act
  weight: (14 + hooks.loot_dispute * 8) / (1 + seen.line_nineteen * 2)
  cooldown: 15
  prompt: >-
    {auditor} has been weighing the pay, and finds every haul short by the same sliver. It goes to line nineteen,
    Officer's Discretion, an account in your name that fills whether you know of it or not. You did not. {auditor.They}
    believe{auditor:s|} this, and think{auditor:s|} less of you for it. It holds ninety gold. "I don't mind a thief,"
    {auditor.they} say{auditor:s|}. "I'd just like to know if we have one."
  choices:
    - text: Pour it out on a blanket. Even shares, now and always.
      outcome: >-
        Fifteen each. {auditor} goes over the blanket itself, looking for the trick, and is still awake at two, unable
        to work out what you are getting.
      effects:
        - make_vow: share_loot
        - change: {meter: trust, by: 2, who: auditor}
        - change: {meter: aegis_favor, by: -4}
        - receipt: "DISCRETION WAIVED: other officers have asked that you not discuss this."
    - text: Offer {auditor} half to keep the books from now on.
      outcome: >-
        By morning there is a line twenty. {shorted}, who has been saving toward a set of teeth for somebody at home,
        cannot see why it is taking longer, and asks {auditor} for help with the math.
      effects:
        - gold: 45
        - change: {meter: trust, by: 3, who: auditor}
        - change: {meter: bond, by: -2, who: auditor, with: shorted}
        - tag: {tag: split_loot, who: shorted}
        - raise_hook: {hook: loot_dispute, who: auditor, with: shorted}
        - change: {meter: infamy, by: 5}
        - receipt: "AUDIT PASSED: the auditor has been retained."
    - text: Put it in the war chest. Somebody has to buy the bandages.
      outcome: >-
        {auditor} tells the others the amount, and leaves out the bandages. From then on, whenever anyone is bleeding,
        somebody asks if it is a good time for you.
      effects:
        - gold: 90
        - change: {meter: trust, by: -1, who: squad}
        - receipt: "DISCRETION EXERCISED: the company holds {gold} gold, and an opinion of you."

- id: good_conduct
  name: Good Conduct
  type: loyalty_test
  cast: [truant]
  if:
    - truant.has.control or truant.has.suspicious
    - mission >= 2
  weight: 14
  once: true
  prompt: >-
    {truant} asks for a private word, and shows you a neat scar. Five weeks ago {truant.they} cut out {truant.their}
    tracker and tied it to a stray dog that follows the squad. Since then {truant.their} file has improved sharply. It
    notes regular sleep, enthusiasm at meals, and a new warmth toward colleagues. There is talk of promotion. An
    inspector is coming to see what went right.
  choices:
    - text: Put the dog on rations, and stall the inspector.
      outcome: >-
        {truant} walks to the top of a hill, for no reason, and stands there being nowhere. The dog is made a corporal.
      effects:
        - supplies: -1
        - tag: dog_enlisted
        - change: {meter: trust, by: 3, who: truant}
        - change: {meter: infamy, by: 5}
        - change: {meter: aegis_favor, by: -5}
        - receipt: "INSPECTION POSTPONED: the asset is reported to be in a pond."
    - text: It goes back in tonight, before anyone is shot for it.
      outcome: >-
        {truant} does it without help, and hands you the knife afterward, handle first. The dog follows for two more
        days. The inspector finds the usual person, and is sorry to have missed the other one.
      effects:
        - hurt: {percent: 10, who: truant}
        - change: {meter: trust, by: -1, who: truant}
        - change: {meter: aegis_favor, by: 6}
        - change: {meter: renown, by: 4}
        - receipt: "RELAPSE NOTED: {truant} has stopped running to greet people."
    - text: Sell SPECTER the flaw.
      outcome: >-
        The next model sits closer to the spine. {truant} is given the first one, free, as the inventor.
      effects:
        - gold: 110
        - change: {meter: specter_favor, by: 8}
        - change: {meter: trust, by: -4, who: truant}
        - raise_hook: {hook: trust_drop, who: truant}
        - receipt: "DEFECT CLOSED: every asset on the Circuit has you to thank, and has been told so."

- id: the_sentry
  name: The Sentry
  type: loyalty_test
  cast: [penitent]
  if:
    - penitent.has.redemption or penitent.has.mercy_prone
  weight: 12 + infamy / 5
  once: true
  prompt: >-
    The squad has taken a sentry alive, chiefly because she was asleep. She is about twenty. Her left hand taps three
    times and rests, and {penitent} has gone very still, because that is what the fourth-week dose does, and {penitent}
    knows who worked out the fourth week. She has the layout of every post ahead. She would give it up for her next
    vial, which is in your hands. She has also seen your faces.
  choices:
    - text: Let {penitent} write out a way off the drug, and turn her loose.
      outcome: >-
        The schedule covers both sides of a ration wrapper. She reads it through and asks how anyone would know all
        this. {penitent} tells her. She spits, accurately, and keeps the wrapper.
      effects:
        - supplies: -1
        - tag: sentry_freed
        - tag: {tag: witnessed_mercy, who: squad}
        - change: {meter: trust, by: 3, who: penitent}
        - change: {meter: heat, by: 8}
        - change: {meter: specter_favor, by: -6}
        - receipt: "SUBJECT LOST: the study is down to thirty-nine."
    - text: Stand the vial where she can see it, and wait.
      outcome: >-
        You ask how long it will take. {penitent} says fifty minutes, and is right.
      effects:
        - give_passive: {passive: high_morale, who: squad, lasts: expedition}
        - tag: {tag: witnessed_cruelty, who: squad}
        - change: {meter: trust, by: -3, who: penitent}
        - change: {meter: stress, by: 2, who: penitent}
        - change: {meter: infamy, by: 10}
        - change: {meter: eclipse_favor, by: 6}
        - receipt: "INTERVIEW CONCLUDED: the prisoner was at no point touched."
    - text: Give her the vial, and send her back to SPECTER for the deposit.
      outcome: >-
        The hand quiets. She thanks {penitent} very nicely, and says the fifth week is supposed to be easier.
      effects:
        - gold: 50
        - change: {meter: specter_favor, by: 6}
        - change: {meter: trust, by: -1, who: penitent}
        - change: {meter: stress, by: 1, who: penitent}
        - receipt: "PROPERTY RETURNED: it is not easier."

- id: advance_copy
  name: Advance Copy
  type: loyalty_test
  cast: [subject]
  if:
    - subject.has.glory or subject.has.reckless
    - not vows.no_retreat
    - seen.advance_copy < act
  weight: (14 + retreats * 4) / (1 + seen.advance_copy * 2)
  cooldown: 15
  prompt: >-
    We keep an obituary ready for every asset, and revise it weekly. {subject} has bribed a clerk for a look at
    {subject.theirs}. The current draft reads, in full: "Also killed was {subject}." {subject.They} {subject: has|have}
    been carrying it around all day and {subject: does|do} not object to "killed."
  choices:
    - text: '"Then we give them more to write. This squad does not turn back."'
      outcome: >-
        {subject} repeats it to the nearest camera, with gestures. The other two are informed by the broadcast.
      effects:
        - make_vow: no_retreat
        - change: {meter: trust, by: 2, who: subject}
        - change: {meter: stress, by: 1, who: squad}
        - change: {meter: renown, by: 6}
        - change: {meter: eclipse_favor, by: 5}
        - receipt: "DRAFT REVISED: and moved to the top of the tray."
    - text: Have the squad write a true one.
      outcome: >-
        It mentions the snoring, and a coat that {subject} once gave away and pretended to have lost. There is not one
        battle in it. {subject.They} call{subject:s|} it useless, and it is later found in the lining of {subject.their}
        helmet.
      effects:
        - change: {meter: bond, by: 1, who: subject, with: squad}
        - change: {meter: trust, by: -1, who: subject}
        - change: {meter: renown, by: -3}
        - receipt: "SUBMISSION DECLINED: of interest only to those who knew the deceased."
    - text: Sell ECLIPSE the rights to the death. They always run a full page.
      outcome: >-
        {subject} is delighted until the contract arrives, with its preferred dates.
      effects:
        - gold: 130
        - change: {meter: renown, by: 8}
        - change: {meter: eclipse_favor, by: 6}
        - change: {meter: stress, by: 2, who: subject}
        - change: {meter: blood_debt, by: 1}
        - tag: {tag: blood_debt, who: subject}
        - raise_hook: blood_debt
        - receipt: "OPTION SOLD: the buyer requests daylight."
