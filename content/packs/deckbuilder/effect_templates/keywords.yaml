- id: peek
  name: Peek
  params: [depth]
  sentence: Peek {depth}
  reminder: See that many cards on top of your draw pile, and discard any of them.
  effects:
    - discard_cards: {from: draw_pile, look: depth, count: depth, up_to: true}
