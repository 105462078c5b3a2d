- id: scout
  patch: true
  set:
    hp: 105
    damage: 8
    moves[0].effects[0].damage.amount: 8
    moves[1].effects[0].damage.amount: 16
    moves[1].effects[0].damage.pierce: 7
    priorities[0].if: self.hp_percent < 30
    modifiers:
      - {adjust: max_hp, percent: 20, if: enemies.count > 1}
      - {adjust: damage_dealt, percent: 60, from: attack, if: enemies.count > 1}
  notes: >-
    With 12 HP the Scout falls in about a round; with 105 it lasts 7.7 against AEGIS and 5.2 against SPECTER. Harder hits
    and a later retreat cut ECLIPSE's wins from 100% to 78%, and SPECTER's from 100% to 74%.
    Those numbers are for a duel, so against a squad it has a fifth of the HP and three fifths of the damage.
