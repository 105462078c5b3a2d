# Met in this layer, so a miss fails `balance`.

- {id: aegis_scout_length, patch: true, known_miss: null}
- {id: eclipse_scout_wins, patch: true, known_miss: null}
- {id: specter_scout_wins, patch: true, known_miss: null}
- {id: specter_scout_length, patch: true, known_miss: null}
- {id: aegis_beats_eclipse, patch: true, known_miss: null}
- {id: eclipse_beats_specter, patch: true, known_miss: null}
- {id: specter_beats_aegis, patch: true, known_miss: null}
- {id: aegis_mirror_ends, patch: true, known_miss: null}
- {id: aegis_scout_wins, patch: true, known_miss: null}
- {id: eclipse_scout_length, patch: true, known_miss: null}
- {id: seven_mana, patch: true, known_miss: null}
