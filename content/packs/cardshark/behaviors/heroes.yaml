# How `scripted` plays the party.

- id: guardian
  name: Guardian
  aim: strongest
  priorities:
    - {if: ally_hp_percent < 30 and ap > 1, do: heal}
    - {if: ap > 1, do: regroup}

- id: striker
  name: Striker
  aim: weakest
  priorities:
    - {if: ap > 1, do: boost}

- id: marksman
  name: Marksman
  aim: weakest
  priorities:
    - {if: enemies >= 3 and ap > 1, do: throw}
    - {if: ap > 1, do: keep_distance}

- id: medic
  name: Medic
  aim: easiest
  priorities:
    - {if: ally_hp_percent < 50, do: heal}
    - {if: ap > 1, do: boost}
