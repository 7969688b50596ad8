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
 * @property {number} token The one that is picked, or -1.
 * @property {string} counts
 * @property {GameEvent[]} events
 * @property {number} [points] What it adds to the seat's score.
 * @property {number} [rank] The seat's, afterwards.
 */

/**
 * A kind of move beside that of one token by one count, with what is picked for it: some steps,
 * a seat, or a seat's token. `pick` is their text, or "".
 * @typedef {{ name: string, text: string, pick: string, steps?: number, seat?: Seat, token?: number }} Offer
 */

/**
 * `leg` is that of the picked token, if it travels. `fork` has the moves that differ from this one only
 * in where they go. A letter tells a move from others of its token where no number does.
 * @typedef {Choice & { offer?: Offer, leg?: Leg, fork: Choice[], letter: string }} Move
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
 * Returns the offer that a move takes, if any.
 * @param {{ events: GameEvent[] }} move
 * @returns {Offer | undefined}
 */
export function offerOf({ events: [{ kind, reason }] }) {
  if (kind !== 'chose' || !reason) return undefined;
  const pick = reason.args?.pick ?? '';
  const [seat, number] = [/** @type {Seat} */ (pick.replace(/\d+$/, '')), Number(pick.replace(/^\D+/, ''))];
  const picked = seat ? { seat, token: number ? number - 1 : undefined } : { steps: number || undefined };
  return { name: reason.code, text: reason.text, pick, ...picked };
}

/**
 * @param {Choice[]} choices
 * @returns {Move[]}
 */
export function readMoves(choices) {
  const moves = choices.map((choice) => ({
    ...choice, offer: offerOf(choice), leg: legsOf(choice.events).find(({ seat, token }) => seat === choice.seat && token === choice.token),
  }));
  const forks = groupBy(moves, ({ token, counts, offer }) => [token, counts, offer?.name, offer?.pick]).filter((fork) => fork.length > 1);
  return moves.map((move) => {
    // Letters run on through a token's counts, so that no two of its marks are alike.
    const own = moves.filter(({ token }) => token >= 0 && token === move.token);
    const i = own.filter((each) => forks.flat().includes(each) || (each.offer?.pick === '' && own.length > 1)).indexOf(move);
    return { ...move, fork: forks.find((fork) => fork.includes(move)) ?? [], letter: i < 0 ? '' : LETTERS[i] ?? `·${i + 1}` };
  });
}
