- id: crimson_surge
  name: Crimson Surge
  faction: eclipse
  cost: 3
  effects:
    # Two grants, because the Speed outlasts the attack.
    - grant:
        turns: 0
        until: attack_made
        modifiers:
          - {adjust: damage_dealt, add: 6, from: attack}
        triggers:
          - when: attack_made
            effects:
              - apply: {status: bleeding, stacks: 2}
    - grant:
        turns: 0
        modifiers:
          - {adjust: speed, add: 1}
  use_if: target.bleeding >= 1 and self.stamina >= 1 and self.attacks_in_hand > 0
  flavor: Four frames are missing from the recording.
  notes: The 6 damage joins every hit. Applying the Bleeding once, after the attack, is a choice.

- id: reapers_mark
  name: Reaper's Mark
  faction: eclipse
  cost: 7
  effects:
    - damage: 12
    - if: this.kills > 0
      then:
        - heal: 8
        - mana: 2
      else:
        - apply: {status: bleeding, stacks: 4}
  use_if: target.hp < 8 and self.attacks_in_hand > 0
  flavor: The certificate was signed that morning.

- id: blood_frenzy
  name: Blood Frenzy
  faction: eclipse
  cost: 10
  unlock_level: 15
  uses: 1
  effects:
    - apply: {status: enraged, stacks: 3, target: self}
    - grant:
        turns: 0
        modifiers:
          - {adjust: card_cost, percent: 0, if: card.attack}  # not `set`, so that a tax's `min` still holds
    - draw: 2
  text: >-
    Gain Enraged {effects[0].apply.stacks}. This turn, your Attacks cost 0 Stamina. Draw {effects[2].draw} cards. Once
    per fight.
  use_if: self.attacks_in_hand >= 2
  flavor: Subject no longer answers to the recall word.
  notes: That the scripted policy waits for two Attacks in hand is a choice.
