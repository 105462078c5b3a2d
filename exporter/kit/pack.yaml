# Short fights that reach every effect, stat and trigger event, for testing another engine. It is no game.
#
# A recording shows only some of a fight's numbers, so the others are added to the status `tally`, which it does show.
# Deleting any effect, modifier or trigger changes a recording, unless a comment beside it says otherwise. That depends
# on the shuffles, so after changing a deck, see that each of its cards is still played.

format: 1
id: conformance_kit
name: Conformance Kit
version: 1.0.0
ruleset: expedition
description: Short fights that reach every effect, stat and trigger event.

# Advice on design, which these cards and decks need not follow.
checks:
  deck_size: off
  text_overflow: off
