# A turn has 2 AP, and an attack needs only one. `ap > 1` keeps that one back.

- id: aggressive
  name: Aggressive
  aim: weakest
  priorities:
    - do: attack

- id: defensive
  name: Defensive
  aim: nearest
  priorities:
    - {if: hp_percent < 50 and ap > 1, do: shelter}
    - {if: ap > 1, do: regroup}
    - {if: hp_percent < 25 and allies > 0, do: defend}

- id: tactical
  name: Tactical
  aim: easiest
  priorities:
    - {if: ally_hp_percent < 40 and ap > 1, do: heal}
    - {if: ap > 1, do: throw}
    - {if: rounds == 1 and ap > 1, do: overwatch}
    - {if: ap > 1, do: keep_distance}

- id: cowardly
  name: Cowardly
  aim: weakest
  priorities:
    - {if: hp_percent < 40, do: flee}

- id: frenzied
  name: Frenzied
  aim: random
