# Traits that bring more bodies. The fight is not won until those are down too.

- id: summoner
  name: Summoner
  risk_score: 8
  modifiers:
    - {adjust: damage_dealt, add: allies.summoned, from: attack}
  triggers:
    - when: turn_start
      every: 2
      effects:
        - summon: scout
  telegraph: The Summon Cycle counts down beside its intent, and someone arrives at zero.
  signals:
    - {name: Summons in Two Turns, if: self.turn / 2 * 2 == self.turn}
    - {name: Summons Next Turn, trigger: 1}
  counter_tags: [aoe, add_control, tempo, positioning]
  risk_tags: [add_pressure, scaling_threat]
  overlaps: [swarm]
  result_hooks:
    retreat: [stress_spike]
    defeat: [injury_major, stress_spike]
  receipt_lines:
    preview: "SCAN: {boss} is transmitting. something is replying."
    win: "CHANNEL SILENT: bodies recovered exceed bodies forecast."
    retreat: "SQUAD RECALLED: members keep counting the doors."
    defeat: "SIGNAL LOST: contacts on every bearing. none of them ours."
  notes: That the add is a Scout is a choice.

- id: swarm
  name: Swarm
  risk_score: 8
  modifiers:
    - {adjust: damage_dealt, add: self.turn, from: attack}
  triggers:
    - when: turn_start
      effects:
        - summon: swarm_token
        - if: allies.enemy.swarm_token >= 3
          then:
            - damage: {amount: 2, target: all_enemies}
  telegraph: Its tokens are tallied beside it. The third lights Swarm Critical.
  signals:
    # The third token arrives just ahead of the pulse, so the warning has to start at two.
    - {name: Swarm Pulse Next Turn, if: allies.enemy.swarm_token == 2}
    - {name: Swarm Critical, if: allies.enemy.swarm_token >= 3}
  counter_tags: [aoe, add_control, tempo, sustain]
  risk_tags: [escalation, board_flood]
  overlaps: [swarm]
  result_hooks:
    retreat: [low_supplies]
    defeat: [injury_major, low_supplies]
  receipt_lines:
    preview:
      - "SCAN: {boss} registers as one contact. correction: two."
      - "ADVISORY: the small ones burst."
    win: "COUNT AT ZERO: check all clothing before re-entry."
    retreat: "SQUAD RECALLED: packs abandoned. they were moving."
    defeat: "SIGNAL LOST: the contact counter ran out of digits."
  notes: >-
    The pulse's 2 damage is a choice, and so is its coming on top of the boss's move. The warning at two tokens is a
    choice too.
