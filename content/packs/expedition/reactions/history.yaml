# How history tags clear, so that each teammate carries only a few. Services and contracts clear others.

- id: grief_fades
  when: returned
  if: who.has.grief and who.stress == 0 and who.new_injury == 0
  effects:
    - untag: grief
    - receipt: >-
        OBSERVED: {shuffle: {who} laughed at something on the way home.|{who} asked what was for supper, and waited for
        the answer.|{who} was humming, until {who.they} noticed.}
  notes: One calm, unhurt return is a choice.

- id: medical_debt_is_settled
  when: arrival
  if: gold_debt == 0
  effects:
    - untag: {tag: medical_debt, who: party}

- id: blood_debt_is_settled
  when: arrival
  if: blood_debt == 0
  effects:
    - untag: {tag: blood_debt, who: party}

- id: grudges_fade
  when: returned
  if: who.hooks.trust_drop + who.hooks.bond_fracture + who.hooks.loot_dispute == 0 and who.stress == 0
  effects:
    - chance:
        percent: 25
        then:
          - untag: left_me
          - untag: stole_credit
          - untag: denied_relief
          - untag: split_loot
  notes: The 25% is a choice.

- id: memories_fade
  when: mission_won
  if: mission == 6 or mission == 11
  effects:
    - untag: {tag: saved_me, who: party}
    - untag: {tag: took_hit_for_me, who: party}
    - untag: {tag: witnessed_mercy, who: party}
    - untag: {tag: witnessed_cruelty, who: party}
  notes: That these last until the next act begins is a choice.

- id: a_new_day
  when: arrival
  effects:
    - untag: stood_down
