- id: main
  patch: true
  set:
    expedition.loot_percent: 27
  notes: With all of the enemies' gold, the missions pay twice what is planned.
