- id: call
  class: "Mage \"é\" 🂡\n"
  '2 "wide"': 1.5
  raw: true
  effects: [{kind: damage, amount: 9007199254740993}, {kind: summon, token: imp}]
