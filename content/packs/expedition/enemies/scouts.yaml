- id: scout
  name: Scout
  hp: 12
  speed: 3
  damage: 5
  moves:
    - id: slash
      name: Slash
      weight: 70
      basic: true
      effects:
        - damage: 5
    - id: pierce
      name: Pierce
      weight: 20
      effects:
        - damage: {amount: 4, pierce: 3}
    - id: retreat
      name: Retreat
      weight: 10
      effects:
        - armor: 2
        - move_to: back
  priorities:
    - {if: self.hp_percent < 50, move: retreat}
    - {if: target.armor > 5, move: pierce}
  loot:
    gold: {min: 10, max: 15}
    drops:
      - {kind: card, rarity: common, percent: 5}
  flavor: Paid to count you. Not paid enough to stay.

# The same body with a hand of cards: up to three plays a turn, and nothing announced.
- id: scout_duelist
  name: Scout Duelist
  hp: 12
  speed: 3
  damage: 5
  deck: {pierce: 2, retreat: 2, slash: 4}
  cards:
    - id: slash
      type: attack
      cost: 1
      effects:
        - damage: 5
    - id: pierce
      type: attack
      cost: 1
      effects:
        - damage: {amount: 4, pierce: 3}
    - id: retreat
      type: skill
      cost: 1
      effects:
        - armor: 2
  tactics: duelist
  loot:
    gold: {min: 10, max: 15}
    drops:
      - {kind: card, rarity: common, percent: 5}
  flavor: This one has read your file.
  notes: It is built for duels, so its Retreat does not change rows. Giving it the Scout's loot is a choice.
