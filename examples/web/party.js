// A control for each thing that an event's conditions, amounts and lines read.

/** @import { StoryEvent } from "./dist/bundle.js" */
/** @import { Scene } from "./scene.js" */
import { element } from "./dom.js";
import { conditionsIn } from "./lines.js";

const YES_OR_NO =
  /^(has|is|faction|wears|holds|flags|vows|kept|broken|due|threat|trials)\.|^(deployed|down|targeted|champion)$/;

/**
 * @param {Scene} scene
 * @param {StoryEvent} event
 * @param {() => void} changed
 */
export function partyControls(scene, event, changed) {
  return [...new Set(namesIn([event.prompt, event.choices, event.beats, event.if]))].map((name) => {
    const isYesOrNo = YES_OR_NO.test(scene.parse(name).rest);
    const value = scene.read(name);
    const input = isYesOrNo
      ? element("input", { type: "checkbox", checked: value !== 0 })
      : element("input", { type: "number", value: String(value) });
    input.oninput = () => {
      scene.write(name, isYesOrNo ? Number(input.checked) : Math.trunc(input.valueAsNumber) || 0);
      changed();
    };
    // Not while typing, when a number may pass through values that are out of range.
    input.onchange = () => (input.value = String(scene.read(name)));
    return element("label", { title: name }, scene.label(name), input);
  });
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function namesIn(value) {
  if (typeof value === "string") return namesIn(conditionsIn(value));
  if (typeof value !== "object" || value === null) return [];
  return "name" in value && typeof value.name === "string" ? [value.name] : Object.values(value).flatMap(namesIn);
}
