- id: dead_air
  patch: true
  prompt: "{talker} and {listener} find <b>{{bold}}</b> on the wall."

- id: toll
  name: Toll
  type: loyalty_test
  cast: [guard, witness]
  prompt: "{guard} has no coins, and {witness} is not looking."
  choices:
    - text: Pay for {guard}.
      if: gold >= 10
      locked: You have only {gold} gold.
      outcome: The door thanks {guard}.
      effects:
        - gold: -10
        - change: {meter: stress, by: 50}
        - change: {meter: bond, by: 2}
        - hurt: {percent: 5, who: guard}
        - receipt: "TOLL PAID: {gold} left."
    - text: Go around.
      effects:
        - supplies: -1

- id: cipher
  name: Cipher
  type: bond
  cast: [reader, friend]
  prompt: >-
    {reader.They} {reader: has|have} {reader.their} {reader, select, female {own} other {a|b}} letter, and
    look{reader:s|} {if not reader.stress < 1 + 2 * 3 and max(0, -1, (gold)) > 0: {cycle: ill|faint}|well}.
  choices:
    - text: "{shuffle: Read|Open|Unfold} it."
      then: inside
    - text: Burn it.
      if: supplies > 900
  beats:
    - id: inside
      prompt: "{friend says: Is it {reader.theirs} | mine?}"
      choices:
        - text: Break the code.
          effects: [{gold: -100}]
          check:
            percent: when(gold == 100, 150)
            success:
              outcome: It is an address.
              effects: [{sequel: {event: toll, after: 2}}]
              then: after
            failure:
              outcome: It may be a recipe.
    - id: after
      prompt: "{if due.toll: Soon. }{gold} gold is left."
