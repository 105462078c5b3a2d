id: design

card_cost: {min: 0, max: 4}
ability_cost: {min: 0, max: 0}
levels: {min: 1, max: 1}

deck_size: {min: 10, max: 40}
max_copies: {rare: 2}
upgrade_prices: {}
gear_prices: {}

risk_score: {min: 0, max: 10}
receipt_lines: {min: 1, max: 2}

# One Energy buys 30 points: 6 damage, 5 Block or 2 stacks.
power_budget:
  by_cost: [15, 30, 60, 90, 120]
  band_percent: {min: 50, max: 200}
  damage: 5
  armor: 6
  heal: 6
  stack: 15
  draw: 15
