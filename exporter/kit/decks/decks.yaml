# One deck for each theme. A small deck is all in the opening hand.

- id: hits
  name: Hits
  faction: tester
  cards: {flurry: 1, pierce: 1, shatter: 1, bleed_and_mend: 1, finish: 2}

- id: resources
  name: Resources
  faction: caster
  cards: {surge: 1, drain: 1, all_in: 1, bargain: 1}

- id: statuses
  name: Statuses
  faction: tester
  cards: {envenom: 1, shield: 1, purge: 1, strip: 1, backfire: 1}

- id: piles
  name: Piles
  faction: tester
  cards: {mill: 1, burn: 1, bury: 1, stir: 1, overdraw: 1, flint: 4, slate: 4, chalk: 4}

- id: moments
  name: Moments
  faction: tester
  cards: {omen: 2, mist: 1, ember: 1, fumble: 1, conjure: 1, slate: 1}

- id: new_cards
  name: New Cards
  faction: tester
  cards: {kindle: 1, forge: 1, transmute: 1, improvise: 1, grow: 1, flint: 2, slate: 2}

- id: choices
  name: Choices
  faction: tester
  cards: {cycle: 1, fork: 2, sift: 1, search: 1, discover: 1, strike: 1, block: 1, mend: 1, flint: 2, slate: 1, chalk: 1}

- id: flow
  name: Flow
  faction: tester
  cards: {gamble: 1, sure_thing: 1, branch: 1, survey: 1, aftermath: 1}

- id: targets
  name: Targets
  faction: tester
  cards: {groups: 1, at_random: 1, weakest: 1, command: 1, cover: 1}

- id: rows
  name: Rows
  faction: tester
  cards: {fall_back: 1, trade_places: 1, protect: 1, snipe: 1, pull: 1}

- id: grants
  name: Grants
  faction: tester
  cards: {this_turn: 1, two_turns: 1, until_hit: 1, whole_fight: 1, one_card: 1, strike: 1, mend: 1}

- id: plain
  name: Plain
  faction: tester
  cards: {strike: 2, block: 1, mend: 1, sap: 1}

- id: turn_stats
  name: Turn Stats
  faction: tester
  cards: {strike: 2, block: 2, mend: 2, flint: 3, slate: 3}

- id: confuse
  name: Confuse
  faction: tester
  cards: {confuse: 1}

- id: smash
  name: Smash
  faction: tester
  cards: {smash: 2}

- id: one_strike
  name: One Strike
  faction: tester
  cards: {strike: 1}
