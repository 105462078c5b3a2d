# The Knight breaks Structure and Presence, and keeps the others standing.

- id: battle_rhythm
  name: Battle Rhythm
  side: visitor
  type: physical
  play:
    energy: attune
  flavor: Step, swing, step.

- id: maul_swing
  name: Maul Swing
  side: visitor
  type: physical
  cost: 2
  play:
    strike: {power: 4, target: structure, keywords: {resonate: true}}
  flavor: Masonry is only slow armor.

- id: shield_ram
  name: Shield Ram
  side: visitor
  type: physical
  cost: 1
  play:
    strike:
      power: 2
      target: structure
      effects: [{fortify: {resource: vitality}}]
  flavor: Knock once.

- id: issue_challenge
  name: Issue Challenge
  side: visitor
  type: social
  cost: 1
  play:
    strike:
      power: 3
      target: presence
      bonuses: [{if: resolve_percent >= 75, power: 1}]
  flavor: Name, rank, and a list of grievances.

- id: last_charge
  name: Last Charge
  side: visitor
  type: physical
  cost: 2
  play:
    strike: {power: 5, target: structure, keywords: {exhaust: true}}
  flavor: There was one more in those knees after all.

- id: rallying_cry
  name: Rallying Cry
  side: visitor
  type: social
  cost: 1
  play:
    empower: {power: 1, effects: [{resolve: 1}]}
  flavor: Mostly volume, but it works.

- id: raise_shield
  name: Raise Shield
  side: visitor
  type: physical
  cost: 1
  play:
    react:
      power: 2
      bonuses: [{if: knockouts >= 1, power: 2}]
  flavor: Not another one.

- id: hold_the_line
  name: Hold the Line
  side: visitor
  type: physical
  cost: 1
  play:
    reshape: {effects: [{fortify: {resource: vitality, rounds: 2}}]}
  flavor: Drawn with a boot heel, and meant.
