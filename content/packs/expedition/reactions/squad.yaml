# Stress

- id: stress_from_a_fight
  when: stressed
  effects:
    - change: {meter: stress, by: amount}

- id: stress_from_a_knockout
  when: knocked_out
  effects:
    - change: {meter: stress, by: 1}
  notes: The 1 stress, on top of the injury's, is a choice.

- id: stress_from_an_injury
  when: injured
  effects:
    - change: {meter: stress, by: amount}
  notes: One point for each tier is a choice.

- id: stress_from_a_retreat
  when: retreat
  effects:
    - change: {meter: stress, by: 2}
  notes: The 2 stress is a choice.

- id: stress_from_a_defeat
  when: defeat
  effects:
    - change: {meter: stress, by: 3}
  notes: The 3 stress is a choice.

- id: relief_from_a_win
  when: win
  effects:
    - change: {meter: stress, by: -1}
  notes: The 1 stress is a choice.

# Grief

- id: grief_from_a_scar
  when: injured
  if: amount == 3
  effects:
    - tag: grief
    - receipt: "PERMANENT: {who} has been told. {who.they} asked to hear it again."
  notes: No teammate dies on the Circuit, so it is the scarred who grieve. That is a choice.

# Trust

- id: trust_lost_to_neglect
  when: returned
  if: who.hook_level.injury_minor >= 2 or who.hook_level.injury_major >= 2 or who.hook_level.stress_spike >= 2
  effects:
    - change: {meter: trust, by: -1}
    - receipt: >-
        NOTED: {shuffle: {who} was sent out unwell again, and has started keeping count.|{who} was marked fit.
        {who.they} asked to see who had marked it.|{who} has stopped telling you where it hurts.|{who} went out unwell,
        and has cut another notch in {who.their} bunk.|{who} asked how ill one has to be. we could not find a
        figure.|{who} has saved {who.their} dressings, with the dates.}
  notes: Reading "repeatedly" as being deployed with the hook at level 2 or more is a choice.

# Bonds

- id: bond_from_a_clean_mission
  when: mission_won
  if: squad.most.new_injury == 0
  effects:
    - chance:
        percent: 20
        then:
          - change: {meter: bond, by: 1, who: squad, with: squad}
          - receipt: >-
              OBSERVED: {shuffle: the squad came back in step, and nobody was calling it.|three went out and three came
              back, passing one canteen.|the squad has a new joke. we have played it forty times and cannot find it.|the
              squad was dismissed, and went on standing there together.}
  notes: Bringing everyone home unhurt counts as each having shielded the others. That and the 20% are choices.

- id: bond_lost_to_a_preventable_injury
  when: injured
  if: amount >= 2
  effects:
    - change: {meter: bond, by: -2}
  notes: A serious or grave injury always follows a warning, so it counts as preventable. That is a choice.
