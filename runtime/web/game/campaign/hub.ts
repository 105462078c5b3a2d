// The hub's board, picking people, and picking one of some things.

import type { Action, ContractAction } from "../../dossier-runtime.js";
import { type ActionOf, type Turn, actionButton, actionsOf, numbered, offer, taking } from "../controls.js";
import { type Child, button, closeDialogs, dialog, grouped, h, section } from "../dom.js";
import { entryOf, faceOf, rulesOf, t } from "../library.js";
import { chip, figure, unitPanel } from "../unit.js";
import { route } from "./map.js";
import { heading, nameOf, party, services } from "./parts.js";

function missions([current, count]: [number, number]): HTMLElement {
  const pips = Array.from({ length: count }, (_, index) => {
    const mission = index + 1;
    const state = mission === current ? "current" : "";
    return h("li", mission < current ? "done" : state, mission);
  });
  const element = h("ol", "missions", pips);
  element.ariaLabel = `${t("Mission")} ${current} / ${count}`;
  return element;
}

function contract(turn: Turn, action: ActionOf<"take_contract">): HTMLElement {
  const sorts: Record<ContractAction["offered"], string> = {
    main: t("Mission"),
    resolver: t("Unfinished business"),
    hard_resolver: t("Last chance"),
    enabler: t("Side job"),
    wildcard: t("Long shot"),
    rival: t("Rival"),
  };
  const traits = action.traits.map((id) => ({ entry: `boss_traits.${id}` }));
  const terms = [
    figure("gold", t("Gold"), action.gold),
    figure("risk", t("Risk"), action.risk),
    figure("nodes", t("Nodes"), action.nodes),
  ];
  const element = h(
    "button",
    `contract ${action.offered}`,
    h("span", "kicker", sorts[action.offered]),
    h("b", "contract-name", entryOf(action)?.name ?? action.label),
    h("span", "pitch", action.hint),
    h("span", "chips", traits.map((trait) => chip(trait, "bad", entryOf(trait)?.name ?? ""))),
    h("span", "figures", terms),
  );
  return numbered(taking(element, turn, action));
}

export function hubScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  const board = actionsOf(frame, "take_contract").map((action) => contract(turn, action));
  const hasServices = actionsOf(frame, "buy_service").length > 0;
  const offered = hasServices ? services(turn) : h("p", "subdued", t("Nothing is needed, or nothing can be afforded."));
  return h(
    "main",
    "screen hub",
    heading(frame, frame.view.progress && missions(frame.view.progress)),
    h("div", "board", board),
    h(
      "div",
      "columns",
      section(t("Doctor and services"), h("div", "stack scrolls", offered)),
      section(t("The company"), h("div", "scrolls", party(frame.view.units))),
    ),
  );
}

export function rosterScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  const picks = actionsOf(frame, "choose_champion", "deploy");
  const panels = frame.view.units.map((unit) => {
    const action = picks.find((pick) => pick.teammate === unit.id);
    const about = h("span", "about", action?.hint ?? entryOf(unit)?.description);
    const panel = unitPanel(unit, [], about, unit.active && h("span", "stamp picked", t("Deployed")));
    if (action) return numbered(taking(panel, turn, action));
    panel.ariaDisabled = "true";
    return panel;
  });
  const help = h("p", "subdued", t("A right click shows someone's deck."));
  return h("main", "screen roster", heading(frame), h("div", "people scrolls", panels), help);
}

function captionOf(action: Action): Child {
  if (action.type === "upgrade_card") {
    return h("small", "", `${t("Now")}: ${rulesOf({ entry: action.entry, tier: (action.tier ?? 1) - 1 })}`);
  }
  if (action.type !== "accept_trial") return undefined;
  const rewards = (entryOf(action)?.rewards ?? []).map((id) => ({ entry: `reward_bundles.${id}` }));
  const chips = rewards.map((reward) => chip(reward, "power", entryOf(reward)?.name ?? ""));
  return [action.label, h("small", "", t("Win under it, and choose one of these")), h("span", "chips", chips)];
}

/** A row of cards for each teammate whose they are. */
function rowsOf(turn: Turn, actions: Action[]): Child {
  const ownerOf = (action: Action): string | undefined => ("teammate" in action ? action.teammate : undefined);
  const rows = grouped(actions, (action) => ownerOf(action) ?? "");
  return rows.map((row) => [
    rows.length > 1 && h("h2", "", nameOf(turn.frame, ownerOf(row[0]))),
    h("div", "cards", row.map((action) => offer(turn, action, captionOf(action)))),
  ]);
}

/** A faction, a card to draft or to upgrade, a reward, a trial. */
export function choiceScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  // Giving up a card must not look like taking one.
  const removals: Action[] = frame.phase === "removal" ? [] : actionsOf(frame, "remove_card");
  const rest = frame.actions.filter((action) => !removals.includes(action));
  const things = rest.filter((action) => faceOf(action));
  const others = rest.filter((action) => !faceOf(action)).map((action) => numbered(actionButton(turn, action)));
  const showRemovals = (): void => {
    dialog("wide", h("h2", "", t("Give up a card")), rowsOf(turn, removals), button("quiet", closeDialogs, t("Close")));
  };
  const thin = button("", showRemovals, t("Or give up a card"));
  thin.dataset.actions = removals.map((action) => action.id).join(" ");
  return h(
    "main",
    things.length <= 4 ? "screen choice few" : "screen choice",
    route(frame),
    heading(frame),
    h("div", "fills scrolls", rowsOf(turn, things)),
    h("footer", "buttons", removals.length > 0 && thin, others),
  );
}
