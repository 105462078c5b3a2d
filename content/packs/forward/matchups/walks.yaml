- id: plain_walk
  name: The Dim Wood
  default: true
  setup: {hero: wanderer, location: dim_wood}

# Two ways to bring Lux into play sooner.

- id: prism_carried
  name: Empty Prism from the Start
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism]}

- id: prism_early
  name: Empty Prism in the Top Five
  setup: {hero: wanderer, location: dim_wood, early: [empty_prism], within: 5}
