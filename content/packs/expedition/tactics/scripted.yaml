# How the `scripted` policy plays cards. Abilities and items carry their own `use_if`.

- id: standard
  rules:
    # Go for the kill.
    - if: target.hp <= 7
      where: card.attack
      best: card.damage
    # Stay alive.
    - if: self.hp < 10
      where: card.armor > 0
    # Keep a wound open for Bloodlust.
    - if: self.faction.eclipse and target.bleeding < 2
      where: card.applies.bleeding > 0
    # The most damage for the Stamina. A free card counts as costing a half.
    - best: card.damage * 24 / max(card.cost * 2, 1)
  keep: card.damage + card.armor + card.healing
  notes: Which cards it keeps is a choice.

- id: duelist
  rules:
    # Cover up when badly hurt.
    - if: self.hp < 6
      where: card.armor > 0
    # Against real Armor, play the lighter attack, which pierces.
    - if: target.armor >= 5
      where: card.pierce > 0
    # The most damage, then the lowest cost.
    - best: [card.damage, -card.cost]
