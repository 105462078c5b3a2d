# What the campaign carries into a fight.

# Held by enemies

- id: entrenched
  name: Entrenched
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 115}
    - {adjust: starting_armor, add: 2}
  notes: For a contract whose hook has been left to reach level 2. Both numbers are choices.

- id: regrouped
  name: Regrouped
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 110}
    - {adjust: damage_dealt, percent: 110}
  notes: The price of a quick rest. It rounds down, so a hit of less than 10 gains nothing by itself.

- id: dug_in
  name: Dug In
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 120}
    - {adjust: damage_dealt, percent: 120}
  notes: The price of a full rest.

# Held by teammates

- id: high_morale
  name: High Morale
  modifiers:
    - {adjust: stamina_per_turn, add: 1, if: self.turn == 1}

- id: assist
  name: Assist
  triggers:
    - when: attack_made
      of: allies
      effects:
        - chance:
            percent: 25
            effects:
              - damage: {amount: 2, target: random_enemy}
  notes: For a teammate who has set out with a friend. Both numbers are choices.

- id: linked
  name: Linked
  triggers:
    - when: hit_taken
      of: allies
      if: event.amount > 0
      limit: {per: round}
      effects:
        - armor: {amount: 2, target: target}
  notes: For a teammate who has set out with a close friend. The 2 Armor is a choice.

- id: friction
  name: Friction
  modifiers:
    - {adjust: damage_dealt, add: -1, from: attack, if: self.turn <= 2}
  notes: For a teammate who has set out with someone they resent. Both numbers are choices.

- id: guarding_a_wound
  name: Guarding a Wound
  modifiers:
    - {adjust: stamina_per_turn, add: -1, if: self.turn == 1}

- id: unfit_for_duty
  name: Unfit for Duty
  triggers:
    - when: fight_start
      effects:
        - apply: {status: weakened, stacks: 1, target: self}

- id: distracted
  name: Distracted
  modifiers:
    - {adjust: draw_per_turn, add: -1, if: self.turn == 1}

- id: short_issue
  name: Short Issue
  modifiers:
    - {adjust: items_per_turn, set: 0, if: self.items <= 1}
  text: You cannot use your last item.
  notes: Locking the last item is how one teammate sets out a consumable short. That is a choice.
