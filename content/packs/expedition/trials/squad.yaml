# Trials that hamper the player's squad.

- id: blood_price
  name: Blood Price
  applies_to: players
  modifiers:
    - {adjust: healing_received, percent: 50}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Half of each dose is withheld at source.

- id: attrition
  name: Attrition
  applies_to: players
  modifiers:
    - {adjust: draw_per_turn, add: -1, if: self.turn <= 3}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Resupply has been noted as a request.
  notes: That the opening hand is untouched is a choice.

- id: marked
  name: Marked
  applies_to: random_player
  triggers:
    - when: fight_start
      effects:
        - apply: {status: marked, target: self}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: One name on the roster is underlined.

- id: sunder
  name: Sunder
  applies_to: players
  modifiers:
    - {adjust: armor_gained, percent: 50}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: This batch of plate passed a different test.
  notes: Halving the Armor gained is a choice.

- id: hexed
  name: Hexed
  applies_to: players
  modifiers:
    - {adjust: card_cost, add: 1, if: card.skill, limit: {per: round}}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Subjects hesitate, and cannot say why.
  notes: That each unit of a squad pays once a round is a choice.

- id: no_retreat
  name: No Retreat
  applies_to: players
  modifiers:
    - {adjust: can_retreat, set: 0}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: The door is locked for your protection.

- id: shattered_supplies
  name: Shattered Supplies
  applies_to: players
  modifiers:
    - {adjust: items_per_turn, set: 0}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: The crate was intact when it left us.
