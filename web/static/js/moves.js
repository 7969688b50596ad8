// @ts-check
// The moves on offer, as the page reads them from their events. A move may take
// one token somewhere, or several, or none.

/** @import { GameEvent, Seat } from 'homeward' */

/**
 * All the travels of one token in a move.
 * @typedef {{ seat: Seat, token: number, events: GameEvent[] }} Leg
 */

/**
 * A legal move as the engine gives it. One from a review has only its events.
 * @typedef {object} Choice
 * @property {string} move Its text.
 * @property {Seat} seat Whose tokens move.
 * @property {number} token The first to move, or -1.
 * @property {string} counts
 * @property {GameEvent[]} events
 * @property {string} [offer] The name under which a rule offers it, if it is no plain advance or entry.
 * @property {number} [points] What it adds to the seat's score.
 * @property {number} [rank] The seat's, afterwards.
 */

/**
 * `legs` are those of the seat's own tokens, which the player chooses in turn. `fork` has the moves
 * that differ from this one only in where they go. If there are any, a letter tells them apart.
 * @typedef {Choice & { legs: Leg[], fork: Choice[], letter: string }} Move
 */

export const WALKS = ['stepped', 'bounced'];
const TRAVELS = [...WALKS, 'entered', 'slipped', 'jumped', 'flew'];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * Returns the lists of the items that have one key, in the order in which the keys first come.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 * @returns {T[][]}
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = String(keyOf(item));
    groups.set(key, [...groups.get(key) ?? [], item]);
  }
  return [...groups.values()];
}

/**
 * Returns a leg for each token that travels by itself, a rival's too.
 * @param {GameEvent[]} events
 * @returns {Leg[]}
 */
export const legsOf = (events) =>
  groupBy(events.filter(({ kind, carried }) => TRAVELS.includes(kind) && !carried), ({ seat, token }) => [seat, token])
    .map((travels) => ({ seat: travels[0].seat, token: travels[0].token ?? 0, events: travels }));

/**
 * @param {Choice[]} choices
 * @returns {Move[]}
 */
export function readMoves(choices) {
  const moves = choices.map((choice) => ({ ...choice, legs: legsOf(choice.events).filter(({ seat }) => seat === choice.seat) }));
  // How a count is shared between tokens is no fork: the numbers tell those moves apart.
  const forks = groupBy(moves, ({ move, token, counts, offer, legs }) => (legs.length > 1 ? move : [token, counts, offer])).filter((fork) => fork.length > 1);
  return moves.map((move) => {
    // Letters run on through a token's counts, so that no two of its marks are alike.
    const i = forks.flat().filter(({ token }) => token === move.token).indexOf(move);
    return { ...move, fork: forks.find((fork) => fork.includes(move)) ?? [], letter: i < 0 ? '' : LETTERS[i] ?? `·${i + 1}` };
  });
}

/**
 * Returns the number of the first leg that is still open among some moves: the
 * one in which they differ, or else their last.
 * @param {Move[]} moves
 */
export function openLeg(moves) {
  const last = Math.max(1, ...moves.map(({ legs }) => legs.length)) - 1;
  const settled = (/** @type {number} */ i) => groupBy(moves, ({ legs }) => [legs[i]?.token, legs[i]?.events.at(-1)?.to]).length === 1;
  let i = 0;
  while (i < last && settled(i)) i++;
  return i;
}
