# The winner of a trial takes one of these.

- id: upgrade_bundle
  name: Upgrade Bundle
  card_upgrades: 1
  rerolls: 1

- id: rare_bundle
  name: Rare Bundle
  rare_token_percent: 35
  notes: The 35% is a choice.

- id: economy_bundle
  name: Economy Bundle
  gold: 50
  supplies: 1
  shop_discount_percent: 15
  notes: All three numbers are choices.

- id: recovery_bundle
  name: Recovery Bundle
  heal_percent: 30
  ease_injury_percent: 15
  notes: Both numbers are choices.
