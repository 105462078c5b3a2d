// Generated from the engine's source, by `DOSSIER_UPDATE=1 cargo test --test cli`.

/** One thing that happened. A later release may add types, so show the `text` of one that you do not know. */
export type GameEvent = {
  text: string;
  /** How a log sets it. An author wrote the words of a `story`. */
  style: "heading" | "subheading" | "step" | "detail" | "story";
} & EventFields;

export type EventFields =
  | { type: "absorbed"; after: number; amount: number; before: number; stacks: number; status: string; unit: string }
  | { type: "activated"; card: string; side: string }
  | { type: "ambush"; encounter: string }
  | { type: "answered"; answer: string; chance: number }
  | { type: "armor_expired"; amount: number; resource: string; unit: string }
  | { type: "armor_gained"; amount: number; armor: number; resource: string; unit: string }
  | { type: "attack"; bonus: number; defense: number; quality: string; roll: number; target: string; unit: string }
  | { type: "bark"; line: string; unit: string }
  | { type: "benched"; unit: string }
  | { type: "betrayal" }
  | { type: "blocked"; after: number; amount: number; armor: number; before: number; ignoring: string; resource: string; stage: string; unit: string }
  | { type: "boss_variant"; phase: number; variant: string }
  | { type: "bought"; goods: string; price: number }
  | { type: "breaking_point"; hook: string }
  | { type: "card_added"; card: string; unit: string }
  | { type: "card_cost"; card: string; cost: number; unit: string }
  | { type: "card_counter"; card: string; counter: string; total: number; unit: string }
  | { type: "card_created"; card: string; place: string; unit: string }
  | { type: "card_marked"; card: string; unit: string }
  | { type: "card_moved"; card: string; place: string; unit: string }
  | { type: "card_removed"; card: string; unit: string }
  | { type: "card_stowed"; card: string; unit: string }
  | { type: "card_upgraded"; card: string; unit: string }
  | { type: "champion"; faction: string; unit: string }
  | { type: "chance"; percent: number; roll: number }
  | { type: "check_failed"; percent: number }
  | { type: "check_passed"; percent: number }
  | { type: "chose"; option: string; unit: string }
  | { type: "chosen"; choice: number; line: string }
  | { type: "cleansed" }
  | { type: "collected"; goods: string }
  | { type: "contest"; edge: string; other: number; own: number; tier: string }
  | { type: "contract_taken"; contract: string; gold: number; risk: number }
  | { type: "counter"; counter: string; total: number; unit: string }
  | { type: "countered" }
  | { type: "critical_hit"; unit: string }
  | { type: "damage"; amount: number; hp?: number; unit?: string }
  | { type: "decisions_lost"; count: number }
  | { type: "defending"; unit: string }
  | { type: "discarded"; card: string; unit: string }
  | { type: "disrupted"; side: string }
  | { type: "down"; member?: string; unit?: string }
  | { type: "drew"; cards: string[]; unit: string }
  | { type: "empowered" }
  | { type: "ended"; outcome?: string; round?: number; words: string }
  | { type: "ending"; ending: string }
  | { type: "enemy_fortified"; passive: string }
  | { type: "energy"; energy: number; pool: number }
  | { type: "entangled"; side: string }
  | { type: "entered"; summary: string; unit: string }
  | { type: "equipment_used"; equipment: string }
  | { type: "equipped"; gear: string; unit: string }
  | { type: "eroded"; resource: string }
  | { type: "escalated" }
  | { type: "event"; event: string }
  | { type: "exhausted"; card: string; unit: string }
  | { type: "expedition_ended"; finish: string; gold: number }
  | { type: "failed"; roll: number }
  | { type: "fault"; why: string }
  | { type: "fight_ended"; outcome: string; round: number }
  | { type: "fight_result"; encounter: string; outcome: string; round: number }
  | { type: "flag_cleared"; flag: string }
  | { type: "flag_set"; flag: string }
  | { type: "fled"; needed?: number; roll?: number; side?: string; unit?: string }
  | { type: "flight_failed"; needed: number; roll: number; unit: string }
  | { type: "flipped"; card: string; number: number }
  | { type: "fortified"; amount: number; resource: string }
  | { type: "gained"; goods: string; unit: string }
  | { type: "gold"; change: number }
  | { type: "gone"; entries: string[] }
  | { type: "granted"; rule: string; unit: string }
  | { type: "guard"; ally: string; unit: string }
  | { type: "guarded"; ally: string; unit: string }
  | { type: "hand_discarded"; cards: string[]; unit: string }
  | { type: "healed"; amount: number; hp?: number; unit?: string }
  | { type: "hit"; base: number; target: string; unit: string }
  | { type: "hook_changed"; hook: string; next: string }
  | { type: "hook_level"; hook: string; level: number }
  | { type: "hook_raised"; hook: string }
  | { type: "hook_resolved"; hook: string }
  | { type: "hook_suppressed"; hook: string }
  | { type: "incident"; incident: string }
  | { type: "initiative"; order: string[] }
  | { type: "injured"; injury: string; tier: string; unit: string }
  | { type: "injury_lifted"; injury: string; unit: string }
  | { type: "intent"; intent: string; unit: string }
  | { type: "intrusion"; intrusion: string }
  | { type: "knocked_out"; unit: string }
  | { type: "left"; card: string }
  | { type: "level_gained"; level: number; unit: string }
  | { type: "line"; line: string; speaker?: string }
  | { type: "loop"; entries: string[]; why: string }
  | { type: "loot"; drop?: string; gold?: number; name?: string; rarity?: string; unit?: string }
  | { type: "lost"; card: string }
  | { type: "lux_gained"; lux: number }
  | { type: "lux_spent"; amount: number; lux: number }
  | { type: "mana_gained"; mana: number; resource: string; unit: string }
  | { type: "max_hp_gained"; amount: number; hp: number; most: number; unit: string }
  | { type: "max_hp_lost"; amount: number; unit: string }
  | { type: "meter"; changes: string[]; meter: string }
  | { type: "modified"; base: number; changes: string; stat: string; total: number }
  | { type: "moved"; row?: string; slot?: number; unit: string }
  | { type: "node"; node: string; number: number }
  | { type: "nothing_found"; kind: string }
  | { type: "overwatch"; unit: string }
  | { type: "pack_changed" }
  | { type: "passed"; roll: number }
  | { type: "passive_gained"; passive: string; unit: string }
  | { type: "peeked"; card: string; place: number }
  | { type: "phase"; name: string; phase: number; unit: string }
  | { type: "played"; card: string; side?: string; target?: string; unit?: string }
  | { type: "reacted"; unit: string }
  | { type: "recalled"; card: string; unit: string }
  | { type: "rerolled"; dice: number[] }
  | { type: "resource"; cause: string; change: number; now: number; owner: string; resource: string }
  | { type: "resource_lost"; amount: number; resource: string; unit: string }
  | { type: "restocked"; price: number }
  | { type: "restoration_blocked" }
  | { type: "restored"; member: string; vitality: number }
  | { type: "restrained"; card: string; side: string }
  | { type: "revived"; hp: number; unit: string }
  | { type: "reward"; reward: string }
  | { type: "rewarded"; essence?: number; gold: number; knowledge?: number; xp?: number }
  | { type: "rolled"; dice: number[]; enemy_die: number; face: string }
  | { type: "room"; room: string }
  | { type: "room_ended"; outcome: string; room: string }
  | { type: "round"; round: number }
  | { type: "sequel_called"; event: string }
  | { type: "sequel_waits"; event: string }
  | { type: "service"; label: string; price: number; service: string }
  | { type: "shuffled"; unit: string }
  | { type: "shuffled_back"; cards: string; count: number }
  | { type: "signal"; signal: string; unit: string }
  | { type: "snared" }
  | { type: "squad"; squad: string[] }
  | { type: "stamina_gained"; resource: string; stamina: number; unit: string }
  | { type: "status_gained"; amount?: number; noun?: string; stacks?: number; status: string; turns?: number; unit: string }
  | { type: "status_lost"; amount: number; stacks: number; status: string; unit: string }
  | { type: "stopped"; amount: number; defense?: string }
  | { type: "stress"; amount: number; unit: string }
  | { type: "strike"; power: number; resource: string }
  | { type: "struck"; amount: number; enemy_hp: number; face: string; roll: number }
  | { type: "suffered"; status: string; unit: string }
  | { type: "supplies"; change: number }
  | { type: "supplies_lost"; amount: number }
  | { type: "surprised"; unit: string }
  | { type: "swapped"; ally?: string; card?: string; dropped?: string; slot?: number; unit?: string }
  | { type: "tag_gained"; tag: string; unit: string }
  | { type: "tag_lost"; tag: string; unit: string }
  | { type: "targeted"; rival: string; unit: string }
  | { type: "telegraph"; line: string; name: string }
  | { type: "thorns" }
  | { type: "time_passes"; time: string }
  | { type: "transformed"; card: string; into: string; unit: string }
  | { type: "trap_found"; card: string }
  | { type: "trap_set"; side: string }
  | { type: "trap_sprung"; card: string }
  | { type: "trial_accepted"; trial: string }
  | { type: "trial_declined"; trial: string }
  | { type: "trial_in_force"; trial: string }
  | { type: "trigger"; rule: string; unit: string }
  | { type: "turn"; side?: string; summary?: string; unit?: string }
  | { type: "turn_lost"; status: string; unit: string }
  | { type: "unequipped"; gear: string; unit: string }
  | { type: "upgraded"; card: string; into: string; unit: string }
  | { type: "used"; action?: string; card?: string; item?: string; target?: string; unit?: string }
  | { type: "visit"; gold: number; mission: number; supplies: number; visit: number }
  | { type: "vow_broken"; vow: string }
  | { type: "vow_kept"; vow: string }
  | { type: "vow_made"; vow: string }
  | { type: "ward"; side: string; ward: number }
  | { type: "warning"; risk: string };
