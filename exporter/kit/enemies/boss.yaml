# Phases, summons, and getting back up.

- id: warlord
  name: Warlord
  tier: boss
  hp: 40
  speed: 2
  phases:
    - {name: Angry, at_hp_percent: 60, weights: {chop: 50, roar: 50}}
  moves:
    - {id: chop, name: Chop, effects: [damage: 6]}
    - {id: roar, name: Roar, effects: [apply: weak]}
    - {id: call, name: Call, weight: 100, effects: [summon: rat]}
  triggers:
    - when: phase_start
      effects:
        - summon: {enemy: rat, hp: 3, count: 2}
    - when: downed
      limit: {per: fight}
      effects:
        - revive: 5
  loot:
    gold: {min: 10, max: 20}
