// What the runtime says. The events are in dossier-events.d.ts.

import type { GameEvent } from "./dossier-events.js";

export type Policy = "scripted" | "random" | "search";

/** The game at one of the player's decisions, or at its end. */
export interface Frame {
  format: 1;
  /** The game's own word for how it ended, such as `win`, once it has. */
  outcome: string | null;
  phase: Phase;
  view: View;
  /** Every legal action once. It is empty only when the game is over. */
  actions: Action[];
  /** What has happened since the last frame, in order. */
  events: GameEvent[];
}

export type Phase = "fight" | "over" | CampaignPhase | ForwardPhase | ShatteredDungeonPhase;
export type CampaignPhase =
  | "champion"
  | "hub"
  | "deploy"
  | "shop"
  | "outfit"
  | "lane"
  | "trail"
  | "rest"
  | "event"
  | "trial"
  | "reward"
  | "draft"
  | "upgrade"
  | "removal"
  | "debrief";
export type ForwardPhase = "flip" | "shuffle" | "failure" | "dilemma" | "full_slots";
export type ShatteredDungeonPhase = "turn" | "react";

/** Something that an entry of the bundle describes. */
export interface Described {
  /** Its kind and its id, such as `cards.slash`. */
  entry?: string;
  /** How many upgrades it has had, if any. */
  tier?: number;
}

export interface Figures {
  /** Numbers, by keys that are the same in every language. */
  figures: Record<string, number>;
  /** What players call each of them. */
  labels: Record<string, string>;
}

/** All that the player may see. */
export interface View extends Figures, Pick<Described, "entry"> {
  round: number;
  /** What is being asked, unless it is simply someone's turn. */
  question: string | null;
  /** In a campaign: the mission, and how many there are. */
  progress?: [number, number];
  units: Unit[];
  /** What weighs on the whole party, such as a campaign's open hooks. */
  statuses: Status[];
  warnings?: string[];
  lists?: List[];
}

export interface Unit extends Figures, Pick<Described, "entry"> {
  /** As actions and events name it. */
  id: string;
  name: string;
  /** Whether it is on the player's side. */
  player: boolean;
  /** Whether it is its turn or, while a squad is made up, it has been picked. */
  active: boolean;
  /** Where it stands, in words. It may be empty. */
  position: string;
  back_row?: true;
  /** In a game of slots: its own from 0, and how many a row has. */
  slot?: [number, number];
  hp: number;
  max_hp: number;
  /** What those two are called, if not HP. */
  hp_name?: string;
  statuses: Status[];
  powers?: Power[];
  /** A boss's traits. */
  traits?: Status[];
  /** The warnings that those show now. */
  signals?: string[];
  intents: Intent[];
  /** Empty for the other side's units. */
  hand: HeldCard[];
  /** On its turn, what its other piles hold. They are not in their order. */
  piles?: List[];
/** Between fights, its cards. */
  deck?: Item[];
}

export interface Status extends Pick<Described, "entry"> {
  id: string;
  name: string;
  /** 0 for one that is only there or not. */
  stacks: number;
  harmful: boolean;
}

/** A lasting rule that a card or the like has given. */
export interface Power {
  name: string;
  turns_left: number | null;
  entry: string;
}

export type Intent = ExpeditionIntent | ForwardIntent | ShatteredDungeonIntent;
export interface ExpeditionIntent {
  text: string;
  /** The id of the move. */
  intent: string;
  target?: string;
  /** The HP that it would take, if no chance has a part in that. */
  damage?: number;
  /** The Armor that it would take first, likewise. */
  blocked?: number;
/** It is there if the hit would be critical, and holds the text without saying so. */
  critical?: string;
}
export interface ForwardIntent {
  text: string;
  roll: number;
  face: string;
}
export interface ShatteredDungeonIntent {
  text: string;
  card: string;
  damage: number;
  resource: string;
}

export interface HeldCard extends Described {
  id: string;
  name: string;
  /** What it costs now, unless it cannot be played at all. */
  cost: number | null;
  /** The `copy` of the actions that play it, if they have one. */
  copy?: number;
}

export interface List {
  type:
    | ("map" | "deck" | "collection" | "stock" | "scene" | "locked" | "briefing" | "debrief" | "gains")
    | ("draw_pile" | "discard_pile");
  title: string;
  /** The lane of a map, or the teammate of a deck. */
  of?: string;
  items: Item[];
}

export interface Item extends Described {
  /** Of its entry, or else a word of the game's own, such as a node's `elite`. */
  id: string;
  text: string;
  /** Whether it is where the squad stands. */
  current?: true;
  copies?: number;
  price?: number;
}

/** What every action has. */
export interface AnyAction extends Described {
  /** A token to send back. Read the other fields, and do not take it apart. */
  id: string;
  label: string;
  /** What it takes of the game's main resource, such as Stamina or gold. */
  cost?: number;
  hint?: string;
  /** Where a table puts it. One in the `hand` is shown as a card. */
  group: "hand" | "action" | "end_turn" | "retreat";
  /** What it is listed under, where there are many. */
  section?: string;
}

export type Action = AnyAction & (FightAction | CampaignAction | TabletopAction);

export type FightAction =
  | { type: "play_card"; card: string; copy?: number; target?: string }
  | { type: "use_ability"; ability: string; target?: string }
  | { type: "use_item"; item: string; target?: string }
  | { type: "make_move" | "follow_intent"; move: string; target?: string }
  | { type: "discard" | "take_back" | "pick_card"; card: string; copy?: number }
  | { type: "choose_option"; option: number }
  | { type: "done" | "end_turn" | "retreat" };

export type CampaignAction =
  | { type: "choose_champion" | "deploy"; teammate: string }
  | { type: "choose_faction"; faction: string }
  | ContractAction
  | { type: "buy_service"; service: string; supplies: number; teammate?: string }
  | { type: "buy"; kind: string; ware: string; teammate?: string }
  | { type: "draft"; kind: string; ware: string }
  | { type: "add_card" | "stow_card" | "upgrade_card" | "remove_card"; teammate: string; card: string }
  | { type: "equip" | "unequip"; teammate: string; gear: string; from?: string }
  | { type: "take_lane"; lane: string }
  | { type: "choose"; event: string; beat?: string; choice: number; percent?: number }
  | { type: "accept_trial"; trial: string }
  | { type: "take_reward"; reward: string }
  | { type: "restock" | "decline_trial" | "pass" | "go_on" };

export interface ContractAction {
  type: "take_contract";
  contract: string;
  /** Its place on the board, from 1, if it is posted twice. */
  place?: number;
  offered: "main" | "resolver" | "hard_resolver" | "enabler" | "wildcard" | "rival";
  gold: number;
  risk: number;
  nodes: number;
  hooks: string[];
  traits: string[];
}

/** An action of Forward, CardShark or Shattered Dungeon. */
export interface TabletopAction {
  type:
    | ("flip" | "heal" | "peek" | "shuffle" | "use" | "pick" | "reroll" | "choose" | "swap" | "accept")
    | ("attack" | "move" | "defend" | "overwatch" | "flee" | "end_turn")
    | ("play" | "activate" | "restrain" | "pass");
  /** The id of what it is done with. */
  with?: string;
  /** Where, counted from 1. */
  at?: number | number[];
  target?: string;
  /** The card that a flip will show, if it has been peeked at. */
  card?: string;
}

/** The least and the most that a number changed by, in some tries with other cards and dice than the real ones. */
export type Change = [number, number];

/** The units that an action may change. */
export interface Forecast {
  units: { id: string; hp: Change; figures: Record<string, Change>; statuses: Record<string, Change> }[];
}

/** It is plain JSON. Store it whole; only these keys are promised. */
export interface Save {
  format: 1;
  /** The id of the pack. */
  pack: string;
  /** The hash of the untranslated bundle that the game was begun with. */
  content?: string;
  seed: number;
  /** What was played, as `start` takes it. */
  request: StartOptions;
  actions: string[];
}

type Ids = string | string[];

/** The flags of `dossier play`. With none, it is the pack's first default matchup. */
export interface StartOptions {
  /** 1 by default. */
  seed?: number;
  matchup?: string;
  player?: Ids;
  enemy?: Ids;
  contract?: Ids;
  campaign?: boolean | string[];
  enemy_policy?: Policy;
  /** A game's own, such as `level`, `gear` or `given`. */
  [flag: string]: Ids | number | boolean | undefined;
}
