// The table: both sides, the hand, and all else that can be done. Every game's fights are played on it.
import { card } from "./card.js";
import { endButtons, numbered, price, retreatButtons, taking } from "./controls.js";
import { button, grouped, h } from "./dom.js";
import { dealNumbers } from "./keys.js";
import { cardCalled, entryOf, faceOf, isSame, rulesOf } from "./library.js";
import { describing } from "./tips.js";
import { clearForecast, figures, findUnit, isPile, showDeck, showForecast, unitPanel } from "./unit.js";
const MOST_WITH_FALLEN = 4;
function targetOf(action) {
    return "target" in action ? action.target : undefined;
}
function copyOf(action) {
    return "copy" in action ? action.copy : undefined;
}
function plays(action, held) {
    const id = "card" in action ? action.card : "with" in action && action.with;
    return action.group === "hand" && id === held.id && copyOf(action) === held.copy;
}
/** Something is picked first, and then whom it is aimed at. With only one way to do it, one click is enough. */
class Aiming {
    #turn;
    #picked;
    #ways = [];
    constructor(turn) {
        this.#turn = turn;
    }
    /** `ways` differ only in their targets. */
    offer(element, ways) {
        const [only] = ways;
        this.#previewing(element, () => this.#picked ?? this.#preview(ways));
        if (only && ways.length === 1)
            return taking(element, this.#turn, only);
        element.dataset.actions = ways.map((way) => way.id).join(" ");
        element.addEventListener("click", () => this.#pick(this.#picked === element ? undefined : element, ways));
        return element;
    }
    target(panel, unit) {
        const way = () => this.#ways.filter((way) => targetOf(way) === unit.id);
        this.#previewing(panel, () => this.#preview(way().length > 0 ? way() : this.#ways));
        panel.addEventListener("click", () => {
            const [action] = way();
            if (action)
                this.#turn.act(action);
        });
        return panel;
    }
    #previewing(element, show) {
        for (const type of ["pointerenter", "focus"])
            element.addEventListener(type, show);
        for (const type of ["pointerleave", "blur"])
            element.addEventListener(type, () => this.#preview(this.#ways));
    }
    /** One way shows all that it does. Several each show what they do to their own target. */
    #preview(ways) {
        clearForecast();
        // A card that is face down has nothing to tell.
        for (const way of ways.filter((way) => way.entry || way.group !== "hand")) {
            showForecast(this.#turn.forecast(way), this.#turn.frame.view.units, ways.length > 1 ? targetOf(way) : undefined);
        }
    }
    #pick(element, ways) {
        this.#picked?.classList.remove("selected");
        for (const old of document.querySelectorAll(".targetable"))
            old.classList.remove("targetable");
        this.#picked = element;
        this.#ways = element ? ways : [];
        element?.classList.add("selected");
        for (const way of this.#ways)
            findUnit(targetOf(way) ?? "")?.classList.add("targetable");
        this.#preview(this.#ways);
        dealNumbers();
        if (element?.matches(":focus-visible"))
            document.querySelector(".targetable")?.focus();
    }
}
/** The ways to do each thing. One that no entry describes has its target in its label, and so stands alone. */
function offersOf(actions) {
    const isAimed = (action) => targetOf(action) !== undefined && action.entry !== undefined;
    return grouped(actions, (action) => isAimed(action) ? [action.type, action.entry, action.tier, copyOf(action)].join() : action.id);
}
/** The cards in hand, or while a question is open, those that answer it. */
function cards(turn, aiming, holder) {
    const { view, actions } = turn.frame;
    const hand = view.question ? [] : (holder?.hand ?? []);
    const before = turn.previous?.view.units.find((unit) => unit.id === holder?.id && unit.active)?.hand;
    const held = hand.map((held) => {
        const ways = actions.filter((action) => plays(action, held));
        const wasHeld = (is) => before?.some(is) ?? false;
        const isUpdated = wasHeld((old) => old.entry === held.entry) && !wasHeld((old) => isSame(old, held) && old.cost === held.cost);
        const element = card(held, { name: held.name, cost: held.cost, isRevoked: ways.length === 0, isUpdated });
        return ways.length > 0 ? aiming.offer(element, ways) : element;
    });
    const loose = actions.filter((action) => action.group === "hand" && !hand.some((held) => plays(action, held)));
    const others = offersOf(loose).map((ways) => aiming.offer(card(ways[0], { name: ways[0].label }), ways));
    return [...held, ...others].map(numbered);
}
function otherActions(turn, aiming) {
    const actions = turn.frame.actions.filter((action) => action.group === "action");
    return offersOf(actions).map((ways) => {
        const [first] = ways;
        const name = ways.length > 1 || first.type === "use_ability" ? entryOf(first)?.name : undefined;
        const hint = first.hint && h("small", "", first.hint);
        const element = h("button", "action", h("span", "label", name ?? first.label, hint), price(first));
        return numbered(aiming.offer(describing(element, first), ways));
    });
}
/** What the unit whose turn it is has to spend. */
function purse(holder) {
    if (!holder || !Object.keys(holder.figures).some(isPile))
        return undefined;
    const resources = figures(holder, (key) => !isPile(key) && key !== "armor");
    const piles = button("quiet figures piles", () => showDeck(holder), figures(holder, isPile));
    return h("div", "purse", h("div", "figures", resources), piles);
}
/** While a card waits for an answer, the engine cannot try an enemy's move, so its numbers are those from before. */
function unitsOf({ frame, settled }) {
    if (!frame.view.question || settled.phase !== frame.phase)
        return frame.view.units;
    return frame.view.units.map((unit) => {
        const before = settled.view.units.find((old) => old.id === unit.id);
        return before?.intents.length === unit.intents.length ? { ...unit, intents: before.intents } : unit;
    });
}
/** The question, and the card that asks it. */
function banner({ frame }) {
    const played = frame.view.question && frame.events.findLast((event) => event.type === "played");
    const rules = played && played.type === "played" && rulesOf(cardCalled(played.card));
    return h("div", "banner", frame.view.question, rules && h("small", "", rules));
}
export function tableScreen(turn, above) {
    const { view } = turn.frame;
    const aiming = new Aiming(turn);
    const everyone = unitsOf(turn);
    const side = (isOurs) => {
        const all = everyone.filter((unit) => unit.player === isOurs);
        // The fallen give up their room when it is needed.
        const units = all.length > MOST_WITH_FALLEN ? all.filter((unit) => unit.hp > 0 || unit.slot) : all;
        const row = h("div", "side");
        for (const unit of units) {
            const panel = aiming.target(unitPanel(unit, everyone), unit);
            if (unit.slot) {
                row.classList.add("slots");
                row.style.setProperty("--slots", String(unit.slot[1]));
                panel.style.gridArea = `1 / ${unit.slot[0] + 1}`;
                // Someone may stand where another has fallen.
                panel.hidden = unit.hp <= 0 && units.some((other) => other.hp > 0 && other.slot?.[0] === unit.slot?.[0]);
            }
            row.append(panel);
        }
        return row;
    };
    const holder = view.units.find((unit) => unit.player && unit.active);
    const hand = cards(turn, aiming, holder);
    const others = h("div", "others", otherActions(turn, aiming));
    const orders = h("div", "orders", purse(holder), others, h("div", "buttons", retreatButtons(turn), endButtons(turn)));
    const isNewHand = !turn.previous?.view.units.some((unit) => unit.active && unit.id === holder?.id);
    // A card that is being dealt with, and is no unit, lies on the other side.
    const isFacingCard = faceOf(view) && view.units.every((unit) => unit.player);
    return h("main", hand.length > 0 ? "table" : "table no-hand", above, h("div", "field", isFacingCard ? h("div", "side", card(view)) : side(false), banner(turn), side(true)), h("div", "tray", h("div", isNewHand ? "hand dealt" : "hand", hand), orders));
}
