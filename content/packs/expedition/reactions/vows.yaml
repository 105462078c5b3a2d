# A vow is made to the whole roster, and the whole roster judges it.

- id: vow_is_made
  when: vow_made
  effects:
    - receipt: >-
        VOW FILED: {shuffle: {vow}. a copy has been kept.|{vow}. odds are now being offered.|{vow}. six witnesses, and
        us.}

- id: vow_is_kept
  when: vow_kept
  effects:
    - change: {meter: trust, by: 2, who: party}
    - tag: {tag: kept_promise, who: party}
    - untag: {tag: broke_vow, who: party}
    - resolve_hook: vow_created
    - receipt: >-
        VOW KEPT: {shuffle: {vow}. this outcome was not forecast.|{vow}. we have checked twice.|{vow}. the notice that
        we had prepared will keep.}

- id: vow_is_broken
  when: vow_broken
  effects:
    - change: {meter: trust, by: -3, who: party}
    - change: {meter: stress, by: 1, who: party}
    - tag: {tag: broke_vow, who: party}
    - untag: {tag: kept_promise, who: party}
    - resolve_hook: vow_created
    - receipt: "VOW BROKEN: {vow}. the original recording is available on request."
  notes: The 1 stress is a choice.

- id: vow_against_retreat
  when: retreat
  if: vows.no_retreat
  effects:
    - break_vow: no_retreat

- id: vows_outlast_the_act
  when: mission_won
  if: mission == 6 or mission == 11 or mission == 16
  effects:
    - keep_vow: no_sacrifice
    - keep_vow: share_loot
    - keep_vow: no_retreat
  notes: That a vow runs to the end of its act is a choice.
