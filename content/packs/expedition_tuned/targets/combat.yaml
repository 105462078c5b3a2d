# Met in this layer, so a miss fails `balance`.

- {id: aegis_scout_length, patch: true, known_miss: null}
- {id: eclipse_scout_wins, patch: true, known_miss: null}
- {id: specter_scout_wins, patch: true, known_miss: null}
- {id: specter_scout_length, patch: true, known_miss: null}
- {id: aegis_beats_eclipse, patch: true, known_miss: null}
- {id: eclipse_beats_specter, patch: true, known_miss: null}
- {id: specter_beats_aegis, patch: true, known_miss: null}
- {id: aegis_mirror_ends, patch: true, known_miss: null}

# Still missed.

- id: aegis_scout_wins
  patch: true
  known_miss: Armor stops the Scout, unless its Pierce ignores more than 20 of it.

- id: eclipse_scout_length
  patch: true
  known_miss: ECLIPSE kills over twice as fast as AEGIS, so no Scout lasts 5 to 8 rounds against both.

- id: seven_mana
  patch: true
  known_miss: The duel is over in about two rounds, so 7 Mana comes early or not at all.
