# Names come with no article, so that one line serves a hero and an enemy alike.

- id: miss
  moment: miss
  lines:
    - "{actor} commits to the attack. {target} has other plans."
    - "{target} ducks, and feels the wind of it."
    - "{actor} finds the exact spot where {target} used to be."
    - "The {weapon} promises much and delivers nothing. {target} breathes again."
    - "{target} twists aside with an inch to spare."

- id: marginal
  moment: marginal
  lines:
    - "{actor} slips, recovers, and clips {target} on the way up."
    - "{target} is very nearly fast enough."
    - "It is more luck than aim, but {actor} will take it."
    - "A ragged graze from the {weapon} leaves {target} hissing."
    - "{actor} catches just the edge of {target}. It counts."

- id: solid
  moment: solid
  lines:
    - "{actor} sees the opening and takes it. {target} grunts."
    - "{target} guards high. {actor} goes low."
    - "Plain, honest work with the {weapon} drives {target} back a step."
    - "{actor} waits half a breath, then hits {target} square."
    - "{target} will feel that one tomorrow, given a tomorrow."

- id: crushing
  moment: crushing
  lines:
    - "{actor} reads {target} like a marked card, and collects."
    - "The blow folds {target} in half. Everyone else winces."
    - "{target} never sees the {weapon}, only the ground coming up."
    - "{actor} could try for a year and not land a better one."
    - "Something in {target} gives way with a crack that carries."

- id: armor_soak
  moment: armor_soak
  lines:
    - "{target} rocks back, but the armor keeps its promise."
    - "{actor} lands it well, and earns a scuff mark."
    - "A great deal of noise, and {target} is hardly the worse."
    - "{target} glances down at the new dent, then up at {actor}."

- id: killing_blow
  moment: killing_blow
  lines:
    - "{actor} strikes once more, and {target} has no answer."
    - "{target} takes one step toward {actor}. There is no second."
    - "The last word goes to the {weapon}. {target} sinks to the ground."
    - "{target} looks surprised, then tired, then falls."

- id: overkill
  moment: overkill
  lines:
    - "Half of that would have done. {target} gets all of it."
    - "{actor} hits {target} hard enough to settle two fights."
    - "{target} leaves the ground, and comes down in no state to care."
    - "{target} was already swaying. {actor} leaves nothing to chance."
