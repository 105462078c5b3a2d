# Traits that answer statuses. A boss takes its ticks, and Bleeding fades by 1, before its traits run.

- id: bleed_punisher
  name: Bleed Punisher
  risk_score: 6
  triggers:
    - when: turn_start
      if: self.bleeding > 0
      effects:
        - lose_hp: {amount: self.bleeding * 2, target: target}
        - remove: {status: bleeding, target: self}
        - apply: {status: coagulate, target: self}
  telegraph: Backlash Pending stays lit for as long as the boss bleeds.
  signals:
    - {name: Backlash Pending, if: self.bleeding > 0}
  counter_tags: [burst, debuff_plan, sustain, dispel_counter]
  risk_tags: [debuff_risk, punish_misplay]
  result_hooks:
    retreat: [trust_drop]
    defeat: [injury_major, bond_fracture]
  receipt_lines:
    preview: "SCAN: cut {boss} and the wound opens on someone else."
    win: "SAMPLE TAKEN: the blood has stopped moving. keep it sealed."
    retreat: "SQUAD RECALLED: members disagree on who made the first cut."
    defeat: "SIGNAL LOST: all wounds match the squad's own blades."
  notes: >-
    It consumes the stacks left after the tick, so a single stack fades harmlessly. That the backlash lands on the
    first opponent in reach is a choice.

- id: poison_bloom
  name: Poison Bloom
  risk_score: 7
  triggers:
    - when: turn_start
      if: self.poison > 0
      effects:
        - count: {counter: bloom, set: "min(self.poison, 10)"}
        - heal: self.bloom
        - armor: self.bloom
        - remove: {status: poison, stacks: 2, target: self}
  text: >-
    At the start of its turn, it heals and gains Armor equal to its Poison (max 10), then loses
    {triggers[0].effects[3].remove.stacks} Poison.
  telegraph: The Blooming meter rises with its Poison, and pays out when its turn begins.
  signals:
    - {name: Blooming, if: self.poison > 0}
  counter_tags: [anti_heal, burst, debuff_spam, cost_control]
  risk_tags: [healing_boss, anti_dot]
  result_hooks:
    retreat: [low_supplies]
    defeat: [injury_major, low_supplies]
  receipt_lines:
    preview: "SCAN: {boss} files every known toxin under food."
    win: "GROWTH HALTED: burn the site. do not inhale."
    retreat: "SQUAD RECALLED: vials empty. subject has gained weight."
    defeat: "SIGNAL LOST: something is flowering at the last known position."
  notes: That Bloom is worked out afresh each turn, and does not build up, is a choice.

- id: dispel
  name: Dispel
  risk_score: 6
  triggers:
    - when: status_received
      harmful: true
      limit: {per: turn}
      effects:
        - if: self.weakened > 0
          then:
            - remove: {status: weakened, target: self}
          else:
            - if: self.poison > 0
              then:
                - remove: {status: poison, target: self}
              else:
                - remove: {status: bleeding, target: self}
    - when: hp_lost
      if: self.hp * 2 <= self.max_hp
      limit: {per: fight}
      effects:
        - cleanse: self
  text: >-
    Once per turn, when given a harmful status, it sheds the first of these that it has: Weakened, Poison, Bleeding.
    The first time it falls to half HP, it sheds every harmful status.
  telegraph: Ward Up glows until the turn's cleanse is spent. Purge Incoming marks half HP.
  signals:
    - {name: Ward Up, trigger: 1}
    - {name: Purge Incoming, trigger: 2, if: self.hp * 100 <= self.max_hp * 70}
  counter_tags: [raw_damage, debuff_spam, scaling, cost_control]
  risk_tags: [debuff_resist, timing_fight]
  overlaps: [cleanse_ward]
  result_hooks:
    retreat: [trust_drop]
    defeat: [injury_major, trust_drop]
  receipt_lines:
    preview: "SCAN: nothing done to {boss} stays on its record."
    win: "RECORD AMENDED: this entry, at least, is permanent."
    retreat: "SQUAD RECALLED: no effect observed. the plan is being questioned."
    defeat: "SIGNAL LOST: subject tests clean. the squad does not."
  notes: >-
    The ward takes every stack of the highest-ranked status that the boss then has, even if another one set it off.
    That is a choice. So is warning of the purge from 70% HP, which leaves room for a heavy hit.
