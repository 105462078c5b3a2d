- id: last_hand
  name: The Last Hand
  gold: 120
  members:
    - {hero: warden, slot: 3}
    - {hero: duelist, slot: 4}
    - {hero: archer, slot: 1}
    - {hero: apothecary, slot: 2}
