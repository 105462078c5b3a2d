- id: scout
  patch: true
  set:
    hp: 78
    moves[1].effects[0].damage.amount: 3 + target.armor
    moves[1].effects[0].damage.pierce: 12
    priorities[0].if: self.hp_percent < 10
    modifiers:
      - {adjust: max_hp, percent: 25, if: enemies.count > 1}
      - {adjust: damage_dealt, percent: 60, from: attack, if: enemies.count > 1}
      - {adjust: tick_damage, percent: 40, if: enemies.count == 1}
      - {adjust: status_received, status: bleeding, set: 0, if: enemies.count == 1}
  notes: >-
    No plain Scout suits all three factions: one that lasts five rounds against Bleeding or Poison lasts ten against AEGIS, and
    never gets through its Armor. So this one shrugs off wounds, and its Pierce grows with the Armor that it meets.
    That is for a duel. Against a squad it has a quarter of the HP and three fifths of the damage.
