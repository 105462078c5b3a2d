// Whole games of every ruleset, for the checks that play them.

import { readFileSync } from "node:fs";

export const bundleFile = (pack, file = "bundle.json") => `sites/${pack}/dist/${file}`;
export const bundleText = (pack, file) => readFileSync(bundleFile(pack, file), "utf8");

/** Each saved matchup that a bundle can start, with a seed of its own. */
export function gamesOf(pack) {
  const matchups = Object.values(JSON.parse(bundleText(pack)).content.matchups);
  return matchups.filter((matchup) => !matchup.situation).map((matchup, index) => ({ matchup: matchup.id, seed: index + 1 }));
}

export const PACKS = ["expedition", "deckbuilder", "forward", "cardshark", "shattered_dungeon"];

export function* framesOf(game, policy) {
  yield game.frame;
  while (game.frame.outcome === null) yield game.auto(policy);
}
