# Form moves only once the squad is paid, so an expedition keeps one lean throughout. Every step is a choice.

- id: form_from_a_retreat
  when: retreat
  effects:
    - change: {meter: form, by: -2}

- id: form_from_a_defeat
  when: defeat
  effects:
    - change: {meter: form, by: -3}

- id: form_from_a_homecoming
  when: homecoming
  effects:
    - change: {meter: form, by: "1 - when(squad.total.new_injury >= 3, 1) - when(gold < 30 and supplies == 0, 1)"}
  notes: >-
    The 1 comes however it went, so a win is worth 1 in all, a retreat -1 and a defeat -2. Heavy injuries and empty
    stores cost 1 each.

- id: the_struggling_are_helped
  when: departure
  if: lean == -1
  effects:
    - fortify: {passive: long_shift, lasts: expedition}
    - give_passive: {passive: field_dressing, lasts: expedition}

- id: the_struggling_find_stores
  when: cache_opened
  if: lean == -1
  effects:
    - supplies: 1
  notes: The supply, and the 20% more gold in the campaign's `loot_percent`, are choices.

- id: the_cruising_are_pressed
  when: departure
  if: lean == 1
  effects:
    - fortify: {passive: scenting_blood, lasts: expedition}
