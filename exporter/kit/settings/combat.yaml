# Low caps and few rounds, so that a short fight meets them.

id: combat
opening_hand: 5
draw_per_turn: 1
hand_limit: 7
hand_cap: 9
armor_expires: turn_start
armor_cap: 20
stamina_per_turn: 3
stamina_cap: 6
starting_mana: 1
mana_per_turn: 1
mana_per_card: 1
card_mana_limit: 2
hp_per_mana: 5
mana_cap: 10
items_per_turn: 1
item_slots: 3
round_limit: 4
action_limit: 30
trigger_depth_limit: 8
