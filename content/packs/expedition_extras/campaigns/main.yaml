id: main
patch: true
company:
  empty_places: when(flags.short_handed, 1)
expedition:
  loot_percent: 100 + when(flags.stronger_enemies, 50) + when(lean == -1, 20)
