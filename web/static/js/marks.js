// Marks on the table that preview a move: its way, its end and what it captures.

import { svg } from './dom.js';
import { distance, drawnAt } from './table.js';

const WALKS = ['stepped', 'bounced'];
const TRAVELS = [...WALKS, 'entered', 'slipped', 'jumped', 'flew'];
const SIGHT = 'M-56,0a56,56 0 1 0 112,0a56,56 0 1 0 -112,0M0,-74V-40M0,74V40M-74,0H-40M74,0H40';

const legsOf = (move) => move.events.filter(({ kind, carried }) => TRAVELS.includes(kind) && !carried);

/** Returns where a move last touches the board. */
export const endOf = (table, move) => table.way(legsOf(move).at(-1)).at(-1);

const arc = (a, b) => `M${a.x},${a.y}Q${(a.x + b.x) / 2 + (a.y - b.y) / 3},${(a.y + b.y) / 2 + (b.x - a.x) / 3} ${b.x},${b.y}`;

export function trail(table, move) {
  let from = table.token(move.seat, move.token).at;
  const legs = legsOf(move).map((event) => {
    const points = [from, ...table.way(event)];
    from = points.at(-1);
    return { d: event.kind === 'jumped' ? arc(...points) : `M${points.map(({ x, y }) => `${x},${y}`).join(' ')}`, aloft: !WALKS.includes(event.kind) };
  });
  return svg('g', { class: 'trail', 'data-colour': move.seat },
    legs.map(({ d }) => svg('path', { class: 'casing', d })),
    legs.map(({ d, aloft }) => svg('path', { class: aloft ? 'line aloft' : 'line', d })),
    svg('circle', { class: 'end', cx: from.x, cy: from.y, r: 0.22 }));
}

/** Returns an empty ring where a move would end. It wears the same tag as its token. */
export function target(table, move) {
  return drawnAt(endOf(table, move), 1.05, { class: 'target', 'data-colour': move.seat, 'data-move': move.move },
    svg('circle', { class: 'casing', r: 41 }),
    svg('circle', { class: 'ring', r: 41 }),
    svg('g', { class: 'tag' }, svg('circle', { r: 29 }), svg('text', {}, move.token + 1)));
}

/** Returns a square, like a die, that says how far a picked token would go to end there. */
export function activeTarget(table, move, text) {
  const width = Math.max(92, 30 * text.length + 14);
  return drawnAt(endOf(table, move), 1.15, { class: 'target active', 'data-colour': move.seat, 'data-move': move.move },
    svg('rect', { x: -width / 2, y: -42, width, height: 84, rx: 18 }),
    svg('text', {}, text));
}

export function sights(table, move) {
  return move.events.filter(({ kind }) => kind === 'captured').map(({ seat, token }) => {
    const { at, size } = table.token(seat, token);
    return drawnAt(at, size, { class: 'sight' }, svg('path', { class: 'casing', d: SIGHT }), svg('path', { d: SIGHT }));
  });
}

/** Reports whether a move ends on what it captures, which then marks the spot. */
export function endsOnVictim(table, move) {
  const end = endOf(table, move);
  return move.events.some(({ kind, seat, token, from }) => kind === 'captured' && distance(table.point(seat, token, from), end) === 0);
}

/** Returns a mark for the cell that bars a move. */
export function bar(at) {
  const d = 'M-40,-40 40,40M40,-40 -40,40';
  return drawnAt(at, 1, { class: 'sight' }, svg('path', { class: 'casing', d }), svg('path', { d }));
}
