// @ts-check
// The diagrams of the Rules page: scenes that the engine has played, drawn and
// put into words. Nothing here says what a rule is; that comes from the events.

import { countsOf, list, spokenCounts } from './counts.js';
import { html } from './dom.js';
import { bar, sights, trail } from './marks.js';
import { Table } from './table.js';
import { entering, named, rollWords } from './words.js';

/** @import { Cast, GameEvent } from './driver.js' */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {{ seat: string, index: number }[]} tokens
 * @property {string} counts
 * @property {{ events: GameEvent[] }[]} [ways] With a refusal, the one that was meant, if any.
 * @property {{ seat: string, token: number, text: string, place?: number }} [refusal]
 */

/** @type {Record<string, (token: string) => [title: string, situation: string]>} */
const SITUATIONS = {
  enter: () => ['Starting', ''],
  capture: () => ['Landing on a rival', ''],
  safe: () => ['A rival on a marked cell', ''],
  partner: (token) => ['Landing on your partner', `Your partner’s ${token} stands ahead.`],
  own: (token) => [`Landing on your own ${token}`, ''],
  overtake: (token) => [`Passing your own ${token}`, ''],
  together: (token) => ['Leaving a shared cell', `Two of your ${token}s stand together.`],
  pass: (token) => ['Passing a pair', `Two ${token}s of one rival stand in the way.`],
  stack: (token) => ['Landing on a pair', `Two ${token}s of one rival share a cell.`],
  jump: () => ['Jumping', 'A shortcut starts ahead.'],
  flight: () => ['Flying', 'Your flight starts ahead.'],
  fork: () => ['A choice of ways', ''],
  back: () => ['Going backwards', ''],
  lap: () => ['Going round again', ''],
  held: () => ['A count that cannot be played', ''],
  overshoot: () => ['Too high a roll', 'The end is only a few steps away.'],
};

/** @type {Record<string, string>} What a token has done in a scene if it only steps. */
const UNEVENTFUL = {
  capture: 'shares the cell',
  safe: 'shares the cell',
  partner: 'shares the cell',
  stack: 'shares the cell',
  pass: 'passes them',
  back: 'goes back',
  lap: 'passes its start and goes on',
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
  /** @type {Record<string, (event: GameEvent) => string>} */
  const deeds = {
    entered: () => entering(cast)[1],
    bounced: (e) => `bounces back ${e.path?.length}`,
    slipped: () => 'slips on to the next cell',
    jumped: () => 'jumps ahead',
    flew: () => 'flies across',
    captured: () => (captures > 1 ? 'captures both' : 'captures the rival'),
    'sent-back': () => 'is sent back',
    'came-home': () => 'gets home',
  };
  const done = events.flatMap((event) => (event.carried ? `takes the other ${cast.token} along` : deeds[event.kind]?.(event) ?? []));
  return list([...new Set(done)]);
}

/**
 * @param {Scene} scene
 * @param {Cast} cast
 */
function outcome({ name, counts, ways = [], refusal }, cast) {
  const [{ steps }] = countsOf(counts);
  const subject = `With ${steps < 0 ? 'a step back' : `a count of ${spokenCounts(counts)}`}, your ${cast.token}`;
  if (refusal) return `${subject} cannot move: ${named(refusal.text, cast)}.`;
  const told = ways.map(({ events }) => narrate(events, cast));
  if (ways.length > 1) {
    return `${subject} has a choice of ${ways.length} ways.${told.some(Boolean) ? ` It ${told.map((deed) => deed || 'stops where its count ends').join(', or it ')}.` : ''}`;
  }
  const earned = ways[0].events.flatMap((event) => (event.kind === 'bonus' ? spokenCounts(event.counts) : []));
  if (ways[0].events.some(({ kind }) => kind === 'roll-again')) earned.push(`another ${rollWords(cast).verb}`);
  const victim = ways[0].events.find(({ kind }) => kind === 'captured');
  return [
    `${subject} ${told[0] || (UNEVENTFUL[name] ?? 'moves as usual')}.`,
    victim && `A captured ${cast.token} goes back to its ${victim.to < 0 ? 'yard' : 'start'}.`,
    earned.length > 0 && `You get ${list(earned)}.`,
  ].filter(Boolean).join(' ');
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
  const [title, situation] = SITUATIONS[scene.name](cast.token);
  return html('figure', { 'data-scene': scene.name, class: scene.refusal && 'refused' },
    table.element, html('figcaption', {}, html('b', {}, title), `${situation} ${outcome(scene, cast)}`.trim()));
}
