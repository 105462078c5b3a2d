# How `scripted` plays the dungeon. About 10 is a usual weight, and a category with none is never played.

- id: aggressive
  name: Aggressive
  weights:
    - {category: strike, weight: 16}
    - {category: empower, weight: 11}
    - {category: disrupt, weight: 7}
    - {category: counter, weight: 7}
    - {category: react, weight: 10}
    - {category: trap, weight: 8}
    - {category: offer, weight: 2}
    - {category: reshape, weight: 4}
  targets: [vitality]
  focus: weakest

- id: tactical
  name: Tactical
  weights:
    - {category: strike, weight: 12}
    - {category: empower, weight: 10}
    - {category: disrupt, weight: 9}
    - {category: counter, weight: 10}
    - {category: react, weight: 10}
    - {category: trap, weight: 9}
    - {category: offer, weight: 4}
    - {category: reshape, weight: "6 + when(self.health <= 50, 6)"}
  focus: healer

- id: nurturing
  name: Nurturing
  weights:
    - {category: strike, weight: 4}
    - {category: empower, weight: 3}
    - {category: disrupt, weight: 3}
    - {category: counter, weight: 6}
    - {category: react, weight: 10}
    - {category: offer, weight: 14}
    - {category: test, weight: 12}
    - {category: reshape, weight: 8}
  cooperates_if: trust >= 1 or rapport >= 1

- id: deceptive
  name: Deceptive
  weights:
    - {category: strike, weight: 9}
    - {category: empower, weight: 5}
    - {category: disrupt, weight: 7}
    - {category: counter, weight: 7}
    - {category: react, weight: 10}
    - {category: trap, weight: 15}
    - {category: offer, weight: "8 + when(self.traps >= 1, 8)"}
    - {category: test, weight: 4}
    - {category: reshape, weight: 6}
  targets: [vitality]
  focus: threat
  cooperates_if: trust < 6 and round < 7
