# What an injury leaves behind, and who sends the bill.

- id: one_heart
  name: One Heart
  type: injury_fallout
  cast: [wounded, cover]
  if:
    - wounded.minor_injuries > 0 or wounded.hp_percent <= 40
    - cover.injuries == 0
  weight: (10 + wounded.injuries * 4) / (1 + seen.one_heart)
  cooldown: 12
  prompt: >-
    Since Tuesday, {wounded} and {cover} have had the same pulse, beat for beat. Either this is a very close friendship
    or {cover} is wearing both monitors. An asset who reads unfit is pulled from the next squad, unpaid, and {wounded}
    sends money home. The medical desk has asked you to confirm that it is a friendship.
  choices:
    - text: Confirm it.
      outcome: >-
        {cover} now has to stay calm for two. {wounded} keeps up by walking a little ahead at the start of every hill.
      effects:
        - hurt: {percent: 15, who: wounded}
        - change: {meter: stress, by: 2, who: cover}
        - change: {meter: bond, by: 2, who: wounded, with: cover}
        - change: {meter: infamy, by: 2}
        - receipt: "ANOMALY EXPLAINED: the medical desk finds it rather lovely."
    - text: Put the monitor back where it belongs.
      outcome: >-
        It goes off at once. The medic is quick and good, and says that another week would have been a different
        conversation. {wounded} asks the medic to put that in an envelope and see if {wounded.their} family can buy coal
        with it.
      effects:
        - treat: {tier: minor, who: wounded}
        - heal: {percent: 40, who: wounded}
        - bench: wounded
        - change: {meter: aegis_favor, by: 3}
        - change: {meter: trust, by: -1, who: wounded}
        - change: {meter: trust, by: -1, who: cover}
        - receipt: "PULSES SEPARATED: neither is as steady alone."
    - text: Have it seen to privately, on the company's credit.
      outcome: >-
        The doctor works out of a laundry and asks no questions except how to spell the names. {wounded} comes out
        stitched, starched, and with a numbered tag on the inside.
      effects:
        - treat: {tier: minor, who: wounded}
        - heal: {percent: 40, who: wounded}
        - change: {meter: trust, by: 1, who: wounded}
        - change: {meter: gold_debt, by: 60}
        - tag: {tag: medical_debt, who: wounded}
        - raise_hook: debt_pressure
        - receipt: "LAUNDRY BILL: sixty gold, for one shirt, with occupant."

- id: good_match
  name: Good Match
  type: injury_fallout
  cast: [wounded, donor]
  if:
    - wounded.serious_injuries > 0
    - donor.serious_injuries + donor.grave_injuries == 0
  weight: (60 + wounded.hook_level.injury_major * 5) / (1 + seen.good_match)
  cooldown: 12
  prompt: >-
    A SPECTER surgical van has been following the squad at a polite distance, the way gulls follow a boat. The surgeon
    can have {wounded} whole by morning. She needs some material, and can bring it from stock, on terms. Or, she says,
    looking past you, there is no charge at all for using {donor}, and she would keep the offcuts. "Of course," says
    {donor}, a little too quickly, and then {donor.they} look{donor:s|} at you.
  choices:
    - text: Use {donor}. It was offered.
      outcome: >-
        {wounded} wakes up well, and craving a food that only {donor} likes. {donor} rests halfway up things now. People
        only say of course because there is an officer there to say no.
      effects:
        - treat: {tier: serious, cure: true, who: wounded}
        - lose_max_hp: {percent: 10, who: donor}
        - change: {meter: trust, by: -4, who: donor}
        - change: {meter: bond, by: 2, who: wounded, with: donor}
        - tag: {tag: took_hit_for_me, who: wounded}
        - if: vows.no_sacrifice
          then:
            - break_vow: no_sacrifice
        - receipt: "INTERNAL TRANSFER: the company's total holdings are nearly unchanged."
    - text: Take it from stock, on terms.
      outcome: >-
        It is a fine piece, hardly used, with a bit of somebody's tattoo. The terms are that stock is replaced.
      effects:
        - treat: {tier: serious, cure: true, who: wounded}
        - change: {meter: trust, by: 1, who: wounded}
        - change: {meter: specter_favor, by: 4}
        - tag: {tag: saved_me, who: wounded}
        - if: flags.sentry_freed
          then:
            - untag: sentry_freed
            - receipt: "INVOICE MISLAID: by an orderly of about twenty, with very steady hands."
          else:
            - change: {meter: blood_debt, by: 1}
            - tag: {tag: medical_debt, who: wounded}
            - raise_hook: blood_debt
            - raise_hook: debt_pressure
            - receipt: "PART FITTED: the tattoo says ever yours, and is legally accurate."
    - text: Wave the van on. It will heal or it won't.
      outcome: >-
        The van drops back to its usual distance. {wounded} can see it from the stretcher, which faces the rear.
      effects:
        - change: {meter: stress, by: 2, who: wounded}
        - change: {meter: trust, by: -1, who: wounded}
        - change: {meter: trust, by: 1, who: donor}
        - tag: {tag: denied_relief, who: wounded}
        - raise_hook: {hook: trust_drop, who: wounded}
        - receipt: "TREATMENT DECLINED: the surgeon has brought a book."

- id: depreciation
  name: Depreciation
  type: injury_fallout
  cast: [scarred]
  if:
    - scarred.grave_injuries + scarred.serious_injuries > 0 or scarred.injuries >= 2
  weight: 12 + scarred.grave_injuries * 15
  once: true
  prompt: >-
    The company may claim for the drop in {scarred}'s value. All that is needed is for the asset to face the camera and
    read one sentence: "I am less than I was, and do not expect to be of the same use." {scarred.They} say{scarred:s|}
    it is only words, and a hundred and twenty gold is a hundred and twenty gold. That was take one. This is take nine.
    The trouble comes at "expect."
  choices:
    - text: Go again. Get it done.
      outcome: >-
        Take fourteen is perfect. The adjuster says that it is rare to get one where they so clearly mean it.
      effects:
        - gold: 120
        - change: {meter: trust, by: -3, who: scarred}
        - change: {meter: stress, by: 2, who: scarred}
        - receipt: "CLAIM PAID: the clip will be used to train other claimants."
    - text: Withdraw the claim, and declare {scarred} at a higher value than before.
      outcome: >-
        Asked for grounds, you put "experience." The premium goes up accordingly. {scarred} calls it the stupidest use
        of money in the history of the company, and asks if there is a copy.
      effects:
        - change: {meter: trust, by: 3, who: scarred}
        - change: {meter: stress, by: -2, who: scarred}
        - change: {meter: gold_debt, by: 70}
        - raise_hook: debt_pressure
        - receipt: "ASSET APPRECIATED: this is an accounting term."
    - text: Have the squad read it together. It is true of everyone.
      outcome: >-
        They begin as a joke, in the voice of a school assembly. They all stick at the same word. The adjuster voids the
        claim, and then asks if he might read it too.
      effects:
        - change: {meter: bond, by: 1, who: scarred, with: squad}
        - change: {meter: stress, by: 1, who: squad}
        - change: {meter: renown, by: -4}
        - receipt: "CLAIM VOID: ordinary wear."

- id: house_call
  name: House Call
  type: injury_fallout
  cast: [collateral]
  if:
    - collateral.has.blood_debt or collateral.has.medical_debt
  weight: (10 + debt_burden / 4) / (1 + seen.house_call)
  cooldown: 12
  prompt: >-
    A man from Recoveries has walked out to the camp with a folding table and a cooler. There is a lien on part of
    {collateral}, and it has matured. He has warmed his hands. He explains that he can take it now and close the
    account, or take money, or go away and come back for more. {collateral}, not knowing what else to do, has given him
    the good chair.
  choices:
    - text: Let him set up the table.
      outcome: >-
        He talks the whole time about his daughter's clarinet lessons. It is over in twenty minutes. {collateral} helps
        him fold the table, which has a tricky leg.
      effects:
        - lose_max_hp: {percent: 10, who: collateral}
        - change: {meter: trust, by: -5, who: collateral}
        - change: {meter: blood_debt, by: -1}
        - change: {meter: gold_debt, by: -100}
        - change: {meter: infamy, by: 6}
        - untag: {tag: blood_debt, who: collateral}
        - untag: {tag: medical_debt, who: collateral}
        - tag: {tag: witnessed_cruelty, who: squad}
        - if: vows.no_sacrifice
          then:
            - break_vow: no_sacrifice
        - receipt: "RECOVERED: eleven ounces. {collateral} now owns the rest of {collateral.themself} outright."
    - text: Count a hundred and fifty gold into the cooler.
      if: gold >= 150
      locked: You do not have 150 gold. He has already counted, from where he sits.
      outcome: >-
        He is so pleased. He says it hardly ever goes this way, and leaves you the ice.
      effects:
        - gold: -150
        - change: {meter: trust, by: 2, who: collateral}
        - change: {meter: blood_debt, by: -1}
        - untag: {tag: blood_debt, who: collateral}
        - untag: {tag: medical_debt, who: collateral}
        - if: vows.no_sacrifice
          then:
            - keep_vow: no_sacrifice
        - receipt: "LIEN RELEASED: the squad had cold drinks."
    - text: Ask him to come back another time.
      outcome: >-
        Of course. He takes out a grease pencil and, with {collateral}'s permission, moves the dotted line.
      effects:
        - change: {meter: stress, by: 2, who: collateral}
        - change: {meter: blood_debt, by: 1}
        - raise_hook: blood_debt
        - receipt: "EXTENSION GRANTED: do not wash the area."
