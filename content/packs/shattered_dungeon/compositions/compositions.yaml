# How many cards of each category a sort of deck has. A category that is not listed must be absent.

- id: aggressive
  name: Aggressive
  quotas:
    - {category: energy, min: 3, max: 3}
    - {category: strike, min: 3, max: 4}
    - {category: empower, min: 1, max: 2}
    - {category: disrupt, min: 1, max: 2}
    - {category: counter, min: 1, max: 1}
    - {category: react, min: 1, max: 2}
    - {category: trap, min: 1, max: 2}
    - {category: offer, min: 0, max: 1}
    - {category: reshape, min: 0, max: 1}

- id: tactical
  name: Tactical
  quotas:
    - {category: energy, min: 3, max: 4}
    - {category: strike, min: 2, max: 3}
    - {category: empower, min: 1, max: 1}
    - {category: disrupt, min: 1, max: 2}
    - {category: counter, min: 1, max: 2}
    - {category: react, min: 2, max: 2}
    - {category: trap, min: 1, max: 2}
    - {category: offer, min: 1, max: 1}
    - {category: reshape, min: 1, max: 2}

- id: nurturing
  name: Nurturing
  quotas:
    - {category: energy, min: 3, max: 4}
    - {category: strike, min: 1, max: 2}
    - {category: empower, min: 0, max: 1}
    - {category: counter, min: 1, max: 1}
    - {category: react, min: 2, max: 2}
    - {category: offer, min: 2, max: 3}
    - {category: test, min: 1, max: 1}
    - {category: reshape, min: 1, max: 1}

- id: deceptive
  name: Deceptive
  quotas:
    - {category: energy, min: 3, max: 3}
    - {category: strike, min: 2, max: 2}
    - {category: empower, min: 1, max: 1}
    - {category: disrupt, min: 1, max: 1}
    - {category: counter, min: 1, max: 1}
    - {category: react, min: 1, max: 1}
    - {category: trap, min: 2, max: 3}
    - {category: offer, min: 2, max: 3}
    - {category: reshape, min: 0, max: 1}
