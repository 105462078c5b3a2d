// Reads the condition of an `{if ...}`, which a bundle keeps as text, into the tree that `evaluate` takes.
// It reports no mistakes, because a pack that has any cannot be exported.

/** @import { Expression } from "./dist/bundle.js" */

/** @typedef {Extract<Expression, { op: string }>["op"]} Operator */

/** From the loosest to the tightest. */
const LEVELS = [["or"], ["and"], ["not"], ["<", "<=", ">", ">=", "==", "!="], ["+", "-"], ["*", "/"]];

/** @param {string} text */
export function parseExpression(text) {
  return operation(text.match(/[\w.]+|[<>=!]=|\S/g) ?? [], 0);
}

/**
 * Takes what it reads from the front of `tokens`.
 * @param {string[]} tokens
 * @param {number} level
 * @returns {Expression}
 */
function operation(tokens, level) {
  const operators = LEVELS[level];
  if (!operators) return operand(tokens);
  if (operators.includes("not") && tokens[0] === "not") {
    tokens.shift();
    return { op: "not", args: [operation(tokens, level)] };
  }
  let left = operation(tokens, level + 1);
  while (operators.includes(tokens[0] ?? "")) {
    const op = /** @type {Operator} */ (tokens.shift());
    left = { op, args: [left, operation(tokens, level + 1)] };
  }
  return left;
}

/**
 * @param {string[]} tokens
 * @returns {Expression}
 */
function operand(tokens) {
  const token = tokens.shift() ?? "";
  if (token === "-") return { op: "-", args: [0, operand(tokens)] };
  if (token === "true" || token === "false") return token === "true";
  if (/^\d+$/.test(token)) return Number(token);
  if (token === "(") {
    const inner = operation(tokens, 0);
    tokens.shift();
    return inner;
  }
  if (tokens[0] !== "(") return { name: token };

  tokens.shift();
  let call = operation(tokens, 0);
  // `min` and `max` take any number of arguments, and a tree has two at a time.
  while (tokens.shift() === ",") call = { op: /** @type {Operator} */ (token), args: [call, operation(tokens, 0)] };
  return call;
}
