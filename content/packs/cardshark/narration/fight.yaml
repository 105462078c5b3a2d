- id: combat_start
  moment: combat_start
  lines:
    - "{room} falls silent. Someone draws, and then everyone does."
    - "{room} has one way out, and it is through them."
    - "Both sides count heads. Neither likes the answer."
    - "{room} has seen fights before. It makes space for one more."

- id: turn_start
  moment: turn_start
  lines:
    - "Arms are growing heavy. {actor} moves first."
    - "For a heartbeat there is only breathing. {actor} breaks the truce."
    - "{actor} looks along the line for the place where it will give."
    - "{room} is slick underfoot by now. {actor} finds a footing."

- id: ally_defeated
  moment: ally_defeated
  lines:
    - "{target} is down, and the line has a hole in it."
    - "Someone shouts for {target}. No answer comes."
    - "{target} is still breathing. Finish this quickly."
    - "{target} tries to rise, gets as far as one knee, and drops."

- id: enemy_defeated
  moment: enemy_defeated
  lines:
    - "{target} is out of the game."
    - "Where {target} stood, there is room to breathe."
    - "{target} lies still, and the odds look kinder."
    - "That is the last trouble that {target} will give anyone."

- id: flee_success
  moment: flee_success
  lines:
    - "{actor} knows when to fold, and is gone."
    - "A feint, a gap, and {actor} is only footsteps."
    - "{actor} dives into the dark and does not look back."
    - "{room} will have to manage without {actor}."

- id: flee_failure
  moment: flee_failure
  lines:
    - "{actor} turns to run, and finds the way already shut."
    - "Two steps toward safety, {actor} is driven back."
    - "{actor} bolts, skids, and ends up facing the fight again."
    - "Everyone saw {actor} eye the way out. Nobody allows it."

- id: victory
  moment: victory
  lines:
    - "{room} is yours. Nobody argues when {actor} takes first pick."
    - "The noise stops. {actor} is the last to lower a weapon."
    - "It ends in round {rounds}, and the drinks are owed to {actor}."
    - "You count your friends, then your bruises. {actor} did the heavy work."

- id: defeat
  moment: defeat
  lines:
    - "{actor} stands alone, and then not at all. Later, there is the creak of a cart."
    - "{room} fades as {actor} falls. Someone is dragging you toward daylight."
    - "{actor} holds out until round {rounds}. You wake far away, sore and poorer."
    - "The dark closes over {actor} last. It does not keep any of you."
