# From act 1. One teammate finishes a stranger's errand. It is nobody else's coat, so the sequels wait.

- id: claim_ticket
  name: Claim Ticket
  type: loyalty_test
  cast: wearer
  if: act == 1
  weight: 8
  once: true
  prompt: >-
    Coats are issued as new. In the lining of {wearer.their} new coat, an inch below the patch, {wearer} has found a
    cobbler's ticket for one pair of boots, ready Tuesday. {wearer.They} {wearer: has|have} tried a finger in the patch.

    {wearer says: Somebody thought they had until Tuesday.}
  choices:
    - text: Let {wearer.them} keep it, and watch for the shop.
      outcome: >-
        {wearer} puts it back in the lining, where it was. For the rest of the day {wearer.they} {wearer: reads|read}
        every sign that the squad passes, including the ones about mines.
      effects:
        - change: {meter: trust, by: 1, who: wearer}
        - change: {meter: stress, by: 1, who: wearer}
        - sequel: {event: ready_tuesday, after: 2, if_away: wait}
        - receipt: "NO ACTION NEEDED: the coat is new."
    - text: Pay Records to say whose coat it was.
      if: gold >= 15
      locked: Records charges 15 gold a question.
      outcome: >-
        The coat has had no previous owner. Her name was Martha Bell, she took a size seven, and the shop is on your
        way.
      effects:
        - gold: -15
        - change: {meter: trust, by: 2, who: wearer}
        - tag: ticket_inquiry
        - sequel: {event: ready_tuesday, after: 2, if_away: wait}
        - receipt: "INQUIRY CLOSED: we hope that this has put your mind at rest."
    - text: Hand it in as a manufacturing defect.
      outcome: >-
        Stores apologizes and sends another coat. It has two patches. {wearer} does not go through the lining.
      effects:
        - gold: 20
        - change: {meter: trust, by: -1, who: wearer}
        - receipt: "GOODWILL PAYMENT: the ticket has been destroyed, and Tuesday is free."

- id: ready_tuesday
  name: Ready Tuesday
  type: loyalty_test
  cast: wearer
  weight: 0
  prompt: >-
    The cobbler has eleven shelves of finished work, and one customer. He knows the coat before he has looked at
    {wearer}. He fetches the boots, and a second ticket falls out: the same order included a child's pair, red.

    {wearer says: {if flags.ticket_inquiry: I'm here for Martha Bell.|I'm only the coat.}}

    He nods, and says that there is twenty owing.
  choices:
    - text: Settle the bill, and take both pairs.
      if: gold >= 20
      locked: There is 20 gold owing.
      outcome: >-
        He moves the rest of the shelf along to close the gap. {wearer} wears the big pair, and hangs the small pair
        from {wearer.their} pack. There is an address on the sole.
      effects:
        - gold: -20
        - change: {meter: trust, by: 1, who: wearer}
        - change: {meter: stress, by: -1, who: wearer}
        - tag: boots_worn
        - sequel: {event: room_to_grow, after: 2, if_away: wait}
        - receipt: "ORDER COLLECTED: four years late. no storage was charged."
    - text: Have {wearer} argue the price.
      check:
        percent: 40 + when(wearer.has.greedy, 35) + when(wearer.has.suspicious, 20)
        success:
          outcome: >-
            {wearer} finds a crooked stitch. Nobody has examined his work in years, and he is so pleased that he gives
            {wearer.them} both pairs, and the address.
          effects:
            - change: {meter: trust, by: 1, who: wearer}
            - tag: boots_worn
            - sequel: {event: room_to_grow, after: 2, if_away: wait}
            - receipt: "DISCOUNT OBTAINED: one hundred percent. he is redoing the stitch from memory."
        failure:
          outcome: >-
            He hears {wearer.them} out, and puts the big pair back on the shelf. The small pair he pushes across the
            counter, with the address. Those, he says, were never going to be charged for.
          effects:
            - change: {meter: stress, by: 2, who: wearer}
            - sequel: {event: room_to_grow, after: 2, if_away: wait}
            - receipt: "PARTIAL COLLECTION: {wearer} has been quiet since."

- id: room_to_grow
  name: Room to Grow
  type: loyalty_test
  cast: wearer
  weight: 0
  prompt: >-
    The girl at the address is about ten. The red boots would fit a child of six. She saw the coat from the top of the
    road{if flags.boots_worn: , and knew the sound of the boots,|} and ran most of the way before she slowed down. Now
    she is standing at the gate, being polite. {wearer} has had a speech ready for days, and {wearer.they} {wearer:
    has|have} lost the start of it.
  choices:
    - text: Let {wearer} tell her what the patch is.
      outcome: >-
        She had been told that her mother was transferred. She asks whether it was quick, and {wearer}, who has measured
        where the patch sits, can honestly say yes. She knows someone that the boots will fit.
      effects:
        - change: {meter: trust, by: 2, who: wearer}
        - change: {meter: stress, by: 1, who: wearer}
        - change: {meter: specter_favor, by: -2}
        - receipt: "UNAUTHORIZED NOTICE: we had been meaning to write."
    - text: Leave her the coat.
      outcome: >-
        It comes down to her ankles. She goes straight to a pocket that {wearer} never found, and takes out a
        peppermint. {wearer} walks back through the sleet in {wearer.their} shirt.
      effects:
        - hurt: {percent: 10, who: wearer}
        - change: {meter: stress, by: -2, who: wearer}
        - change: {meter: trust, by: 1, who: wearer}
        - receipt: "COAT WRITTEN OFF: it was expected to last four more assets."
    - text: Say that it is a delivery, and get a signature.
      outcome: >-
        She signs in joined-up writing, and asks {wearer} to tell the sender that she can do that now.
      effects:
        - gold: 20
        - change: {meter: stress, by: 2, who: wearer}
        - receipt: "COURIER FEE PAID: the message could not be forwarded."
