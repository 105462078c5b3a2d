# `note` puts a number where a recording shows it.

- id: note
  params: [amount]
  effects:
    - apply: {status: tally, stacks: amount, target: self}
