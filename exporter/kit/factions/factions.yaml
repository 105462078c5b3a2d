# Player units. Only the caster has abilities.

- {id: tester, name: Tester, hp: 60, speed: 5, starter_deck: plain}
- {id: caster, name: Caster, hp: 45, armor: 3, speed: 4, starter_deck: resources}
