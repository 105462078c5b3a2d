# Each teammate holds it. The first one standing also applies it to the enemy, which reaches summoned units too.
- id: battle_fatigue
  name: Battle Fatigue
  modifiers:
    - {adjust: card_cost, add: 1, if: round >= 10}
    - {adjust: card_cost, add: 1, of: enemies, if: round >= 10 and self.leads}
  triggers:
    - when: turn_start
      if: round >= 15
      effects:
        - lose_hp: {amount: 1, target: self}
    - when: turn_start
      of: enemies
      if: round >= 15 and self.leads
      effects:
        - lose_hp: {amount: 1, target: target}
  text: From round 10, everyone's cards cost 1 more Stamina. From round 15, everyone loses 1 HP as their turn starts.
  notes: Counting rounds, and taking the HP at the start of a turn, are choices. Enemies' moves have no cost to raise.
