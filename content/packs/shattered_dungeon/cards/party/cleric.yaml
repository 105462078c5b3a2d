# The Cleric mends, makes peace, and brings back the fallen.

- id: quiet_faith
  name: Quiet Faith
  side: visitor
  type: social
  play:
    energy: {kind: siphon, if: knockouts == 0}
  flavor: Four heads counted, and thanks given.

- id: holy_light
  name: Holy Light
  side: visitor
  type: mystical
  cost: 1
  play:
    strike:
      power: 2
      target: structure
      effects: [{nerve: 1}]
  flavor: The dark has not been dusted in centuries.

- id: raise_the_fallen
  name: Raise the Fallen
  side: visitor
  type: mystical
  cost: 3
  play:
    reshape: {effects: [{restore: 50}]}
  flavor: Not yet. You owe me money.

- id: mending_touch
  name: Mending Touch
  side: visitor
  type: mystical
  cost: 1
  play:
    reshape: {effects: [{vitality: 3}]}
  flavor: Cold hands, good work.

- id: steadying_hymn
  name: Steadying Hymn
  side: visitor
  type: social
  cost: 2
  play:
    reshape: {effects: [{resolve: 1}, {nerve: 2}]}
  flavor: Everyone knows the chorus.

- id: peace_offering
  name: Peace Offering
  side: visitor
  type: social
  cost: 1
  play:
    offer: {effects: [{rapport: 2}]}
  flavor: Bread and salt, left on a flat stone.

- id: bless_the_stones
  name: Bless the Stones
  side: visitor
  type: mystical
  cost: 1
  play:
    offer: {effects: [{structure: 1}, {rapport: 1}]}
  flavor: Nobody had thought to ask if they wanted it.

- id: lay_down_arms
  name: Lay Down Arms
  side: visitor
  type: social
  cost: 2
  play:
    test: {reward: 2, exposure: nerve}
  flavor: The Knight has opinions about this.

- id: guardian_prayer
  name: Guardian Prayer
  side: visitor
  type: mystical
  cost: 1
  play:
    react: {power: 1, effects: [{resolve: 1}]}
  flavor: The short version.
