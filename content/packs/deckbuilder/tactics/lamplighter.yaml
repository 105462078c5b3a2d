# How the `scripted` policy plays cards. It takes the first rule that finds a card.

- id: lamplighter
  rules:
    # Finish an enemy off.
    - where: card.damage >= target.hp + target.armor
      best: -card.cost_now
    # Powers pay back more, the sooner they come.
    - where: card.power
    - where: card.cost_now == 0 and card.cost == 0 and not card.is.pole_sweep
    # Meet a blow that has been announced.
    - if: target.attacking and self.armor < 5
      where: card.armor > 0
      best: card.armor
    # The most damage for the Energy, and then whatever is left.
    - best: ["card.damage * 12 / max(card.cost_now, 1)", card.armor]
  # Cards that score below 0 are worth being rid of.
  keep: card.damage + card.armor + when(not card.rarity.starter, 4) - 6
