# What the rival does to the next fight. `self.leads` keeps a rule to once for the whole side.
# The weights are choices: the rival presses where a hook is open, and turns to force as the intrusion level rises.

- id: targeted_weakness
  name: Targeted Weakness
  applies_to: random_player
  weight: 2 + hook_level.rival_targets + hooks.injury_major
  triggers:
    - when: fight_start
      effects:
        - apply: {status: weakened, stacks: 2, target: self}
  flavor: One medical file was opened last night.
  notes: Weakened 2 is a choice, and so is picking the teammate at random.

- id: stolen_supplies
  name: Stolen Supplies
  applies_to: players
  weight: min(supplies, 3) + hooks.debt_pressure
  triggers:
    - when: fight_start
      if: self.leads
      effects:
        - lose_supplies: 1
        - raise_hook: low_supplies
  text: >-
    As the fight begins, your squad loses {triggers[0].effects[0].lose_supplies} supply and is marked Low Supplies.
  flavor: The seals are unbroken. The weight is wrong.
  notes: The 1 supply is a choice.

- id: false_orders
  name: False Orders
  applies_to: random_player
  weight: 2 + hooks.trust_drop + hooks.vow_broken
  triggers:
    - when: fight_start
      effects:
        - grant:
            turns: 1
            card: random_in_hand
            modifiers:
              - {adjust: can_play_card, set: 0}
  flavor: It was your voice. You did not say it.
  notes: That only one unit of a squad is misled is a choice.

- id: split_focus
  name: Split Focus
  applies_to: enemies
  weight: intrusion_level * 2 + hooks.bond_fracture
  triggers:
    - when: fight_start
      if: self.leads
      effects:
        - summon: rival_marksman
  text: >-
    A Rival Marksman joins the enemy as the fight begins.
  flavor: One more heat signature than was briefed.

- id: rigged_field
  name: Rigged Field
  applies_to: players
  weight: intrusion_level + heat / 35
  triggers:
    - when: turn_end
      effects:
        - lose_hp: 1
  flavor: The site was cleared. Then it was visited.
  notes: A hazard that costs each unit 1 HP a turn is a choice.

- id: bounty_tag
  name: Bounty Tag
  applies_to: random_player
  weight: hate + hooks.rival_heat_spike * 2
  triggers:
    - when: fight_start
      effects:
        - apply: {status: marked, target: self}
    - when: downed
      effects:
        - raise_hook: rival_targets
  flavor: The asking price is flattering.
  notes: Which hook it raises is a choice, and so is the bounty's outlasting a cleanse.

- id: panic_spike
  name: Panic Spike
  applies_to: random_player
  weight: 2 + hooks.stress_spike + hooks.grief_active
  triggers:
    - when: fight_start
      effects:
        - stress: 2
        - raise_hook: stress_spike
  flavor: Only one earpiece played the recording.
  notes: The 2 stress is a choice.
