// The map of an expedition: choosing a lane, and the way between its nodes.
import { actionsOf, footer, listOf, numbered, taking } from "../controls.js";
import { h } from "../dom.js";
import { heading, party, services } from "./parts.js";
const SVG = "http://www.w3.org/2000/svg";
/** Thin lines in a square of 24, by the engine's word for each sort of node. */
const ICONS = {
    combat: "M5 5l12 12M19 5L7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3",
    elite: "M5 11l7-6 7 6M5 15l7-6 7 6M5 19l7-6 7 6",
    boss: "M4 8l4 4 4-7 4 7 4-4-2 11H6zM9 16h6",
    event: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
    rest: "M3 19h18M12 5L5 19M12 5l7 14M12 13l-3 6M12 13l3 6",
    shop: "M4 9l2-5h12l2 5zM6 9v11h12V9M10 20v-6h4v6",
    cache: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
    rival_intrusion: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 100 6 3 3 0 000-6",
};
function icon(node) {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", ICONS[node] ?? "M12 4l8 8-8 8-8-8z");
    const picture = document.createElementNS(SVG, "svg");
    picture.setAttribute("viewBox", "0 0 24 24");
    picture.append(path);
    return picture;
}
function nodes(map, size) {
    const current = map.items.findIndex((item) => item.current);
    const steps = map.items.map((item, index) => {
        const state = index === current ? "current" : "";
        const step = h("span", `node ${index < current ? "done" : state}`, icon(item.id), h("span", "", item.text));
        step.dataset.node = item.id;
        step.title = item.text;
        return step;
    });
    return h("span", `route ${size}`, steps);
}
/** How far the squad has come, while it is on a map. */
export function route(frame) {
    const map = listOf(frame, "map");
    return map && nodes(map, "small");
}
/** The route, and what the pack has to teach in this fight. */
export function fightHeading(frame) {
    const lessons = listOf(frame, "briefing")?.items.map((item) => h("p", "", item.text));
    return lessons ? h("div", "briefing", lessons) : route(frame);
}
export function laneScreen(turn) {
    const { frame } = turn;
    const lanes = actionsOf(frame, "take_lane").map((action) => {
        const map = listOf(frame, "map", action.lane);
        const element = h("button", "lane", h("b", "", action.label), map && nodes(map, "large"));
        return numbered(taking(element, turn, action));
    });
    return h("main", "screen lanes", heading(frame), h("div", "fills stack scrolls", lanes), party(frame.view.units));
}
export function trailScreen(turn) {
    const { frame } = turn;
    const map = listOf(frame, "map");
    const middle = [map && nodes(map, "large"), party(frame.view.units), h("div", "services", services(turn))];
    return h("main", "screen trail", heading(frame), h("div", "fills stack scrolls", middle), footer(turn));
}
