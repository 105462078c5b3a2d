# Tiers. Damage moves by whole points, because a percentage of a small hit is mostly lost to rounding.

- id: green_troops
  name: Green Troops
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 80}
    - {adjust: damage_dealt, add: -1, from: attack}
  notes: For Easy. Both numbers are choices.

- id: seasoned_troops
  name: Seasoned Troops
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 120}
    - {adjust: damage_dealt, add: 1, from: attack}
  notes: For Hard. Both numbers are choices.

- id: picked_troops
  name: Picked Troops
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 140}
    - {adjust: damage_dealt, add: 2, from: attack}
  notes: For Extreme. Both numbers are choices.

# The modifier Stronger Enemies

- id: well_supplied
  name: Well Supplied
  holder: enemy
  modifiers:
    - {adjust: max_hp, percent: 115}
    - {adjust: starting_armor, add: 3}
  notes: Both numbers are choices.

# Dynamic difficulty and safety nets. A passive cannot be hidden, so their names do not say why they came.

- id: long_shift
  name: Long Shift
  holder: enemy
  modifiers:
    - {adjust: damage_dealt, percent: 90, if: round / 2 * 2 == round}
  text: In every second round, it deals {modifiers[0].percent}% of its damage.
  notes: >-
    Rounding down makes the cut 10% to 20% of a hit of 5 or more. Every second round brings that to the 5% to 10% that
    is meant, and is a choice.

- id: field_dressing
  name: Field Dressing
  triggers:
    - when: fight_end
      effects:
        - heal: self.max_hp / 10
  notes: The tenth is a choice.

- id: scenting_blood
  name: Scenting Blood
  holder: enemy
  modifiers:
    - {adjust: damage_dealt, add: 1, from: attack, if: target.hp_percent < 50}
  notes: It stands in for smarter enemies and fiercer squads, as no rule changes moves. Both numbers are choices.

- id: instinct
  name: Instinct
  triggers:
    - when: turn_start
      if: self.hp_percent < 30
      effects:
        - chance:
            percent: 25
            effects:
              - move_cards:
                  cards: {from: draw_pile, where: card.tag.armor_plan or card.tag.sustain, pick: top}
                  to: draw_top
  text: Below 30% HP, you are a little likelier to draw a card that protects or heals.
  notes: The 30%, the 25% and what counts as a good card are choices.
