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
