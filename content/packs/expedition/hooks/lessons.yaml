# What the latest expedition fought. Each steers the next board and shop, and lapses once the squad has fought
# something else. How many enemies it takes is a choice.

- id: armor_dependence
  name: Armor Dependence
  description: The squad has been blunting itself on AEGIS plate.
  raised:
    - {when: homecoming, if: fought.aegis >= 4}
  resolved_if: fought.aegis < 4
  line: >-
    ANALYSIS: {shuffle: most of the squad's effort went into the enemy's clothing.|the enemy's plate is now very well
    polished.}
  shop_tags: [armor_break, armor_pierce]
  risk_tag: high_defense

- id: injury_risk
  name: Injury Risk
  description: Assassins have had a close look at the squad.
  raised:
    - {when: homecoming, if: faced.assassin >= 1}
  resolved_if: faced.assassin == 0
  line: >-
    ANALYSIS: {shuffle: someone took measurements of the squad. not for uniforms.|the squad's collars have all been
    nicked in the same place.}
  shop_tags: [execute_safety, sustain]
  risk_tag: injury_risk

- id: cleanse_required
  name: Cleanse Required
  description: The squad has come home full of SPECTER's doses.
  raised:
    - {when: homecoming, if: fought.specter >= 4}
  resolved_if: fought.specter < 4
  line: >-
    ANALYSIS: {shuffle: the squad's laundry has killed the hub's only plant.|the mosquitoes that bit the squad have been
    swept up.}
  shop_tags: [cleanse]
  risk_tag: debuff_risk
