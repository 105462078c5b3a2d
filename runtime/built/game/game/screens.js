// Which screen shows each phase.
import { debriefScreen, sceneScreen } from "./campaign/story.js";
import { choiceScreen, hubScreen, rosterScreen } from "./campaign/hub.js";
import { outfitScreen, shopScreen } from "./campaign/kit.js";
import { fightHeading, laneScreen, trailScreen } from "./campaign/map.js";
import { actionsOf } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./library.js";
import { tableScreen } from "./table.js";
import { isWorking, logLine } from "./terminal.js";
import { unitPanel } from "./unit.js";
export function screenFor(turn) {
    switch (turn.frame.phase) {
        case "champion":
            return actionsOf(turn.frame, "choose_champion").length > 0 ? rosterScreen(turn) : choiceScreen(turn);
        case "deploy":
            return rosterScreen(turn);
        case "hub":
            return hubScreen(turn);
        case "shop":
            return shopScreen(turn);
        case "outfit":
            return outfitScreen(turn);
        case "lane":
            return laneScreen(turn);
        case "trail":
        case "rest":
            return trailScreen(turn);
        case "event":
            return sceneScreen(turn);
        case "trial":
        case "reward":
        case "draft":
        case "upgrade":
        case "removal":
            return choiceScreen(turn);
        case "debrief":
            return debriefScreen(turn);
        default:
            return tableScreen(turn, fightHeading(turn.frame));
    }
}
/** `ways` lead on from it. */
export function endingScreen({ frame }, ways) {
    const verdicts = {
        win: t("Victory"),
        loss: t("Defeat"),
        retreat: t("Retreat"),
        timeout: t("Out of time"),
    };
    const last = frame.events.findLastIndex((event) => event.style === "heading");
    const [heading, ...rest] = frame.events.slice(Math.max(0, last)).filter((event) => !isWorking(event));
    const verdict = verdicts[frame.outcome ?? ""];
    const ours = frame.view.units.filter((unit) => unit.player);
    const isEpilogue = heading?.type === "ending";
    return h("main", "screen centered ending", h("h1", "verdict", verdict ?? heading?.text ?? t("The end")), verdict && h("h2", "", heading?.text), frame.outcome === "timeout" && frame.view.progress && h("p", "", t("The campaign has used all of its visits to the hub.")), h("div", "prose", rest.map(logLine)), !isEpilogue && h("div", "side", ours.map((unit) => unitPanel(unit, ours))), h("footer", "buttons", ways));
}
