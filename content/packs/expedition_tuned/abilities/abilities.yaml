- id: bulwark
  patch: true
  set:
    cost: 4
  notes: At 3 Mana, AEGIS beats ECLIPSE 81% of the time. One more brings that to 65%.

- id: plague_mastery
  patch: true
  set:
    cost: 8
  notes: >-
    Poison doubles later. SPECTER's wins over AEGIS fall from 73% to 66%, and its fight with the Scout grows from 4.8
    rounds to 5.2.
