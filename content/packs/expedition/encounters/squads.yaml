# The weights are choices: the harder squad of a band grows likelier with each act.
# `step` counts the nodes done, so it is 0 at the first.

# The first node

- id: scout_pair
  name: Scout Pair
  node: combat
  if: step == 0
  weight: 4 - min(act, 3)
  enemies: [scout, scout]
  description: Two observers. Either one is enough to file a report.

- id: scout_patrol
  name: Scout Patrol
  node: combat
  if: step == 0
  weight: act
  enemies: [scout, scout, scout]
  description: Three light blades. They add up if the squad spreads its hits.

# From the fourth node, or from the third after act 1. In act 3, each teammate draws the squads that trouble their
# faction: Bleeding and Poison for AEGIS, Armor for ECLIPSE, and speed for SPECTER. The last two pairings are choices.

- id: aegis_squad
  name: AEGIS Squad
  node: combat
  if: step >= 3 or (step == 2 and act >= 2)
  weight: 3 + when(act >= 3, squad.total.faction.eclipse * 2)
  enemies: [shieldbearer, bruiser, bruiser]
  description: The Bruisers do the harm, and the shield steps in just as one is about to fall.
  notes: All three stand in front, so that Protect has attacks to take. That is a choice.

- id: eclipse_squad
  name: ECLIPSE Squad
  node: combat
  if: step >= 3 or (step == 2 and act >= 2)
  weight: 3 + when(act >= 3, squad.total.faction.aegis + squad.total.faction.specter * 2)
  enemies:
    - bloodletter
    - berserker
    - {enemy: sniper, row: back}
  description: Two open the wounds. The third waits to see who is worst off.
  notes: The rows are a choice.

- id: specter_squad
  name: SPECTER Squad
  node: combat
  if: step >= 3 or (step == 2 and act >= 2)
  weight: min(act, 3) + when(act >= 3, squad.total.faction.aegis * 2)
  enemies:
    - toxicant
    - {enemy: warlock, row: back}
    - shade
  description: The dose climbs every round, and the one who blunts your answer is hard to reach.
  notes: The rows are a choice.

# The usual fight at an Elite node: about three in five.

- id: elite_squad
  name: Elite Squad
  node: elite
  weight: 6 + act * 3
  enemies:
    - champion
    - assassin
    - {enemy: warlock, row: back}
  description: Three factions on one detail. No record says who signed for it.
  notes: The rows are a choice.

# A boss opens with two escorts, and summons more every third turn. The mission that ends an act names its own.

- id: bulwark_wave
  name: The Bulwark's Wave
  enemies: [the_bulwark, shieldbearer, bruiser]
  description: A long siege, and the garrison keeps growing.
  notes: The escorts and their rows are a choice.

- id: reaper_wave
  name: The Reaper's Wave
  enemies:
    - the_reaper
    - bloodletter
    - {enemy: sniper, row: back}
  description: Whoever has the least HP is already on the list.
  notes: The escorts and their rows are a choice.

- id: hollow_king_wave
  name: The Hollow King's Wave
  enemies:
    - the_hollow_king
    - toxicant
    - {enemy: warlock, row: back}
  description: Exposure begins at the door. Every round spent on the court is another dose.
  notes: The escorts and their rows are a choice.
