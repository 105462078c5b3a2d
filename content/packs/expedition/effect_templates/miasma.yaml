id: miasma_pulse
effects:
  - for_each:
      target: all_enemies
      effects:
        - if: target.poison > 0
          then:
            - apply: {status: poison, stacks: 1}
notes: Against a squad, feeding every poisoned enemy is a choice.
