# For an Event node, once the expedition has had its story events.

- id: honor_box
  name: Honor Box
  pools: trail
  weight: 35
  effects:
    - supplies: 1
    - receipt: >-
        ROADSIDE STALL: {shuffle: tins, and a box for the money. the town is gone. {who} paid.|the sign says back in
        five minutes. a tree has grown through it. {who} left a coin.|one jar left, and nobody for miles. {who} counted
        out {who.their} own change.}

- id: asking_the_way
  name: Asking the Way
  pools: trail
  weight: 35
  effects:
    - receipt: >-
        CONTACT: {shuffle: two scouts asked {who} for directions. everyone realized at once.|{who} held a gate for two
        strangers, and then saw the badges.|{who} chose a bush for {who.their} own purposes. it was taken.|the squad has
        been following two scouts, who were following the squad.}
    - ambush: scout_pair

- id: lens_obstructed
  name: Lens Obstructed
  pools: trail
  weight: 30
  effects:
    - give_passive: {passive: high_morale, who: squad}
    - receipt: >-
        CAMERA 4410 DOWN: {shuffle: a wren has built in it. the squad went by on tiptoe.|the eggs have hatched. we have
        eleven hours of the inside of a beak.|a repair was ordered. someone in the squad has moved the ladder.}
