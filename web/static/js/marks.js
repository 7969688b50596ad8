// @ts-check
// Marks on the table that preview a move: its way, its end and what it captures.

import { svg } from './dom.js';
import { legsOf, WALKS } from './moves.js';
import { distance, drawnAt } from './table.js';

/** @import { GameEvent, Point } from 'homeward' */
/** @import { Move } from './moves.js' */
/** @import { Table } from './table.js' */

const SIGHT = 'M-56,0a56,56 0 1 0 112,0a56,56 0 1 0 -112,0M0,-74V-40M0,74V40M-74,0H-40M74,0H40';
const CROSS = 'M-40,-40 40,40M40,-40 -40,40';

/**
 * Returns the rival's token that a move picks, if any.
 * @param {Table} table
 * @param {Move} move
 */
export const rivalOf = (table, { offer }) => (offer?.token === undefined ? undefined : table.token(offer.seat, offer.token));

/**
 * Returns the point that stands for a move: the rival that it picks, or where its token last touches the board.
 * @param {Table} table
 * @param {Move} move
 * @returns {Point | undefined}
 */
export const spotOf = (table, move) => rivalOf(table, move)?.at ?? (move.leg && table.way(move.leg.events.at(-1)).at(-1));

/** @param {Point[]} ends */
function arc([a, b]) {
  const bow = Math.min(1 / 3, 1.5 / distance(a, b)); // a long one must stay on the board
  return `M${a.x},${a.y}Q${(a.x + b.x) / 2 + (a.y - b.y) * bow},${(a.y + b.y) / 2 + (b.x - a.x) * bow} ${b.x},${b.y}`;
}

/**
 * Returns the way of every token that travels in a move.
 * @param {Table} table
 * @param {{ events: GameEvent[] }} move
 */
export const trail = (table, move) => svg('g', {}, legsOf(move.events).map(({ seat, token, events }) => {
  let from = table.token(seat, token).at;
  const parts = events.map((event) => {
    /** @type {Point[]} */
    const points = [from, ...table.way(event)];
    from = points.at(-1);
    return { d: event.kind === 'jumped' ? arc(points) : `M${points.map(({ x, y }) => `${x},${y}`).join(' ')}`, aloft: !WALKS.includes(event.kind) };
  });
  return svg('g', { class: 'trail', 'data-colour': seat },
    parts.map(({ d }) => svg('path', { class: 'casing', d })),
    parts.map(({ d, aloft }) => svg('path', { class: aloft ? 'line aloft' : 'line', d })),
    svg('circle', { class: 'end', cx: from.x, cy: from.y, r: 0.22 }));
}));

/**
 * @param {string} name
 * @param {Point} at
 * @param {Move} move
 */
const markOf = (name, { x, y }, { seat, move }) => ({ class: name, 'data-colour': seat, 'data-move': move, 'data-at': `${x},${y}` });

/**
 * Returns an empty ring where a move would end. It wears the same tag as the move's button.
 * @param {Point} at
 * @param {Move} move
 * @param {string} tag
 * @param {string} inside
 */
export function target(at, move, tag, inside) {
  const width = 30 + 28 * tag.length;
  return drawnAt(at, 1.05, markOf('target', at, move),
    svg('circle', { class: 'casing', r: 41 }),
    svg('circle', { class: 'ring', r: 41 }),
    inside && svg('text', { class: 'inside' }, inside),
    svg('g', { class: 'tag' }, svg('rect', { x: -width / 2, y: -29, width, height: 58, rx: 29 }), svg('text', {}, tag)));
}

/**
 * Returns a square, like a die, that says how far a picked token would go to end there.
 * @param {Point} at
 * @param {Move} move
 * @param {string} text
 */
export function activeTarget(at, move, text) {
  const width = Math.max(92, 30 * text.length + 14);
  return drawnAt(at, 1.15, markOf('target active', at, move), svg('rect', { x: -width / 2, y: -42, width, height: 84, rx: 18 }), svg('text', {}, text));
}

/**
 * @param {Point} at
 * @param {number} size
 * @param {string} d
 */
const warning = (at, size, d) => drawnAt(at, size, { class: 'sight' }, svg('path', { class: 'casing', d }), svg('path', { d }));

/**
 * @param {Table} table
 * @param {{ events: GameEvent[] }} move
 */
export const sights = (table, move) => move.events.filter(({ kind }) => kind === 'captured').map(({ seat, token }) => {
  const { at, size } = table.token(seat, token);
  return warning(at, size, SIGHT);
});

/**
 * Reports whether a move's spot is a token that it picks or captures, which then stands for it.
 * @param {Table} table
 * @param {Move} move
 */
export function endsOnVictim(table, move) {
  const end = spotOf(table, move);
  return Boolean(rivalOf(table, move)) || move.events.some(({ kind, seat, token, from }) => kind === 'captured' && distance(table.point(seat, token, from), end) === 0);
}

/**
 * Returns a mark for the cell that bars a move.
 * @param {Point} at
 */
export const bar = (at) => warning(at, 1, CROSS);
