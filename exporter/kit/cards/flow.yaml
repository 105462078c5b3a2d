# Chance, conditions, loops, counters, and what a fight hands on to a campaign.

- id: gamble
  name: Gamble
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - repeat:
        times: 6
        effects:
          - chance:
              percent: 50
              effects:
                - damage: 1
          - one_of:
              - weight: 2
                effects:
                  - armor: 1
              - weight: 3
                effects:
                  - use: {template: note, with: {amount: 1}}

- id: sure_thing
  name: Sure Thing
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - chance:
        percent: 100
        effects:
          - damage: 2

- id: branch
  name: Branch
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - count: {counter: charge, set: 4}
    - repeat:
        times: 3
        effects:
          - count: {counter: charge, add: -1}
          - if: self.charge >= 2 and not target.hp < 10
            then:
              - damage: self.charge
            else:
              - use: {template: note, with: {amount: "max(self.charge, 7 / 2) + when(round == 1, 10)"}}

- id: survey
  name: Survey
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - for_each:
        target: all_enemies
        effects:
          - damage: target.hp / 10 + count(self.hand, card.skill)

- id: aftermath
  name: Aftermath
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - stress: 3
    - use: {template: note, with: {amount: self.stress}}
    - lose_supplies: 2
    - raise_hook: alarm
