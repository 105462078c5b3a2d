# How `scripted` plays each visitor. One with no `flees_if` fights to the end.

- id: feral_aggressive
  name: Feral Aggressive
  weights:
    - {category: strike, weight: "14 + when(vitality_percent <= 50, 6)"}
    - {category: empower, weight: 10}
    - {category: disrupt, weight: 6}
    - {category: counter, weight: 6}
    - {category: react, weight: 8}
    - {category: trap, weight: 6}
    - {category: reshape, weight: 3}
  targets: [structure, presence]

- id: cautious_explorer
  name: Cautious Explorer
  weights:
    - {category: strike, weight: 10}
    - {category: empower, weight: 7}
    - {category: disrupt, weight: 14}
    - {category: counter, weight: 13}
    - {category: react, weight: 12}
    - {category: trap, weight: 8}
    - {category: offer, weight: 3}
    - {category: reshape, weight: 9}
  targets: [veil, presence]
  flees_if: vitality_percent <= 15

- id: cooperative
  name: Cooperative
  weights:
    - {category: strike, weight: 4}
    - {category: empower, weight: 3}
    - {category: counter, weight: 6}
    - {category: react, weight: 10}
    - {category: offer, weight: 14}
    - {category: test, weight: 12}
    - {category: reshape, weight: 6}
  cooperates_if: trust >= 1 or rapport >= 1

- id: adventuring
  name: Adventuring
  weights:
    - {category: strike, weight: 12}
    - {category: empower, weight: 9}
    - {category: disrupt, weight: 9}
    - {category: counter, weight: 9}
    - {category: react, weight: 11}
    - {category: trap, weight: 8}
    - {category: offer, weight: "2 + when(trust >= 2, 10)"}
    - {category: test, weight: "when(trust >= 2, 12)"}
    - {category: reshape, weight: "8 + when(knockouts >= 1, 10)"}
  targets: [structure, veil]
  cooperates_if: trust >= 3
  flees_if: knockouts >= 1 and self.health <= 15
