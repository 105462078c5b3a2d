// One story event to play: pick it, cast it, and choose.

/** @import { EventChoice, StoryEvent } from "./dist/bundle.js" */
/** @import { OpenBundle } from "./dist/dossier.js" */
import { carryOut } from "./consequences.js";
import { element, menu } from "./dom.js";
import { partyControls } from "./party.js";
import { Scene } from "./scene.js";

const CAPTIONS = {
  receipt: "Receipts",
  change: "Changes",
  hidden: "Hidden from players",
  listed: "Only listed: this example does not carry these out",
};

/** @param {OpenBundle} bundle */
export function story(bundle) {
  /** @type {Map<string, number>} */
  const state = new Map();
  const picker = menu(bundle.all("events"), { ariaLabel: "Event", onchange: refresh });
  const stage = element("div", { className: "stage" });

  function refresh() {
    const event = bundle.get("events", picker.value);
    if (!event) return stage.replaceChildren("This pack has no events.");
    const roster = bundle.all("teammates");
    const cast = new Map(event.cast.map((role, place) => [role, roster[place]?.id ?? role]));
    stage.replaceChildren(...playable(new Scene(bundle, cast, state), event));
  }

  refresh();
  return [element("header", {}, element("h2", {}, "Story"), picker), stage];
}

/**
 * @param {Scene} scene
 * @param {StoryEvent} event
 */
function playable(scene, event) {
  const terminal = element("div", { className: "terminal" });
  const eligibility = element("p", { className: "eligibility muted" });
  const controls = element("div", { className: "controls" });

  function replay() {
    terminal.replaceChildren(...promptAndChoices(scene, event));
    const isEligible = event.if.every((condition) => scene.value(condition));
    eligibility.textContent = isEligible ? "This event can be drawn." : "A game would not draw this event now.";
  }
  function recast() {
    controls.replaceChildren(...partyControls(scene, event, replay));
    replay();
  }

  recast();
  const party = element("div", { className: "party" }, element("h3", {}, "Party state"), eligibility, controls);
  return [element("div", { className: "cast" }, ...castMenus(scene, recast)), party, terminal];
}

/**
 * @param {Scene} scene
 * @param {() => void} changed
 */
function castMenus({ bundle, cast }, changed) {
  const menus = [...cast].map(([role, id]) => {
    const select = menu(bundle.all("teammates"), { value: id, ariaLabel: role });
    select.onchange = () => {
      // No one plays two roles, so taking someone else's part swaps the two.
      const displaced = menus.find((other) => other.role !== role && other.select.value === select.value);
      if (displaced) displaced.select.value = cast.get(role) ?? id;
      for (const each of menus) cast.set(each.role, each.select.value);
      changed();
    };
    return { role, select };
  });
  return menus.map(({ role, select }) => element("label", { className: "caption" }, role, select));
}

/**
 * @param {Scene} scene
 * @param {StoryEvent} event
 */
function promptAndChoices(scene, event) {
  const result = element("div", { className: "result", ariaLive: "polite" });
  const buttons = event.choices.map((choice) => {
    const disabled = choice.if !== undefined && !scene.value(choice.if);
    const button = element("button", { disabled, ariaPressed: "false" }, scene.say(choice.text));
    button.onclick = () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      result.replaceChildren(...outcome(scene.copy(), choice));
    };
    return button;
  });
  const prompt = element("p", { className: "prompt" }, scene.say(event.prompt));
  return [prompt, element("div", { className: "choices" }, ...buttons), result];
}

/**
 * @param {Scene} scene
 * @param {EventChoice} choice
 */
function outcome(scene, choice) {
  const told = element("p", { className: "outcome" }, scene.say(choice.outcome ?? ""));
  const lines = carryOut(scene, choice.effects);
  const groups = Object.entries(CAPTIONS).flatMap(([kind, caption]) => {
    const items = lines.filter((line) => line.kind === kind).map(({ text }) => element("li", {}, text));
    if (items.length === 0) return [];
    const heading = element("h3", { className: "caption" }, caption);
    return [element("div", { className: kind }, heading, element("ul", {}, ...items))];
  });
  return [told, ...groups];
}
