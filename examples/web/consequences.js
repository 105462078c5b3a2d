// Works out what a choice does. Effects that need the rest of the game are only listed.

/** @import { Consequence, MeterChange } from "./dist/bundle.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{ kind: "receipt" | "change" | "hidden" | "listed", text: string }} Line */

/**
 * Changes the scene, and tells what happened.
 * @param {Scene} scene
 * @param {readonly Consequence[]} effects
 * @returns {Line[]}
 */
export function carryOut(scene, effects) {
  return effects.flatMap((effect) => {
    if ("receipt" in effect) return [{ kind: "receipt", text: scene.say(effect.receipt) }];
    if ("gold" in effect) return move(scene, "gold", scene.value(effect.gold));
    if ("supplies" in effect) return move(scene, "supplies", scene.value(effect.supplies));
    if ("if" in effect) return carryOut(scene, (scene.value(effect.if) ? effect.then : effect.else) ?? []);
    if ("chance" in effect) {
      const happens = Math.random() * 100 < scene.value(effect.chance.percent);
      return carryOut(scene, happens ? effect.chance.then : effect.chance.else);
    }
    if ("change" in effect) {
      const { by, to } = effect.change;
      const name = meterName(scene, effect.change);
      if (name) return move(scene, name, scene.value(by), to === undefined ? undefined : scene.value(to));
    }
    return [{ kind: "listed", text: asWritten(effect) }];
  });
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {number} by
 * @param {number} [from]
 * @returns {Line[]}
 */
function move(scene, name, by, from) {
  const before = scene.read(name);
  scene.write(name, (from ?? before) + by);
  const after = scene.read(name);
  const text = `${scene.label(name)} ${after === before ? `stays at ${after}` : `${before} → ${after}`}`;
  return [{ kind: scene.parse(name).meter?.hidden ? "hidden" : "change", text }];
}

/**
 * The name that reads the meter, unless it belongs to a group such as `squad`, which this page does not have.
 * @param {Scene} scene
 * @param {MeterChange} change
 */
function meterName(scene, change) {
  const scope = scene.bundle.get("meters", change.meter)?.of;
  if (scope === "campaign") return change.meter;
  const cast = [...scene.cast.values()];
  const who = scene.teammate(change.who ?? cast[0] ?? "squad");
  if (scope === "teammate") return who && `${who.id}.${change.meter}`;
  const other = scene.teammate(change.with ?? cast.find((id) => id !== who?.id) ?? "squad");
  return who && other && `${who.id}.${other.id}.${change.meter}`;
}

/** @param {Consequence} effect */
function asWritten(effect) {
  return JSON.stringify(effect).slice(1, -1).replaceAll('"', "").replace(/[:,]/g, "$& ");
}
