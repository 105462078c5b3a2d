// One game on the screen: it draws each frame, takes the player's actions, and saves after each.
import { playEvents, sendOff } from "./animate.js";
import { hooksOnShow, isMeter, showStanding } from "./campaign/parts.js";
import { aftermathOf } from "./campaign/story.js";
import { button, byId, closeDialogs, h, notice } from "./dom.js";
import { dealNumbers } from "./keys.js";
import { bundle, entryOf, t } from "./library.js";
import { recordButton, showMenu } from "./menu.js";
import { endingScreen, screenFor } from "./screens.js";
import { wantsMotion, write } from "./storage.js";
import { Terminal } from "./terminal.js";
import { hideTip } from "./tips.js";
import { clearForecast, figures } from "./unit.js";
const NEWS = ["pack_changed", "gone", "decisions_lost"];
/** A second click or key must not land on what the first has just brought up. */
const SETTLING_MS = 300;
function isSameTurn(before, after) {
    const turnOf = ({ phase, view }) => [phase, view.round, view.units.find((unit) => unit.active)?.id].join();
    return turnOf(before) === turnOf(after);
}
export class Play {
    game;
    /** As it was last saved or loaded. An edit that is undone then takes nothing back for good. */
    saved;
    slot;
    #leave;
    #terminal = new Terminal();
    #bar = h("header", "bar");
    #stage = h("div", "stage");
    #previous;
    #settled;
    #drawnAt = 0;
    /** It is set while the player waits for events to be played. */
    #skip;
    #stopEffects;
    /** `leave` goes back to the title screen. */
    constructor(game, saved, slot, leave) {
        this.game = game;
        this.saved = saved;
        this.#settled = game.frame;
        this.slot = slot;
        this.#leave = leave;
        byId("app").replaceChildren(h("div", "game", this.#bar, this.#stage, this.#terminal.element));
        this.#stage.addEventListener("click", (event) => this.#guard(event), { capture: true });
        this.#tellNews();
        this.#terminal.add(game.frame.events);
        this.#drawWhatHappened();
    }
    /** Goes on with the same game on an edited pack. The log stays. */
    carryOn(game) {
        this.close();
        this.game = game;
        this.#previous = undefined;
        this.#settled = game.frame;
        this.#tellNews();
        this.#draw(this.#screen());
    }
    save() {
        this.saved = JSON.stringify(this.game.save());
        write(this.slot, this.saved);
    }
    /** Whether a key comes too soon to be meant for this screen. Cards can be played as fast as anyone likes. */
    isTooSoonFor(event) {
        const isAtTable = this.#stage.querySelector(".table") !== null;
        const isGuarded = isAtTable ? event.code === "KeyE" : /^(Digit|Numpad|KeyE|Enter|Space)/.test(event.code);
        return isGuarded && performance.now() - this.#drawnAt < SETTLING_MS;
    }
    /** Ends the wait for an animation. Returns whether there was one. */
    hurry() {
        const skip = this.#skip;
        skip?.();
        return skip !== undefined;
    }
    close() {
        this.hurry();
        hideTip();
        closeDialogs();
        this.game.close();
    }
    #tellNews() {
        const news = this.game.frame.events.filter((event) => NEWS.includes(event.type));
        notice("news", news.map((event) => event.text).join(" "));
    }
    #drawWhatHappened() {
        this.#draw(aftermathOf(this.#turn(), () => this.#draw(this.#screen())) ?? this.#screen());
    }
    #guard(event) {
        const isDoubled = event.detail > 1 && performance.now() - this.#drawnAt < SETTLING_MS;
        if (!this.#skip && !isDoubled)
            return;
        event.stopPropagation();
        this.hurry();
    }
    #turn() {
        const frame = this.game.frame;
        // What is on the screen may be a frame behind, while events are played.
        const isCurrent = () => this.game.frame === frame && this.#stage.isConnected;
        return {
            frame,
            previous: this.#previous,
            settled: this.#settled,
            act: (action) => {
                if (isCurrent())
                    this.#take(action.id);
            },
            forecast: (action) => (isCurrent() ? this.game.forecast(action.id) : { units: [] }),
        };
    }
    #take(id) {
        this.#stopEffects?.();
        this.#previous = this.game.frame;
        const frame = this.game.act(id);
        if (!frame.view.question)
            this.#settled = frame;
        this.save();
        closeDialogs();
        hideTip();
        clearForecast();
        notice("news", "");
        this.#terminal.add(frame.events);
        const show = () => {
            this.#skip = undefined;
            this.#drawWhatHappened();
        };
        const isAtTable = this.#stage.querySelector(".table") !== null;
        if (!isAtTable || !wantsMotion())
            return show();
        sendOff(id);
        // Within one unit's turn, the player need not wait for what their own card does.
        if (isSameTurn(this.#previous, frame)) {
            show();
            this.#stopEffects = playEvents(frame.events, "effects");
            return;
        }
        this.#stage.ariaBusy = "true";
        this.#skip = playEvents(frame.events, "everything", show);
    }
    #screen() {
        if (this.game.frame.outcome === null)
            return screenFor(this.#turn());
        const back = button("action end_turn", this.#leave, t("Back to the title"));
        return endingScreen(this.#turn(), [recordButton(this.game), back]);
    }
    #draw(screen) {
        const old = this.#stage.firstElementChild;
        const isSameScreen = old?.className === screen.className;
        const focused = [...this.#stage.querySelectorAll("button")].findIndex((button) => button.matches(":focus-visible"));
        const scrolled = [...this.#stage.querySelectorAll(".scrolls")].map((part) => part.scrollTop);
        screen.dataset.phase = this.game.frame.phase;
        screen.toggleAttribute("data-entering", !isSameScreen);
        this.#stage.replaceChildren(screen);
        this.#stage.ariaBusy = "false";
        this.#drawnAt = performance.now();
        this.#drawBar();
        hideTip();
        dealNumbers();
        if (isSameScreen) {
            for (const [index, part] of screen.querySelectorAll(".scrolls").entries())
                part.scrollTop = scrolled[index] ?? 0;
        }
        if (focused >= 0) {
            const atSamePlace = isSameScreen && !screen.matches(".table") ? screen.querySelectorAll("button")[focused] : null;
            (atSamePlace ?? screen.querySelector("[data-key]:not([aria-disabled])"))?.focus();
        }
    }
    #drawBar() {
        const { view, phase } = this.game.frame;
        const hint = button("quiet", () => this.#hint(), t("Hint"));
        hint.dataset.key = "H";
        const menu = button("quiet", () => showMenu(this.game, this.#leave), t("Menu"));
        menu.dataset.key = "M";
        const isCounted = phase === "fight" || Object.keys(view.figures).length === 0;
        const round = isCounted && h("span", "figure", h("span", "", t("Round")), h("b", "", String(view.round)));
        this.#bar.replaceChildren(h("b", "brand", (phase === "fight" && entryOf(view)?.name) || bundle.pack.name), h("span", "figures", round, figures(view, (key) => !isMeter(key))), h("span", "chips", hooksOnShow(view)), Object.keys(view.figures).some(isMeter) ? button("quiet", () => showStanding(view), t("Standing")) : "", hint, menu);
    }
    /** Marks what the scripted player would do. */
    #hint() {
        if (this.game.frame.outcome !== null)
            return;
        const id = this.game.advice();
        const marked = this.#stage.querySelector(`[data-action="${CSS.escape(id)}"], [data-actions~="${CSS.escape(id)}"]`);
        marked?.classList.add("advised");
        marked?.scrollIntoView({ block: "nearest" });
        notice("news", `${t("Hint")}: ${this.game.frame.actions.find((action) => action.id === id)?.label}`);
    }
}
