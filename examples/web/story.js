// One story event to play: pick it, cast it, and choose.

/** @import { Beat, CheckResult, EventChoice, StoryCheck, StoryEvent } from "./dist/bundle.js" */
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
  /** @type {Map<string, number[]>} */
  const variants = new Map();
  const picker = menu(bundle.all("events"), { ariaLabel: "Event", onchange: refresh });
  const stage = element("div", { className: "stage" });

  function refresh() {
    const event = bundle.get("events", picker.value);
    if (!event) return stage.replaceChildren("This pack has no events.");
    const roster = bundle.all("teammates");
    const cast = new Map(event.cast.map((role, place) => [role, roster[place]?.id ?? role]));
    stage.replaceChildren(...playable(new Scene(bundle, cast, state, variants), event));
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

  // Variants hold still while the cast or the state is changed, so that only what depends on those changes.
  function replay(isAfresh = false) {
    terminal.replaceChildren(...promptAndChoices(scene, event, event, isAfresh));
    const isEligible = event.if.every((condition) => scene.value(condition));
    eligibility.textContent = isEligible ? "This event can be drawn." : "A game would not draw this event now.";
  }
  function recast(isAfresh = false) {
    controls.replaceChildren(...partyControls(scene, event, replay));
    replay(isAfresh);
  }

  recast(true);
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
 * @param {StoryEvent | Beat} beat
 * @param {boolean} isAfresh
 * @returns {HTMLElement[]}
 */
function promptAndChoices(scene, event, beat, isAfresh) {
  const prompt = element("p", { className: "prompt" }, scene.say(beat.prompt, isAfresh));
  const isOffered = (/** @type {EventChoice} */ choice) => scene.value(choice.if ?? true) !== 0;
  if (beat !== event && !beat.choices.some(isOffered)) return [prompt];

  const result = element("div", { className: "result", ariaLive: "polite" });
  const shown = beat.choices.filter((choice) => isOffered(choice) || choice.locked);
  const buttons = shown.map((choice) => {
    const disabled = !isOffered(choice);
    const button = element("button", { disabled, ariaPressed: "false" }, scene.say(choice.text, isAfresh));
    if (disabled) button.append(element("small", { className: "locked" }, scene.say(choice.locked ?? "", isAfresh)));
    else if (choice.check) button.append(element("small", { className: "odds" }, `${odds(scene, choice.check)}%`));
    button.onclick = () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      result.replaceChildren(...choose(scene.copy(), event, choice));
    };
    return button;
  });
  return [prompt, element("div", { className: "choices" }, ...buttons), result];
}

/**
 * @param {Scene} scene
 * @param {StoryCheck} check
 */
function odds(scene, check) {
  return Math.min(Math.max(scene.value(check.percent), 0), 100);
}

/**
 * Plays a choice, then its check, and then opens the beat that follows.
 * @param {Scene} scene
 * @param {StoryEvent} event
 * @param {EventChoice} choice
 */
function choose(scene, event, choice) {
  // The odds are those that the player was shown, before the choice's own effects.
  const percent = choice.check ? odds(scene, choice.check) : 0;
  const shown = outcome(scene, choice);
  let next = choice.then;
  if (choice.check) {
    const isPassed = Math.random() * 100 < percent;
    const result = isPassed ? choice.check.success : choice.check.failure;
    const verdict = `The ${percent}% check ${isPassed ? "succeeds" : "fails"}.`;
    shown.push(element("p", { className: "check" }, verdict), ...outcome(scene, result));
    next = result.then ?? next;
  }
  const beat = event.beats.find(({ id }) => id === next);
  return beat ? [...shown, ...promptAndChoices(scene, event, beat, true)] : shown;
}

/**
 * @param {Scene} scene
 * @param {EventChoice | CheckResult} step
 * @returns {HTMLElement[]}
 */
function outcome(scene, step) {
  const told = element("p", { className: "outcome" }, scene.say(step.outcome ?? ""));
  const lines = carryOut(scene, step.effects);
  const groups = Object.entries(CAPTIONS).flatMap(([kind, caption]) => {
    const items = lines.filter((line) => line.kind === kind).map(({ text }) => element("li", {}, text));
    if (items.length === 0) return [];
    const heading = element("h3", { className: "caption" }, caption);
    return [element("div", { className: kind }, heading, element("ul", {}, ...items))];
  });
  return [told, ...groups];
}
