id: design

card_cost: {min: 0, max: 4}
ability_cost: {min: 3, max: 10}
levels: {min: 1, max: 15}

deck_size: {min: 10, max: 40}
max_copies: {rare: 3, epic: 2, ultimate: 1}
upgrade_prices: {starter: 50, common: 50, rare: 100, epic: 200, ultimate: 300}

gear_prices:
  common: {min: 50, max: 100}
  rare: {min: 200, max: 400}
  epic: {min: 800, max: 1200}

risk_score: {min: 0, max: 10}
receipt_lines: {min: 1, max: 2}

# One Stamina buys 30 points: 6 damage, 5 Armor or 2 stacks.
power_budget:
  by_cost: [15, 30, 60, 90, 150]
  band_percent: {min: 50, max: 200}
  damage: 5
  armor: 6
  heal: 6
  stack: 15
  draw: 15

notes: >-
  These are choices: the smallest deck, the price of upgrading a starter, the points for healing, for a
  card drawn and for a free card, and the width of the band.
