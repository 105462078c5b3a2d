format: 1
id: deckbuilder
name: Lamplighter
version: 1.0.0
ruleset: expedition
set_code: LAMP
description: A small deckbuilder to start your own from. One hero draws a fresh hand each turn, against eight enemies.

# The game's own words. Cards of a type other than attack, skill and power set off no rule that asks for those.
choices:
  cards.type:
    attack: Counts as an attack for statuses and relics.
    skill: Anything else that happens at once.
    power: Sets up a rule for the rest of the fight.
    burden: Junk that an enemy puts in your deck.
  cards.rarity:
    starter: In the first deck.
    common: Found often.
    uncommon: Found now and then.
    rare: Found seldom.
    junk: Never found. An enemy puts it in your deck.
  gear.slot:
    relic: Something carried for luck.

# Fields that only the game reads. They have a place in forms, sheets and the bundle.
fields:
  cards:
    vfx: {type: string, enum: [none, slash, glow, smoke], default: none, description: The animation that plays with it.}
    sfx: {type: string, description: The name of its sound.}
  enemies:
    sfx: {type: string, description: The name of the sound that it enters with.}

words: [Lamplighter, Snuffer]
