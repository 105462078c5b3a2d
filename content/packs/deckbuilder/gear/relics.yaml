- id: spare_wick
  name: Spare Wick
  slot: relic
  rarity: common
  triggers:
    - when: fight_start
      effects:
        - apply: {status: wick, stacks: 1, target: self}
  flavor: Kept in the hatband, where the rain cannot find it.

- id: tin_whistle
  name: Tin Whistle
  slot: relic
  rarity: common
  triggers:
    - when: shuffled
      effects:
        - armor: 5
  flavor: One note, and every shutter on the street comes down.

- id: flask_of_tea
  name: Flask of Tea
  slot: relic
  rarity: common
  triggers:
    - when: fight_end
      effects:
        - heal: 5
  flavor: Never hot, and never empty.

- id: deep_pockets
  name: Deep Pockets
  slot: relic
  rarity: common
  modifiers:
    - {adjust: draw_per_turn, add: 2, if: self.turn == 1}
  flavor: The tailor asked no questions.

- id: sooty_gloves
  name: Sooty Gloves
  slot: relic
  rarity: rare
  triggers:
    - when: card_drawn
      if: card.type.burden
      limit: {per: turn}
      effects:
        - draw: 1
  flavor: They were white when your mother wore them.

- id: lucky_match
  name: Lucky Match
  slot: relic
  rarity: rare
  triggers:
    - when: fight_start
      effects:
        - upgrade_cards:
            cards: {from: deck, pick: random, count: 2}
  flavor: Struck a hundred times, and no shorter.

- id: glass_charm
  name: Glass Charm
  slot: relic
  rarity: rare
  triggers:
    - when: fight_start
      effects:
        - apply: {status: ward, stacks: 1, target: self}
  flavor: Ground from the first lamp that you broke.

- id: town_clock_key
  name: Town Clock Key
  slot: relic
  rarity: epic
  triggers:
    - when: round_end
      every: 2
      effects:
        - apply: {status: might, stacks: 1, target: self}
  flavor: The hours are on your side, for once.
