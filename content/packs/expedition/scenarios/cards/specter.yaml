# SPECTER has 25 HP. At the start of its turn, before any grant, Miasma adds 1 Poison to each poisoned enemy.

- id: card_toxin_dart
  players:
    - {faction: specter, hand: [toxin_dart]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: toxin_dart
  expect:
    - enemy.hp == 46  # 50 - 4
    - enemy.poison == 1
    - player.stamina == 2

- id: card_enfeeble
  players:
    - {faction: specter, hand: [enfeeble]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: enfeeble
  expect:
    - enemy.weakened == 2
    - player.stamina == 2

- id: card_specter_strike
  players:
    - {faction: specter, hand: [specter_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: specter_strike
  expect:
    - enemy.hp == 44  # 50 - 6
    - player.stamina == 2

- id: card_corrupt
  players:
    - {faction: specter, hand: [corrupt], draw_pile: [enfeeble, enfeeble]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: corrupt
  expect:
    - enemy.poison == 2
    - player.hand == 1
    - player.stamina == 1

- id: card_siphon_heals_from_the_poisoned
  players:
    - {faction: specter, hp: 10, hand: [siphon]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 1}}
  steps:
    - play: siphon
  expect:
    - enemy.hp == 45  # 50 - 5
    - player.hp == 13  # 10 + 3
    - player.stamina == 1

- id: card_siphon_without_poison
  players:
    - {faction: specter, hp: 10, hand: [siphon]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: siphon
  expect:
    - enemy.hp == 45  # 50 - 5
    - player.hp == 10

- id: card_weaken
  players:
    - {faction: specter, hand: [weaken]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: weaken
  expect:
    - enemy.weakened == 3
    - player.stamina == 2

- id: card_plague_touch
  players:
    - {faction: specter, hand: [plague_touch]}
  enemies:
    - {faction: eclipse, hp: 9}
  steps:
    - play: plague_touch
  expect:
    - enemy.poison == 4  # half of 9, rounded down
    - player.stamina == 1

- id: card_plague_touch_adds_at_most_six
  players:
    - {faction: specter, hand: [plague_touch]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 2}}
  steps:
    - play: plague_touch
  expect:
    - enemy.poison == 8  # 2 + min(25, 6)

- id: card_wither
  players:
    - {faction: specter, hand: [wither]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: wither
  expect:
    - enemy.weakened == 4
    - enemy.poison == 1
    - player.stamina == 1

- id: card_virulence_doubles_up_to_eight
  players:
    - {faction: specter, hand: [virulence, virulence]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 3}}
  steps:
    - {play: virulence, expect: [enemy.poison == 6]}  # 3 x 2
    - play: virulence
  expect:
    - enemy.poison == 8  # min(12, 8)
    - player.stamina == 1

- id: card_virulence_keeps_poison_above_eight
  players:
    - {faction: specter, hand: [virulence]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 10}}
  steps:
    - play: virulence
  expect:
    - enemy.poison == 10

- id: card_drain_life
  players:
    - {faction: specter, hp: 10, hand: [drain_life]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 4}}
  steps:
    - play: drain_life
  expect:
    - enemy.hp == 44  # 50 - 6
    - enemy.poison == 4
    - player.hp == 14  # 10 + 4
    - player.stamina == 1

- id: card_drain_life_without_poison
  players:
    - {faction: specter, hp: 10, hand: [drain_life]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: drain_life
  expect:
    - enemy.hp == 44  # 50 - 6
    - player.hp == 10

- id: card_miasma_cloud_lasts_five_turns
  players:
    - {faction: specter, hand: [miasma_cloud]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: miasma_cloud, expect: [enemy.poison == 0, player.stamina == 0]}
    - end_turn
    - {do: end_turn, expect: [enemy.poison == 1]}  # Miasma ran first, and found nothing to feed
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: [player.turn == 6, enemy.poison == 9]}  # 1 + 4 x 2
    - end_turn
    - end_turn
  expect:
    - enemy.poison == 10  # Miasma alone
    - enemy.hp == 25  # 50 - (1 + 3 + 5 + 7 + 9)

- id: card_miasma_cloud_follows_its_target
  players:
    - {faction: specter, hand: [miasma_cloud]}
  enemies:
    - {faction: eclipse, hp: 50}
    - {faction: eclipse, hp: 50}
  steps:
    - {play: miasma_cloud, target: enemy2}
    - end_turn
    - end_turn
    - end_turn
  expect:
    - enemy.poison == 0
    - enemy2.poison == 1

- id: card_nightmare
  players:
    - {faction: specter, hand: [nightmare, enfeeble]}
  enemies:
    - {faction: eclipse, hp: 50, hand: [strike, strike, strike]}
  steps:
    - play: nightmare
  expect:
    - enemy.weakened == 6
    - enemy.hand == 1  # 3 - 2
    - enemy.discard_pile == 2
    - player.hand == 1
    - player.stamina == 0
    - player.exhaust_pile.nightmare == 1

- id: card_sepsis
  players:
    - {faction: specter, stamina: 4, hand: [sepsis]}
  enemies:
    - {faction: eclipse, hp: 50, armor: 5}
  steps:
    - {play: sepsis, expect: [enemy.poison == 6, enemy.hp == 50, player.stamina == 0]}
    - {do: end_turn, expect: [enemy.hp == 44]}  # the tick of 6
    - {do: end_turn, expect: [enemy.hp == 37]}  # Miasma makes it 7, then Sepsis takes 7
    - end_turn
    - end_turn
  expect:
    - enemy.hp == 22  # 37 - the tick of 7 - 8 from Sepsis
    - enemy.armor == 5
    - player.hp == 25

- id: card_sepsis_follows_its_target
  players:
    - {faction: specter, stamina: 4, hand: [sepsis]}
  enemies:
    - {faction: eclipse, hp: 50}
    - {faction: eclipse, hp: 50}
  steps:
    - {play: sepsis, target: enemy2}
    - end_turn
    - end_turn
    - end_turn
  expect:
    - enemy.hp == 50
    - enemy2.hp == 37  # 50 - 6 - 7

- id: card_plague_burst
  players:
    - {faction: specter, hand: [plague_burst]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 5}}
    - {faction: eclipse, hp: 50, row: back}
  steps:
    - play: plague_burst
  expect:
    - enemy.hp == 40  # 50 - 5 x 2
    - enemy.poison == 6
    - enemy2.hp == 50
    - enemy2.poison == 1
    - player.stamina == 0

- id: card_dark_rite
  players:
    - {faction: specter, stamina: 4, hand: [dark_rite]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 3, bleeding: 2, weakened: 4, enraged: 1}}
  steps:
    - play: dark_rite
  expect:
    - enemy.poison == 6  # 3 x 2
    - enemy.bleeding == 4  # 2 x 2
    - enemy.weakened == 8  # 4 x 2
    - enemy.enraged == 1  # not one of the three
    - player.stamina == 0
    - player.exhaust_pile.dark_rite == 1

- id: card_dark_rite_keeps_to_the_status_caps
  players:
    - {faction: specter, stamina: 4, hand: [dark_rite]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 7, weakened: 6}}
  steps:
    - play: dark_rite
  expect:
    - enemy.poison == 12  # min(14, 12)
    - enemy.weakened == 10  # min(12, 10)
    - enemy.bleeding == 0
