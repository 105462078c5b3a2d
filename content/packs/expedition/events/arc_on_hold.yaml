# From act 3. Somebody has to hold the handset, and it need not be the same somebody, so the sequels recast.

- id: on_hold
  name: On Hold
  type: loyalty_test
  cast: caller
  if: act == 3 and mission <= 13
  weight: 12
  once: true
  prompt: >-
    In a ditch {caller} has found a field telephone, and what is left of the person who was using it. It is connected to
    Complaints. A recording says that the call is important, and is now third in line. It was placed nineteen years ago.
    {caller.They} {caller: has|have} wiped the handset.

    {caller says: Seems a shame to lose the place.}
  choices:
    - text: Take it along. Ask about the back pay.
      outcome: The squad works out what it is owed, and then works it out again, for pleasure. The music is a flute.
      effects:
        - change: {meter: stress, by: 1, who: caller}
        - change: {meter: trust, by: 1, who: caller}
        - tag: call_about_pay
        - sequel: {event: next_in_line, after: 1, if_away: recast}
        - receipt: "PLEASE HOLD: we are having an unusual number of years."
    - text: Take it along. Make the complaint that he was going to.
      outcome: >-
        He had it written on his cuff, so as not to get flustered. It says that the ditch is not safe. {caller} copies
        it onto {caller.their} own.
      effects:
        - change: {meter: trust, by: 1, who: caller}
        - change: {meter: heat, by: 3}
        - sequel: {event: next_in_line, after: 1, if_away: recast}
        - receipt: "PLEASE HOLD: did you know that most problems go away by themselves?"
    - text: Hang up, and bury him.
      outcome: The flute stops. Somewhere a great many people move up one, and {caller} pats the earth flat.
      effects:
        - change: {meter: stress, by: -1, who: caller}
        - receipt: "CALL ENDED: by the customer. marked as satisfied."

- id: next_in_line
  name: Next in Line
  type: loyalty_test
  cast: caller
  weight: 0
  prompt: >-
    The handset has gone around the squad in shifts. {caller} has it, and a mouth full of biscuit, when the flute stops
    and a live woman asks how she can help. She can allow one minute.

    {caller says: It's about {if flags.call_about_pay: our pay|a ditch}. Sorry. I didn't expect a person.}
  choices:
    - text: Have {caller.them} demand a supervisor.
      check:
        percent: 35 + when(caller.has.proud, 30) + when(caller.has.vengeful, 30)
        success:
          outcome: >-
            She has always wanted somebody to insist. She issues the largest refund that she can, and goes up to look.
          effects:
            - gold: 25
            - sequel: {event: call_back, after: 1, if_away: recast}
            - receipt: "ESCALATED: you will be called back."
        failure:
          outcome: >-
            {caller} {if caller.has.stoic: says that it is no trouble|shouts, and then apologizes}, and the minute is
            up. She says, off the script, that she will see what she can do.
          effects:
            - change: {meter: stress, by: 2, who: caller}
            - sequel: {event: call_back, after: 1, if_away: recast}
            - receipt: "TIME EXCEEDED: {cycle: your call has been traced, to improve it.|it has been traced again.}"
    - text: Have {caller.them} ask how long she has been there.
      outcome: >-
        She has to think. Her name is June. She rang up about something herself, once, and when she reached the front
        there was nobody there, so she took the next call. She says that she will ask upstairs.
      effects:
        - change: {meter: stress, by: -1, who: caller}
        - change: {meter: heat, by: 3}
        - tag: operator_named
        - sequel: {event: call_back, after: 1, if_away: recast}
        - receipt: "PERSONAL CALL: fifty seconds. it has been docked from her lunch."

- id: call_back
  name: Call Back
  type: loyalty_test
  cast: caller
  weight: 0
  prompt: >-
    The telephone rings, which it was not known to do, and {caller} is closest. {if flags.operator_named: June|The woman
    from Complaints} has been upstairs about {if flags.call_about_pay: the pay|the ditch}. There are forty floors of
    desks with the covers on, and one chair at the top that she did not like to disturb. So far as she can tell, she is
    in charge. She has four thousand people holding, and would like {caller}'s advice.
  choices:
    - text: Tell her to uphold every one.
      outcome: >-
        It takes her all night. Across the valley, in ones and twos, {caller} can hear people being told that they were
        right. Nothing else comes of it, and some of them cheer.
      effects:
        - change: {meter: renown, by: 5}
        - change: {meter: heat, by: 6}
        - change: {meter: stress, by: -1, who: squad}
        - receipt: "COMPLAINTS UPHELD: 4,012. the ditch is not safe."
    - text: Tell her to go home.
      outcome: >-
        She asks whether the number nine still runs. {caller} listens to a coat being put on, and a long walk, and a
        door. Then {caller.they} {caller: hangs|hang} up, gently.
      effects:
        - change: {meter: trust, by: 2, who: caller}
        - receipt: "DEPARTMENT CLOSED: there have been no complaints."
    - text: Ask her to settle yours first.
      outcome: She sends the petty cash, with a hairpin in it, and says that she had better take the next one.
      effects:
        - gold: 45
        - change: {meter: trust, by: -1, who: caller}
        - receipt: "CASE RESOLVED: please stay on the line for a short survey."
