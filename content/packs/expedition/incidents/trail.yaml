# For an Event node, once the expedition has had its story events.

- id: honor_box
  name: Honor Box
  pools: trail
  weight: 35
  effects:
    - supplies: 1
    - receipt: "ROADSIDE STALL: tins, and a box for the money. the town is gone. {who} paid."

- id: asking_the_way
  name: Asking the Way
  pools: trail
  weight: 35
  effects:
    - receipt: "CONTACT: two scouts asked {who} for directions. everyone realized at once."
    - ambush: scout_pair

- id: lens_obstructed
  name: Lens Obstructed
  pools: trail
  weight: 30
  effects:
    - give_passive: {passive: high_morale, who: squad}
    - receipt: "CAMERA 4410 DOWN: a wren has built in it. the squad went by on tiptoe."
