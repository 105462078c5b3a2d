# The draw of the medal Adapted Fighter, tied to the card that the injury picks.
- id: strained_arm
  patch: true
  text: Each fight, one random card of your deck costs {triggers[0].effects[0].grant.modifiers[0].add} more Stamina.
  set:
    triggers[0].effects[0].grant.triggers:
      - when: card_played
        if: self.adapted > 0
        effects:
          - draw: 1
