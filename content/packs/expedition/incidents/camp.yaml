# What a full rest may bring. The weights add up to 100: 30 for a find, 40 for an ambush, 30 for morale or nothing.

- id: previous_guests
  name: Previous Guests
  pools: camp
  weight: 15
  effects:
    - supplies: 1
    - receipt: >-
        STORES FOUND: {shuffle: buried by the last squad to camp here, for the way back.|one tin, with a note that says
        "save this for me."|hung in a tree, away from animals. the precaution worked for the food.}

- id: hard_pillow
  name: Hard Pillow
  pools: camp
  weight: 15
  effects:
    - gold: 10
    - receipt: >-
        COIN FOUND: {shuffle: sewn into {who}'s blanket, by whoever was issued it before.|{who} slept badly, and in the
        morning dug up the reason.|in a boot, near {who}'s bed. there was only the one boot.}

- id: double_booking
  name: Double Booking
  pools: camp
  weight: 40
  effects:
    - receipt: >-
        CONTACT: {shuffle: this site was also recommended to the other side. we regret the overlap.|the fire was visible
        for six miles. two of the viewers have come.|the second watch was relieved by people it did not know.|another
        party has this site from midnight, and is early.}
    - ambush: scout_pair

- id: second_verse
  name: Second Verse
  pools: camp
  weight: 15
  effects:
    - give_passive: {passive: high_morale, who: squad}
    - receipt: "SINGING DETECTED: the company anthem. these are not the words."

- id: nothing_to_report
  name: Nothing to Report
  pools: camp
  weight: 15
  effects:
    - receipt: "NO INCIDENT: {who}'s blanket slipped at 03:10. we could do nothing. {other} got it."
