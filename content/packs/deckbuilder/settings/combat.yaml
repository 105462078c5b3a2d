id: combat

names: {armor: Block, stamina: Energy}
has_mana: false
opener: players

# Each turn starts with no Block and five new cards.
opening_hand: 0
draw_per_turn: 5
discard_hand: true
hand_cap: 10
hand_limit: 10
armor_expires: turn_start
armor_cap: 999

stamina_per_turn: 3
stamina_cap: 99

items_per_turn: 1
item_slots: 3
slot_sizes: {relic: 8}

# Where a fight that will not end is stopped.
round_limit: 50
action_limit: 200
trigger_depth_limit: 32

tactics: lamplighter
