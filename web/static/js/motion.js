// Acts out events on the table. It goes by the events alone.

import { svg } from './dom.js';
import { animate, moving, pause } from './pace.js';
import { distance, drawnAt, pose } from './table.js';

/** Carries a token to a point in an arc. Lift is how much it grows on the way. In a stack it keeps its own spot. */
function hop(token, point, { ms, lift }, spot = { x: 0, y: 0, size: 1 }) {
  const { at: from, size } = token;
  const to = { x: point.x + spot.x, y: point.y + spot.y };
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - (token.turns ? 0 : lift * 1.4) };
  token.face(to);
  token.put(to, spot.size);
  return animate(token.element, { transform: [pose(from, size), pose(top, spot.size * (1 + lift)), pose(to, spot.size)] }, ms);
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
  return async (table, token, event, spot) => {
    const way = table.way(event);
    for (const to of way) await hop(token, to, { ms: way.length > 8 ? 90 : 160, lift }, spot);
  };
}

function leap(lift) {
  return (table, token, event, spot) => {
    const [to] = table.way(event);
    return hop(token, to, { ms: 300 + 50 * distance(token.at, to), lift }, spot);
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

/** Splits events into those that happen at once: a carried token's goes with its leader's. */
export function inStep(events) {
  const steps = [];
  for (const event of events) {
    if (event.carried && steps.length > 0) steps.at(-1).push(event);
    else steps.push([event]);
  }
  return steps;
}

export async function actOut(table, events) {
  const act = ACTS[events[0].kind];
  if (!act) return;
  await Promise.all(events.map((event) => {
    const token = table.token(event.seat, event.token);
    const centre = table.point(event.seat, event.token, event.from);
    token.raise();
    token.point();
    return act(table, token, event, events.length > 1 ? { x: token.at.x - centre.x, y: token.at.y - centre.y, size: token.size } : undefined);
  }));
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
