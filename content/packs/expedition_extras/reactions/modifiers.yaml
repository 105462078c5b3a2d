# Stronger Enemies

- id: stronger_enemies_muster
  when: departure
  if: flags.stronger_enemies
  effects:
    - fortify: {passive: well_supplied, lasts: expedition}

- id: stronger_enemies_drop_gear
  when: boss_won
  if: flags.stronger_enemies
  effects:
    - find: {kind: gear, rarity: rare}
  notes: The rare piece, and the 50% more gold in the campaign's `loot_percent`, are choices.

# Permadeath. Nothing can take a teammate off the roster, so the dead are benched at every visit.

- id: permadeath_warns
  when: departure
  if: flags.permadeath
  effects:
    - receipt: "WAIVER ON FILE: permadeath is on. assets that fall will not be reissued."

- id: permadeath_claims
  when: knocked_out
  if: flags.permadeath and not who.has.dead
  effects:
    - if: who.champion or party.count - party.total.has.dead <= 3
      then:
        - lose_max_hp: 10
      else:
        - tag: dead
        - receipt: "PROGNOSIS: {who} may finish the job, but will not see another."
  notes: >-
    The champion never leaves, and the last three are spared so that there is always a squad. They lose a tenth of
    their max HP instead, which is a choice. A rest gets anyone back up, so death waits for the expedition's end.

- id: permadeath_is_recorded
  when: returned
  if: who.has.dead
  effects:
    - change: {meter: stress, to: 0}
    - untag: grief
    - receipt: "WRITTEN OFF: {who}. the bunk is available."

- id: the_dead_stay_home
  when: arrival
  effects:
    - {if: ilse.has.dead, then: [{bench: ilse}]}
    - {if: kira.has.dead, then: [{bench: kira}]}
    - {if: marcus.has.dead, then: [{bench: marcus}]}
    - {if: oda.has.dead, then: [{bench: oda}]}
    - {if: renn.has.dead, then: [{bench: renn}]}
    - {if: tobias.has.dead, then: [{bench: tobias}]}
  notes: No moment comes for each teammate at the hub, so a layer that adds one must add a line here.
