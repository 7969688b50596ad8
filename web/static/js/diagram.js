// @ts-check
// The diagrams of the Rules page: scenes that the engine has played, with their events as captions.

import { spokenCounts } from './counts.js';
import { html } from './dom.js';
import { bar, sights, trail } from './marks.js';
import { capital, clauses, sentence } from './messages.js';
import { legsOf, offerOf } from './moves.js';
import { Table } from './table.js';

/** @import { GameEvent } from 'homeward' */

/**
 * What a diagram needs of cast.js.
 * @typedef {{ say(key: string, args?: import('./messages.js').Args): string }} Cast
 */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {{ seat: string, index: number }[]} tokens
 * @property {string} counts
 * @property {{ events: GameEvent[] }[]} [ways] With a refusal, the one that was meant, if any.
 * @property {{ seat: string, token: number, text: string, place?: number }} [refusal]
 */

const LEAST_SIDE = 6; // in cells
const MARGIN = 1.2;

/**
 * @param {Scene} scene
 * @param {Cast} cast
 */
function caption({ counts, ways = [], refusal }, cast) {
  if (refusal) return sentence(cast.say('page.guide.refused', { counts: spokenCounts(counts), why: refusal.text }));
  if (ways.length > 1) return cast.say('page.guide.ways', { counts: spokenCounts(counts), n: ways.length });
  return sentence(clauses(ways[0].events.filter(({ kind }) => kind !== 'chose').map(({ text }) => text)));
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
  const offer = moves.length > 0 ? offerOf(moves[0]) : undefined;
  /** @type {{ x: number, y: number }[]} */
  const points = [table.token(seat, token).at, ...moves.flatMap(({ events }) => legsOf(events))
    .flatMap((leg) => [table.token(leg.seat, leg.token).at, ...leg.events.flatMap((event) => table.way(event))])];
  table.below.append(...moves.map((move) => trail(table, move)));
  if (scene.refusal) table.above.append(bar(scene.refusal.place === undefined ? points.at(-1) : table.point(seat, token, scene.refusal.place)));
  else table.above.append(...moves.flatMap((move) => sights(table, move)));

  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((all) => [Math.min(...all), Math.max(...all)]);
  table.zoom({ x: (xs[0] + xs[1]) / 2, y: (ys[0] + ys[1]) / 2 }, Math.max(LEAST_SIDE, xs[1] - xs[0] + 2 * MARGIN, ys[1] - ys[0] + 2 * MARGIN));
  table.element.setAttribute('aria-hidden', 'true');
  return html('figure', { 'data-scene': scene.name, class: scene.refusal && 'refused' },
    table.element, html('figcaption', {}, html('b', {}, offer ? capital(offer.text) : cast.say(`page.scene.${scene.name}`)), caption(scene, cast)));
}
