// @ts-check
// Says what a move would do, from its events.

import { countsOf, isUnderside, spokenCounts } from './counts.js';
import { capital, clauses, knows, list, say } from './messages.js';
import { legsOf, offerOf } from './moves.js';
import { tokenName } from './words.js';

/** @import { GameEvent } from 'homeward' */
/** @import { Cast } from './cast.js' */
/** @import { Move } from './moves.js' */

/** @typedef {Pick<Move, 'events'> & Partial<Move>} Described */

/**
 * What a move's words depend on, besides itself.
 * @typedef {object} Setting
 * @property {Cast} cast
 * @property {number[]} [faces] Of the roll.
 * @property {boolean} [scoring] Points may decide the game.
 * @property {boolean} [several] The moves do not all spend the same.
 */

/** The library's kinds of event. Any other is a rule's own, and is told in that rule's words. */
const USUAL = [
  'entered', 'stepped', 'bounced', 'slipped', 'jumped', 'flew', 'captured', 'sent-back', 'came-home', 'bonus',
  'chose', 'counts-lost', 'roll-again', 'turn-lost', 'turn-began', 'finished', 'scored', 'won',
];

/**
 * Returns the message for what a move spends, its steps, and the phrase of its offer.
 * @param {Described} move
 * @returns {{ key: string, steps: string, offer?: string }}
 */
export function deedOf({ events }) {
  const counts = countsOf(events[0].counts);
  const steps = counts.map((count) => Math.abs(count.steps)).join('+');
  const offer = offerOf({ events });
  if (offer) return { key: 'page.move.offer', steps, offer: offer.text };
  if (events.some(({ kind }) => kind === 'entered')) return { key: 'page.move.enter', steps };
  if (counts[0].source === 'bonus') return { key: 'page.move.bonus', steps };
  return { key: counts[0].steps < 0 ? 'page.move.back' : 'page.move.steps', steps };
}

/**
 * Says what a move picks for its offer, as in "Blue’s pawn 2", or returns "".
 * @param {Described} move
 * @param {Cast} cast
 */
export function pickOf(move, cast) {
  const { steps, seat, token } = offerOf(move) ?? {};
  if (seat) return token === undefined ? cast.name(seat) : tokenName({ seat, token }, cast, true);
  return steps ? cast.say('page.move.steps', { steps }) : '';
}

/**
 * Returns how far a move goes, as in "+4". An offer goes as its rule says, unless its steps are picked.
 * @param {Move} move
 */
export function reachOf({ counts, offer }) {
  if (offer) return offer.steps ? `+${offer.steps}` : '';
  const steps = countsOf(counts).reduce((sum, count) => sum + count.steps, 0);
  return `${steps < 0 ? '−' : '+'}${Math.abs(steps)}`;
}

/**
 * Says whom some moves capture, or returns "".
 * @param {Described[]} moves
 * @param {Cast} cast
 */
export function capturesOf(moves, cast) {
  const victims = new Set(moves.flatMap(({ events }) => events).filter(({ kind }) => kind === 'captured').map(({ seat }) => cast.name(seat)));
  return victims.size > 0 ? cast.say('page.effect.captures', { names: list([...victims]) }) : '';
}

/**
 * Says how far a move takes its seat. A game that ends with it may still be another's.
 * @param {Described} move
 * @param {Cast} cast
 */
function progress({ events, rank }, cast) {
  const has = (/** @type {string} */ kind) => events.some((event) => event.kind === kind && event.seat === events[0].seat);
  if (has('won') && has('finished')) return cast.say('page.effect.wins');
  if (has('finished') && rank) return say('page.effect.finishes', { rank: say('page.seat.rank', { n: rank }) });
  return has('came-home') && cast.say('page.effect.home');
}

/**
 * Returns what comes of a move, as in "jumps, captures Blue".
 * @param {Described} move
 * @param {Setting} setting
 */
export function effectsOf(move, { cast, faces = [], scoring, several }) {
  const { fork = [], points } = move;
  const offer = offerOf(move);
  // How each token of an offer sets out is what its phrase says.
  const starts = offer ? legsOf(move.events).map((leg) => leg.events[0]) : [];
  const events = move.events.filter((event) => !starts.includes(event) && !(offer && event.carried && event.kind !== 'captured'));
  const find = (/** @type {string} */ kind, among = events) => among.find((event) => event.kind === kind);
  const told = (/** @type {GameEvent} */ { kind, text }) => (knows(`page.effect.${kind}`) ? cast.say(`page.effect.${kind}`) : text);
  const how = [
    events.some(({ kind, reason }) => kind === 'sent-back' && reason?.code !== 'finished') && 'page.effect.goes-back',
    find('flew') ? 'page.effect.flies' : find('jumped') && 'page.effect.jumps',
    !find('flew') && fork.some((other) => find('flew', other.events)) && 'page.effect.stays-down',
    find('bounced') && 'page.effect.bounces',
    find('slipped') && 'page.effect.slips',
    events.some(({ carried }) => carried) && 'page.effect.stack',
  ];
  return clauses([
    countsOf(events[0].counts).some((count) => isUnderside(count, faces)) && say('page.effect.under'),
    offer && several && spokenCounts(events[0].counts, faces) && say('page.effect.with', { counts: spokenCounts(events[0].counts, faces) }),
    capturesOf([move], cast),
    progress(move, cast),
    ...how.map((key) => key && cast.say(key, { n: find('bounced')?.path?.length ?? 0 })),
    ...new Set(events.filter(({ kind }) => !USUAL.includes(kind)).map(told)),
    scoring && points && say(points > 0 ? 'page.effect.gains' : 'page.effect.loses', { n: Math.abs(points) }),
  ]);
}

/**
 * Returns a move in one line, as in "Plane 2: move 4, jumps". In a team, the token may not be the roller's own.
 * @param {Described} move
 * @param {Setting} setting
 */
export function describe(move, setting) {
  const { cast } = setting;
  const { key, steps, offer } = deedOf(move);
  const deed = cast.say(key, { offer, steps: move.letter ? `${steps} ${move.letter}` : steps });
  const says = clauses([deed, pickOf(move, cast), effectsOf(move, setting)]);
  return move.events[0].token === -1 ? capital(says) : say('page.move.line', { token: tokenName(move.events[0], cast, cast.teams), move: says });
}
