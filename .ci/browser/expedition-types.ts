// What a game's compiler should accept and refuse.

import type { Card, Effect, Expression } from "./sites/expedition/dist/bundle.js";
import { evaluate, load } from "./sites/expedition/dist/dossier.js";
import * as implementation from "./sites/expedition/dist/implementation.js";

implementation satisfies typeof import("./sites/expedition/dist/dossier.js");

const bundle = await load("bundle.json");
const card = bundle.get("cards", "slash");
card satisfies Card | undefined;
bundle.all("events").map((event) => evaluate(event.weight, {}));

// @ts-expect-error: the entry may be absent.
export const absent = card.name;
// @ts-expect-error: a card has no such field.
export const unknown = card?.prompt;
// @ts-expect-error: there is no such kind.
bundle.get("crads", "slash");
// @ts-expect-error: there is no such rarity.
"mythic" satisfies Card["rarity"];
// @ts-expect-error: there is no such effect.
({ explode: 1 }) satisfies Effect;
// @ts-expect-error: a bundle holds trees, not source text.
"self.hp * 2" satisfies Expression;
// @ts-expect-error: there is no such operation.
({ op: "%", args: [1, 2] }) satisfies Expression;
