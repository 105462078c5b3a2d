# What enemies hold on an expedition. Duels, which have their own targets, are left as they are.

- id: seasoned
  name: Seasoned
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 345, if: act == 1}
    - {adjust: max_hp, percent: 280, if: act == 2}
    - {adjust: max_hp, percent: 190, if: act == 3}
    - {adjust: damage_dealt, add: 1, from: attack, if: act <= 2}
  notes: >-
    A squad with built decks and gear ends most fights in a round or two. With the act's own share, this is about three
    times the HP throughout.

- id: hardened
  name: Hardened
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 160}
  notes: It stands in for Seasoned in the last mission, whose boss is hard enough, and for a company that is losing.
