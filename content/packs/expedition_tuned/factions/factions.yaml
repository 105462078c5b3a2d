- id: aegis
  patch: true
  set:
    hp: 39
  notes: With ECLIPSE's, this makes their duel last long enough for Mana to build up.

- id: specter
  patch: true
  set:
    speed: 6
    hp: 22
  notes: SPECTER now moves before ECLIPSE, whose Speed is 5, and has less HP to make up for it.

- id: eclipse
  patch: true
  set:
    hp: 31
  notes: With 20, AEGIS fells it in two rounds.
