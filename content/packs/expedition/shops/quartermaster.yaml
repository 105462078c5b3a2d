id: quartermaster
name: The Quartermaster

gear: 3
cards: 3
cards_if: level >= 3
items: 2
services: 2
card_prices: {common: 50, rare: 150, epic: 400}
reroll_price: 25

pools: {normal: 50, counters: 30, condition: 20}

slot_weights: {weapon: 100, armor: 100, accessory: 60}
empty_slot_percent: 180
surpluses:
  # Mana and Stamina
  - {tags: [tempo, stamina_engine], pieces: 3, slot: accessory, percent: 35}
  # Armor
  - {tags: armor_plan, pieces: 2, slot: armor, percent: 70}
  # Poison and other statuses
  - {tags: [debuff_plan, debuff_spam], pieces: 2, percent: 70}

acts:
  - {rarities: {common: 70, rare: 30}, accessories: 1}
  - {rarities: {common: 40, rare: 50, epic: 10}, accessories: 1}
  - {rarities: {common: 20, rare: 50, epic: 30}, accessories: 2}

counter_offer:
  dry_shops: 2
  rescue_if: party.total.serious_injuries + party.total.grave_injuries >= 2
  rescue_percent: 5

notes: >-
  These are choices: which tags make a surplus, and how many pieces; the two items; and counting injuries over the whole
  roster.
