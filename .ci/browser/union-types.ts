// A tagged union in a custom kind's schema narrows by its tag.

import type { Content } from "./sites/unions/dist/bundle.js";

export function describe(effect: Content["cards"][string]["effects"][number]): string {
  if (effect.kind === "summon") {
    // @ts-expect-error: only damage has an amount.
    void effect.amount;
    return effect.token;
  }
  return `${effect.amount} damage`;
}
