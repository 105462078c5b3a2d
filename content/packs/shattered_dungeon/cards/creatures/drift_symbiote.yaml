# The Drift Symbiote wants a Bond. Its Tests open the way for its Offers.

- id: in_tune
  name: In Tune
  side: visitor
  type: social
  play:
    energy: attune
  flavor: It tries a few colors, and settles on yours.

- id: psychic_prod
  name: Psychic Prod
  side: visitor
  type: mystical
  cost: 1
  play:
    strike:
      power: 2
      target: presence
      bonuses: [{if: trust >= 6, power: 1}]
  flavor: It knows just where, because you told it.

- id: startled_sting
  name: Startled Sting
  side: visitor
  type: physical
  cost: 1
  play:
    strike:
      power: 2
      target: structure
      effects: [{ward: 1}]
  flavor: Sorry. Reflex.

- id: harmonize
  name: Harmonize
  side: visitor
  type: social
  cost: 1
  play:
    empower: {power: 1, effects: [{ward: 2}]}
  flavor: Two hums find a third.

- id: smooth_over
  name: Smooth Over
  side: visitor
  type: social
  cost: 1
  play:
    counter: {effects: [{rapport: 1}]}
  flavor: A tendril pats the nearest wall.

- id: soft_membrane
  name: Soft Membrane
  side: visitor
  type: physical
  cost: 0
  play:
    react: {power: 1, effects: [{fortify: {resource: vitality}}]}
  flavor: Like punching soup.

- id: drift_aside
  name: Drift Aside
  side: visitor
  type: mystical
  cost: 1
  play:
    react:
      power: 2
      bonuses: [{if: trust >= 6, power: 1}]
  flavor: It felt you decide.

- id: mutual_nourishment
  name: Mutual Nourishment
  side: visitor
  type: social
  cost: 2
  play:
    offer: {effects: [{structure: 1}, {resolve: 1}, {rapport: 1}]}
  flavor: Each lives on what the other leaves.

- id: shared_memory
  name: Shared Memory
  side: visitor
  type: mystical
  cost: 2
  play:
    offer: {effects: [{presence: 1}, {rapport: 1}]}
  flavor: So that is what rain is.

- id: gift_of_light
  name: Gift of Light
  side: visitor
  type: mystical
  cost: 2
  play:
    offer: {effects: [{veil: 1}, {rapport: 1}]}
  flavor: It glows a little less afterward.

- id: symbiotic_probe
  name: Symbiotic Probe
  side: visitor
  type: social
  cost: 2
  play:
    test: {reward: 2, exposure: {resource: vitality, amount: 2}}
  flavor: It holds out the part that does not grow back.

- id: knit_together
  name: Knit Together
  side: visitor
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{vitality: 1}, {resolve: 1}]}
  flavor: Most of the pieces drift home.
