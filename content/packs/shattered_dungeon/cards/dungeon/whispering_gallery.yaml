# The Whispering Gallery goes for the Break. It steals Empowers, scrambles aim, and wears Resolve away.

- id: stolen_breath
  name: Stolen Breath
  side: dungeon
  type: social
  play:
    energy: {kind: siphon, if: resolve_percent <= 75}
  flavor: Every sigh is collected.

- id: crushing_silence
  name: Crushing Silence
  side: dungeon
  type: social
  cost: 2
  play:
    strike:
      power: 2
      target: resolve
      bonuses: [{if: not opponent.empowered, power: 1}]
  flavor: It weighs most on those with nothing to say.

- id: seed_of_doubt
  name: Seed of Doubt
  side: dungeon
  type: social
  cost: 1
  play:
    strike: {power: 1, target: resolve, keywords: {erode: resolve}}
  flavor: Were you sure about that last turning?

- id: mocking_chorus
  name: Mocking Chorus
  side: dungeon
  type: social
  cost: 2
  play:
    strike: {power: 2, target: resolve, keywords: {resonate: true}}
  flavor: Your own voice, in eleven unkind accents.

- id: gathering_murmur
  name: Gathering Murmur
  side: dungeon
  type: social
  cost: 1
  play:
    empower: {power: 1, keywords: {erode: resolve}}
  flavor: The walls confer.

- id: echoing_confusion
  name: Echoing Confusion
  side: dungeon
  type: social
  cost: 1
  play:
    disrupt: {randomize: true}
  flavor: It came from the left. Both lefts.

- id: absorbing_silence
  name: Absorbing Silence
  side: dungeon
  type: mystical
  cost: 1
  play:
    counter: {steal: true}
  flavor: The war cry goes in, and does not come back.

- id: echoing_rebuke
  name: Echoing Rebuke
  side: dungeon
  type: social
  cost: 1
  play:
    counter: {chip: nerve, punish: 1}
  flavor: Boasts are returned with corrections.

- id: answering_echo
  name: Answering Echo
  side: dungeon
  type: social
  cost: 1
  play:
    react: {power: 2, reflect: true}
  flavor: The gallery always has the last word.

- id: muffling_drapes
  name: Muffling Drapes
  side: dungeon
  type: environmental
  cost: 0
  play:
    react: {power: 1, effects: [{fortify: {resource: presence}}]}
  flavor: Dust, velvet, and no satisfying noise at all.

- id: listening_wall
  name: Listening Wall
  side: dungeon
  type: social
  cost: 1
  play:
    trap: {cue: empower, effects: [{resolve: -1}]}
  flavor: Plans made aloud are plans shared.

- id: familiar_voice
  name: Familiar Voice
  side: dungeon
  type: social
  cost: 1
  play:
    offer: {effects: [{resolve: -1}, {nerve: -1}]}
  flavor: It says that you could just go home.

- id: rearranged_halls
  name: Rearranged Halls
  side: dungeon
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{presence: 2}, {draw: 1}]}
  flavor: The map was right when it was drawn.
