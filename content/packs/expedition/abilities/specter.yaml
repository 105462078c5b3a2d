- id: withering_curse
  name: Withering Curse
  faction: specter
  cost: 3
  effects:
    - apply: {status: weakened, stacks: 3}
    - discard: {amount: 1, target: target}
    - apply: poison
  use_if: target.weakened == 0 and self.turn >= 2
  flavor: It begins with forgetting what the hands were for.
  notes: Letting the target pick its discard is a choice.

- id: plague_mastery
  name: Plague Mastery
  faction: specter
  cost: 7
  effects:
    - double: {of: poison, target: all_enemies}
    - damage: {amount: target.poison, target: all_enemies}
    - apply: {status: weakened, stacks: 2, target: all_enemies}
  use_if: target.poison >= 4 and target.hp > 6
  flavor: Every sample in the ward turned at the same minute.
  notes: That the damage is a hit, which Armor blocks, is a choice.

- id: soul_harvest
  name: Soul Harvest
  faction: specter
  cost: 10
  unlock_level: 15
  uses: 1
  effects:
    - apply: {status: poison, stacks: 10, target: all_enemies}
    - grant:
        turns: 3
        triggers:
          - when: tick
            of: enemies
            if: target.poison > 0
            effects:
              - heal: 2
  use_if: target.poison <= 6
  flavor: Their charts fall. One chart rises.
  notes: >-
    These are choices: only ticks count as Poison damage, and the scripted policy holds back when the target has
    more than 6 Poison.
