// Acts out events on the table. It goes by the events alone.

import { svg } from './dom.js';
import { animate, moving, pause } from './pace.js';
import { distance, drawnAt, pose } from './table.js';

/** Carries a token to a point in an arc. Lift is how much it grows on the way. */
function hop(token, to, { ms, lift }) {
  const { at: from, size } = token;
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - (token.turns ? 0 : lift * 1.4) };
  token.face(to);
  token.put(to);
  return animate(token.element, { transform: [pose(from, size), pose(top, 1 + lift), pose(to)] }, ms);
}

async function burst(table, at, seat) {
  if (!moving()) return;
  const ring = svg('circle', { class: 'burst', r: 60 });
  const mark = drawnAt(at, 1, { 'data-colour': seat }, ring);
  table.above.append(mark);
  await animate(ring, { scale: [0.4, 2.2], opacity: [1, 1, 0] }, 480, 'ease-out');
  mark.remove();
}

async function sendBack(table, token, event) {
  burst(table, token.at, event.seat);
  animate(token.figure, { transform: ['rotate(0)', 'rotate(720deg)'] }, 620);
  await hop(token, table.way(event)[0], { ms: 620, lift: 0.5 });
}

function walk(lift) {
  return async (table, token, event) => {
    const way = table.way(event);
    for (const to of way) await hop(token, to, { ms: way.length > 8 ? 90 : 160, lift });
  };
}

function leap(lift) {
  return (table, token, event) => {
    const [to] = table.way(event);
    return hop(token, to, { ms: 300 + 50 * distance(token.at, to), lift });
  };
}

const ACTS = {
  entered: leap(0.35),
  stepped: walk(0.18),
  bounced: walk(0.3),
  slipped: leap(0.05),
  jumped: leap(0.7),
  flew: leap(1.3),
  captured: sendBack,
  'sent-back': sendBack,
  'came-home': (table, token, event) => burst(table, token.at, event.seat),
};

export async function actOut(table, event) {
  const act = ACTS[event.kind];
  if (!act) return;
  const token = table.token(event.seat, event.token);
  token.raise();
  await act(table, token, event);
  // Without motion, a longer rest shows each stop on the way.
  await pause(moving() ? 60 : 350);
}

/** Eases the tokens into their stacks. */
export function settle(table, placed) {
  const before = table.tokens.map(({ at, size }) => pose(at, size));
  table.arrange(placed);
  table.tokens.forEach((token, i) => {
    const after = pose(token.at, token.size);
    if (after !== before[i]) animate(token.element, { transform: [before[i], after] }, 140);
  });
}
