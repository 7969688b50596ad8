// @ts-check
// The diagrams of the Rules page: scenes that the engine has played, drawn and
// put into words. Nothing here says what a rule is; that comes from the events.

import { countsOf, spokenCounts } from './counts.js';
import { html } from './dom.js';
import { bar, sights, trail } from './marks.js';
import { clauses, joined, knows, list, say, sentences } from './messages.js';
import { Table } from './table.js';

/** @import { GameEvent } from './driver.js' */

/**
 * What a diagram needs of cast.js.
 * @typedef {{ say(key: string, args?: import('./messages.js').Args): string, dice: { look: string } }} Cast
 */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {{ seat: string, index: number }[]} tokens
 * @property {string} counts
 * @property {{ events: GameEvent[] }[]} [ways] With a refusal, the one that was meant, if any.
 * @property {{ seat: string, token: number, text: string, place?: number }} [refusal]
 */

/** @type {Record<string, string>} What a token has done, by the kind of event. */
const DEEDS = {
  entered: 'page.deed.enters',
  bounced: 'page.deed.bounces',
  slipped: 'page.deed.slips',
  jumped: 'page.deed.jumps',
  flew: 'page.deed.flies',
  captured: 'page.deed.captures',
  'sent-back': 'page.deed.sent-back',
  'came-home': 'page.deed.home',
};

/** @type {Record<string, string>} What a token has done in a scene if it only steps. */
const UNEVENTFUL = {
  capture: 'page.deed.shares',
  safe: 'page.deed.shares',
  partner: 'page.deed.shares',
  stack: 'page.deed.shares',
  pass: 'page.deed.passes',
  back: 'page.deed.retreats',
  lap: 'page.deed.laps',
};

const LEAST_SIDE = 6; // in cells
const MARGIN = 1.2;

/**
 * Returns what a token does, as in "jumps ahead and captures the rival".
 * @param {GameEvent[]} events
 * @param {Cast} cast
 */
function narrate(events, cast) {
  const captures = events.filter(({ kind }) => kind === 'captured').length;
  const deeds = [...new Set(events.flatMap(({ kind, carried, path }) => {
    const key = carried ? 'page.deed.carries' : DEEDS[kind];
    return key ? cast.say(key, { n: kind === 'captured' ? captures : path?.length }) : [];
  }))];
  // Intl's lists are for nouns; in Chinese their "and" cannot join verbs.
  return joined('page.outcome.and', [clauses(deeds.slice(0, -1)), deeds.at(-1)]);
}

/**
 * @param {Scene} scene
 * @param {Cast} cast
 */
function outcome({ name, counts, ways = [], refusal }, cast) {
  const [{ steps }] = countsOf(counts);
  const does = (/** @type {string} */ deeds) => cast.say('page.outcome.does', { case: steps < 0 ? 'back' : undefined, n: steps, deeds });
  if (refusal) return does(say('page.deed.refused', { why: refusal.text }));
  const told = ways.map(({ events }) => narrate(events, cast));
  if (ways.length > 1) {
    const deeds = joined('page.outcome.or', told.map((deed) => deed || say('page.deed.stops')));
    return sentences([does(say('page.deed.chooses', { n: ways.length })), told.some(Boolean) && cast.say('page.outcome.either', { deeds })]);
  }
  const [{ events }] = ways;
  const earned = events.flatMap((event) => (event.kind === 'bonus' ? spokenCounts(event.counts) : []));
  const victim = events.find(({ kind }) => kind === 'captured');
  return sentences([
    does(told[0] || cast.say(UNEVENTFUL[name] ?? 'page.deed.moves')),
    victim && cast.say(victim.to < 0 ? 'page.outcome.to-yard' : 'page.outcome.to-start'),
    earned.length > 0 && say('page.outcome.earns', { counts: list(earned) }),
    events.some(({ kind }) => kind === 'roll-again') && say('page.outcome.again', { case: cast.dice.look }),
  ]);
}

/**
 * Returns a scene as a close-up over a caption. A refused move is drawn faintly, and crossed out.
 * @param {Scene} scene
 * @param {object} scenery
 * @param {Cast} cast
 */
export function diagram(scene, scenery, cast) {
  const table = new Table(html('div'));
  table.lay(scenery, scene.tokens, cast);
  const moves = (scene.ways ?? []).map(({ events }) => ({ seat: events[0].seat, token: events[0].token, events }));
  const { seat, token } = scene.refusal ?? moves[0];
  const travels = moves.flatMap(({ events }) => events.filter((event) => event.seat === seat && event.token === token && event.kind !== 'sent-back' && 'to' in event));
  /** @type {{ x: number, y: number }[]} */
  const points = [table.token(seat, token).at, ...travels.flatMap((event) => table.way(event))];
  table.below.append(...moves.map((move) => trail(table, move)));
  if (scene.refusal) table.above.append(bar(scene.refusal.place === undefined ? points.at(-1) : table.point(seat, token, scene.refusal.place)));
  else table.above.append(...moves.flatMap((move) => sights(table, move)));

  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((all) => [Math.min(...all), Math.max(...all)]);
  table.zoom({ x: (xs[0] + xs[1]) / 2, y: (ys[0] + ys[1]) / 2 }, Math.max(LEAST_SIDE, xs[1] - xs[0] + 2 * MARGIN, ys[1] - ys[0] + 2 * MARGIN));
  table.element.setAttribute('aria-hidden', 'true');
  const situation = `page.situation.${scene.name}`;
  const caption = sentences([knows(situation) && cast.say(situation), outcome(scene, cast)]);
  return html('figure', { 'data-scene': scene.name, class: scene.refusal && 'refused' },
    table.element, html('figcaption', {}, html('b', {}, cast.say(`page.scene.${scene.name}`)), caption));
}
