# Each room leans toward one ending, and wears on both sides. `every: 2` is rounds 2, 4, 6 and so on.

- id: root_hollow
  name: Root Hollow
  deck: root_hollow
  auto_effects:
    - {resource: vitality, amount: -1}
    - {resource: nerve, amount: -1, every: 2}
    - {resource: structure, amount: -1, every: 2}
  flavor: The ceiling is the underside of a forest, and it is thirsty.
  notes: Its auto-effects are fixed. The other rooms are balanced around them.

- id: whispering_gallery
  name: Whispering Gallery
  deck: whispering_gallery
  auto_effects:
    - {resource: nerve, amount: -1, every: 2}
    - {resource: presence, amount: -1, every: 2}
  flavor: Everything ever said here is still going around.
  notes: It leaves Resolve alone, as an auto-effect on Resolve would suppress its deck's Erode.

- id: veil_breach
  name: Veil Breach
  deck: veil_breach
  auto_effects:
    - {resource: nerve, amount: -1}
    - {resource: veil, amount: -1, every: 2}
  flavor: The last room has three walls.

- id: living_root_sanctuary
  name: Living Root Sanctuary
  deck: living_root_sanctuary
  auto_effects:
    - {resource: vitality, amount: -1, every: 1}
    - {resource: veil, amount: -1, every: 3}
  flavor: It means well, but nothing from outside can breathe this air for long.

- id: honeyed_hollow
  name: Honeyed Hollow
  deck: honeyed_hollow
  auto_effects:
    - {resource: trust, amount: 1, every: 2}
    - {resource: structure, amount: -1, every: 2}
  flavor: No footprints lead out, and why would they?
