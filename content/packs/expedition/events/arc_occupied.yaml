# From act 2. The second scene follows at once. The third is by appointment, and is dropped if either misses it.

- id: occupied
  name: Occupied
  type: bond
  cast: [stander, helper]
  if: act == 2
  weight: 8
  once: true
  prompt: >-
    Something has clicked under {stander}'s left foot. {stander.They} {stander: is|are} standing very well. {helper} has
    brushed the dirt from the lid, which says that the mine is armed, and gives a number to call with any comments.

    {stander says: {if stander.stress >= 5: I was going to have a sit down after this bit.|No rush.}}
  choices:
    - text: Have {helper} read the rest of the lid.
      then: small_print
    - text: Pay the release fee.
      if: gold >= 40
      locked: The slot in the lid takes 40 gold.
      outcome: >-
        {helper} feeds the coins in one at a time. A small flag pops up, saying VACANT. The squad marks the spot for
        whoever comes next, and leaves some change on a stone.
      effects:
        - gold: -40
        - change: {meter: trust, by: 1, who: stander}
        - receipt: "THANK YOU: this mine has now paid for itself nine times."
  beats:
    - id: small_print
      prompt: >-
        {helper says: It times out at dawn. Or there's a panel, but opening it voids the warranty.}

        {stander says: What does the warranty cover?}

        {helper says: Going off.}
      choices:
        - text: Open the panel.
          outcome: There are sixty screws. {helper} lies down in the mud and starts on the first.
          effects:
            - tag: mine_opened
            - change: {meter: stress, by: 1, who: helper}
            - sequel: {event: standing_room, after: 0}
        - text: Wait for dawn.
          outcome: You order everyone back to a safe distance. {helper} judges this to be about a foot.
          effects:
            - change: {meter: stress, by: 1, who: stander}
            - sequel: {event: standing_room, after: 0}

- id: standing_room
  name: Standing Room
  type: bond
  cast: [stander, helper]
  weight: 0
  prompt: >-
    By four, {stander} has given away everything that {stander.they} {stander: owns|own}, and has said what
    {stander.they} really {stander: thinks|think} of {helper}, which turns out to be a great deal. The leg is going.

    {helper says: {if flags.mine_opened: I'm down to two wires. They're both gray.|Two more hours. Lean on my head.}}
  choices:
    - text: "{if flags.mine_opened: Let {helper} pick a wire.|Have {helper} slide a rock under the foot.}"
      check:
        percent: 50 + when(helper.has.suspicious, 20) + when(stander.has.stoic, 20) - when(helper.has.reckless, 15)
        success:
          outcome: >-
            Nothing happens, and goes on happening. {stander} steps off, and now has to live with having said all that.
          effects:
            - change: {meter: bond, by: 2, who: stander, with: helper}
            - change: {meter: stress, by: -1, who: stander}
            - sequel: {event: product_feedback, after: 1, if_away: drop}
            - receipt: "FAULT LOGGED: the maker will call on your next outing. both users must attend."
        failure:
          outcome: >-
            It was built by the lowest bidder. They land in the same hedge, and {stander} asks for {stander.their}
            things back.
          effects:
            - hurt: {percent: 20, who: stander}
            - hurt: {percent: 10, who: helper}
            - change: {meter: bond, by: 1, who: stander, with: helper}
            - tag: mine_went_off
            - sequel: {event: product_feedback, after: 1, if_away: drop}
            - receipt: "SURVIVAL LOGGED: the maker will call on your next outing. both users must attend."
    - text: Stack the rations on it until they weigh what {stander} does.
      if: supplies >= 2
      locked: It would take 2 supplies.
      outcome: >-
        {helper} guesses the weight, tactfully at first and then correctly. The tins are still there, standing in.
      effects:
        - supplies: -2
        - change: {meter: trust, by: 1, who: stander}
        - change: {meter: bond, by: 1, who: stander, with: helper}
        - sequel: {event: product_feedback, after: 1, if_away: drop}
        - receipt: "USER REPLACED: the maker will call on your next outing. both of you must attend."

- id: product_feedback
  name: Product Feedback
  type: bond
  cast: [stander, helper]
  weight: 0
  prompt: >-
    The woman who designed the mine has never met a user. She has brought a cake. She asks why it {if
    flags.mine_went_off: did so little|let them go}, and then, since it records for quality, offers to play the night
    back. {stander} has spent the time since claiming not to remember a word.

    {helper says: I wouldn't mind hearing the part around four.}
  choices:
    - text: Play it.
      outcome: >-
        {stander} looks at the horizon throughout. At the end {stander.they} {stander: says|say} that it is broadly
        accurate. The designer asks if people always talk like that, on them, and does not finish her cake.
      effects:
        - change: {meter: bond, by: 2, who: stander, with: helper}
        - change: {meter: stress, by: 1, who: stander}
        - receipt: "STAFF CHANGE: a designer has asked to be moved to kettles."
    - text: Ask for the tape, and give it to {stander}.
      outcome: >-
        {stander} burns it. {helper} watches without complaint, having it by heart.
      effects:
        - change: {meter: trust, by: 1, who: stander}
        - change: {meter: stress, by: -1, who: stander}
        - receipt: "RECORDING LOST: one copy is still walking around."
    - text: Tell her how to fix it, for the usual fee.
      outcome: >-
        She writes it all down. The new model has no panel. Both of them watch the ground from here on.
      effects:
        - gold: 45
        - change: {meter: infamy, by: 3}
        - change: {meter: trust, by: -1, who: stander}
        - change: {meter: trust, by: -1, who: helper}
        - receipt: "YOU SPOKE: we listened."
