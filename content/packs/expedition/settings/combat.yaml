id: combat

# Cards
opening_hand: 5
draw_per_turn: 1
hand_limit: 8

# Stamina pays for cards, and is lost at the end of the turn.
stamina_per_turn: 3
stamina_cap: 6

# Mana pays for abilities, and lasts the fight.
starting_mana: 0
mana_per_turn: 1
mana_per_card: 1
hp_per_mana: 5
mana_cap: 12

armor_cap: 30

items_per_turn: 1
item_slots: 5

# Where a fight that will not end is stopped.
round_limit: 100
action_limit: 200
trigger_depth_limit: 32

tactics: standard
notes: Five item slots is a choice. Set `card_mana_limit` to cap the Mana that cards give in a turn.
