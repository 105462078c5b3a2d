# Traits that punish the squad's attacks, its wounds or its pace.

- id: execute
  name: Execute
  risk_score: 7
  modifiers:
    - {adjust: damage_dealt, percent: 150, if: target.hp_percent < 30}
  triggers:
    # Only the loss that crosses the line counts.
    - when: hp_lost
      of: enemies
      if: target.hp_percent < 30 and (target.hp + event.amount) * 100 >= target.max_hp * 30
      effects:
        - grant:
            turns: 0
            modifiers:
              - {adjust: speed, add: 1}
  text: >-
    Its hits deal {modifiers[0].percent}% damage to units below 30% HP. When one of your units drops below that line,
    the boss has +{triggers[0].effects[0].grant.modifiers[0].add} Speed for the turn.
  telegraph: A Finisher mark hangs over anyone under 30% HP, and lethal intents are flagged.
  signals:
    - {name: Finisher, if: target.hp_percent < 30}
  counter_tags: [execute_safety, sustain, armor_break, tempo]
  risk_tags: [lethal_threshold, punish_low_hp]
  overlaps: [executioner]
  result_hooks:
    retreat: [injury_minor]
    defeat: [injury_major]
  receipt_lines:
    preview: "SCAN: {boss} is reading the squad's vitals too."
    win: "SENTENCE STAYED: the prepared certificates are back on file."
    retreat: "SQUAD RECALLED: one stretcher requested at the gate."
    defeat: "SIGNAL LOST: vitals dipped. subject noticed."
  notes: The turn order is fixed at set-up, so the extra Speed matters only to rules that read Speed.

- id: counterattack
  name: Counterattack
  risk_score: 6
  triggers:
    - when: hit_taken
      from: attack
      if: event.amount > 0
      limit: {per: round}
      effects:
        - lose_hp: {amount: 5 + act, target: target}
  telegraph: Counter Ready lights as each round opens, and goes dark once it has fired.
  signals:
    - {name: Counter Ready, trigger: 1}
  counter_tags: [skill_openers, armor_plan, sustain, debuff_plan]
  risk_tags: [punish_aggro, sequencing_test]
  overlaps: [counterstance]
  result_hooks:
    retreat: [bond_fracture]
    defeat: [injury_major, bond_fracture]
  receipt_lines:
    preview: "SCAN: {boss} is waiting for someone to go first."
    win: "REFLEX ABSENT: subject prodded twice to be sure."
    retreat: "SQUAD RECALLED: no one would volunteer for the opening blow."
    defeat: "SIGNAL LOST: every blow sent was returned to its sender."
  notes: >-
    Two choices: the trait's rank is the number of the act, and a hit that costs the boss no HP draws no counter.

- id: tempo_tax
  name: Tempo Tax
  risk_score: 8
  modifiers:
    - {adjust: card_cost, add: 1, min: 1, of: enemies, if: target.cards_played == 0}
  triggers:
    # The audit: for one round, the second card is taxed too.
    - when: turn_start
      every: 3
      effects:
        - grant:
            turns: 1
            modifiers:
              - {adjust: card_cost, add: 1, of: enemies, if: target.cards_played == 1}
  text: >-
    Each of your units pays {modifiers[0].add} more Stamina for its first card each turn. Every {triggers[0].every}
    turns, the boss taxes the second card too, until its next turn ends.
  telegraph: Tax Active is stamped on each of your turns. Audit Pending gives a turn's notice.
  signals:
    - {name: Tax Active, if: target.acting and target.cards_played == 0}
    - {name: Audit Pending, trigger: 1}
    # After the boss's turns 3, 6, 9 and so on.
    - name: Second Card Taxed
      if: target.acting and target.cards_played < 2 and self.turn > 0 and self.turn / 3 * 3 == self.turn
  counter_tags: [cost_control, tempo, high_value_cards, stamina_engine]
  risk_tags: [resource_denial, slow_start]
  overlaps: [hexed]
  result_hooks:
    retreat: [vow_broken]
    defeat: [injury_major, debt_pressure]
  receipt_lines:
    preview: "SCAN: movement near {boss} is metered. expect a surcharge."
    win: "ACCOUNT CLOSED: squad clocks agree with ours again."
    retreat: "SQUAD RECALLED: a promise was made. it is now in arrears."
    defeat: "SIGNAL LOST: the unpaid balance passes to the survivors."
  notes: >-
    That each unit of a squad pays the tax is a choice. So is the warning about the second card.

- id: stun
  name: Stun
  risk_score: 7
  triggers:
    # Stunning Blow.
    - when: turn_start
      every: 3
      effects:
        - apply: stunned
  telegraph: Stun Charging gives one turn's notice of each Stunning Blow.
  signals:
    - {name: Stun Charging, trigger: 1}
  counter_tags: [cleanse, stamina_engine, hand_size, tempo]
  risk_tags: [control_loss, turn_disruption]
  result_hooks:
    retreat: [stress_spike]
    defeat: [injury_major, stress_spike]
  receipt_lines:
    preview: "SCAN: witnesses of {boss} report missing seconds."
    win: "TIMELINE INTACT: all rounds accounted for. total: {rounds}."
    retreat: "SQUAD RECALLED: members cannot say who gave the order."
    defeat: "SIGNAL LOST: orders were received. no one moved."
  notes: >-
    Two choices: Stunning Blow comes on top of the boss's move, and it lands on the first opponent in reach.
