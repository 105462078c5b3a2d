# Traits that make a boss hard to bring down.

- id: armor_wall
  name: Armor Wall
  risk_score: 7
  modifiers:
    - {adjust: starting_armor, add: 12}
    - {adjust: armor_cap, set: 40}
  triggers:
    - when: turn_start
      if: self.armor < 6
      effects:
        - armor: 6
  telegraph: Plating Seals pulses while its Armor is low enough to be restored next turn.
  signals:
    - {name: Plating Seals, if: self.armor < 6}
  counter_tags: [armor_break, armor_pierce, multi_hit, debuff_plan]
  risk_tags: [high_defense, attrition_fight]
  overlaps: [reinforced]
  result_hooks:
    retreat: [low_supplies]
    defeat: [injury_major, low_supplies]
  receipt_lines:
    preview: "SCAN: {boss} is sealed in plate. the seams close by themselves."
    win: "HULL OPENED: contents of {boss} sent for study."
    retreat: "SQUAD RECALLED: stores spent. surface scratches only."
    defeat: "SIGNAL LOST: last audio is metal on metal."

- id: shielder
  name: Shielder
  risk_score: 7
  triggers:
    - when: fight_start
      effects:
        - apply: {status: barrier, stacks: 10, target: self}
    - when: status_ended
      status: barrier
      limit: {per: fight}
      effects:
        - apply: {status: enraged, stacks: 2, target: self}
        - count: {counter: barrier_cooldown, set: 2}
    - when: turn_start
      if: self.barrier_cooldown > 0
      effects:
        - count: {counter: barrier_cooldown, add: -1}
        - if: self.barrier_cooldown == 0
          then:
            - apply: {status: barrier, stacks: 6, target: self}
  text: >-
    Starts with Barrier {triggers[0].effects[0].apply.stacks}. The first time that breaks, it gains Enraged
    {triggers[1].effects[0].apply.stacks}, then Barrier {triggers[2].effects[1].then[0].apply.stacks} at the start of
    its second turn after.
  telegraph: A ring around the boss tracks its Barrier, and reads Barrier Re-forming once broken.
  signals:
    - {name: Rages If Barrier Breaks, trigger: 2, if: self.barrier > 0}
    - {name: Barrier Re-forming, if: self.barrier_cooldown > 0}
  counter_tags: [multi_hit, armor_pierce, burst, weakened_plan]
  risk_tags: [anti_burst, two_layer_defense]
  result_hooks:
    retreat: [low_supplies]
    defeat: [injury_major, low_supplies]
  receipt_lines:
    preview:
      - "SCAN: a field stands between the squad and {boss}."
      - "ADVISORY: subject reacts badly to being touched."
    win: "FIELD DOWN: the emitter was found under the skin."
    retreat: "SQUAD RECALLED: one layer peeled. another was waiting."
    defeat: "SIGNAL LOST: {boss} shows no sign of contact."
  notes: >-
    Enraged stacks are turns, so 2 turns of it is 2 stacks. The boss spends one whole turn without Barrier, and
    regains it as the next begins: that timing is a choice. So is warning of the rage.

- id: endurance
  name: Endurance
  risk_score: 9
  triggers:
    # At 75%, 50% and 25% HP.
    - when: hp_lost
      if: self.hp * 4 <= self.max_hp * 3
      limit: {per: fight}
      effects:
        - use: {template: breakpoint, with: {plating: 8}}
    - when: hp_lost
      if: self.hp * 2 <= self.max_hp
      limit: {per: fight}
      effects:
        - use: {template: breakpoint, with: {plating: 8}}
    - when: hp_lost
      if: self.hp * 4 <= self.max_hp
      limit: {per: fight}
      effects:
        - use: {template: breakpoint, with: {plating: 8}}
  text: >-
    Once each at 75%, 50% and 25% HP, it sheds all Weakened and gains {triggers[0].effects[0].use.with.plating} Armor
    and Resolve.
  telegraph: Three notches cut its HP bar. Breakpoint Imminent lights within 5% of the next one.
  signals:
    # One hit can skip a 5% window, so this shows until the last breakpoint is spent.
    - {name: Breakpoints Ahead, trigger: 3}
    - {name: Breakpoint Imminent, trigger: 1, if: self.hp * 100 <= self.max_hp * 80}
    - {name: Breakpoint Imminent, trigger: 2, if: self.hp * 100 <= self.max_hp * 55}
    - {name: Breakpoint Imminent, trigger: 3, if: self.hp * 100 <= self.max_hp * 30}
  counter_tags: [scaling, armor_break, multi_hit, tempo]
  risk_tags: [long_fight, breakpoint_spikes]
  result_hooks:
    retreat: [debt_pressure]
    defeat: [injury_major, debt_pressure]
  receipt_lines:
    preview: "SCAN: {boss} has been declared dead three times."
    win: "DEATH CONFIRMED: round {rounds}. a second opinion is on order."
    retreat: "SQUAD RECALLED: the hours will be billed to your account."
    defeat: "SIGNAL LOST: subject still upright. recovery costs are yours."
  notes: >-
    That one blow can set off several breakpoints is a choice. So is the standing warning.
