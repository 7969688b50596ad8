// The drawings of tokens. Each fills about -50 to 50, and planes point up.

import { svg } from './dom.js';

/** Returns a closed path from the right half of its outline, given as "x,y x,y …". */
function mirror(half) {
  const right = half.split(' ');
  return `M${right.join(' ')} ${right.toReversed().map((point) => `-${point}`).join(' ')}z`;
}

/** Returns a closed path and its reflection. */
const pair = (points) => `M${points}zM${points.split(' ').reverse().map((point) => `-${point}`).join(' ')}z`;

const oval = (x, y, rx, ry = rx) => `M${x - rx},${y}a${rx},${ry} 0 1 1 ${2 * rx},0a${rx},${ry} 0 1 1 ${-2 * rx},0z`;

const airliner = mirror('0,-35 4,-32 6,-25 6,-12 33,6 33,13 6,5 5,20 15,28 15,33 0,29');

// body is the outline; the other parts are painted over it in this order.
// badge is the x, y and radius of the seat's emblem.
const PARTS = ['body', 'white', 'paint', 'shade', 'shine', 'glass', 'blade'];

export const PLANES = {
  classic: { title: 'Classic', disc: true, body: oval(0, 0, 43), white: airliner, badge: [0, -2, 6.5] },
  disc: { title: 'White disc', disc: true, body: oval(0, 0, 43), white: oval(0, 0, 40), paint: airliner, badge: [0, -2, 6.5] },
  f16: {
    title: 'F-16',
    body: mirror('0,-54 5,-40 7,-22 13,-4 38,15 38,5 42,5 42,28 11,26 11,32 25,43 25,49 7,47 5,51 0,51'),
    shade: pair('38,5 42,5 42,28 38,28') + mirror('0,24 2.5,30 2.5,51 0,51') + pair('12,21 38,23 38,28 11,26'),
    glass: oval(0, -27, 4, 11),
    badge: [0, 9, 9],
  },
  f22: {
    title: 'F-22',
    body: mirror('0,-52 7,-38 9,-24 15,-20 16,-8 43,16 43,24 20,31 30,41 30,47 18,52 10,42 3,44 0,38'),
    shade: pair('9,18 13,16 21,36 17,41 11,33') + pair('9,-24 15,-20 15,-13 9,-17'),
    glass: oval(0, -28, 4.5, 10),
    badge: [0, 5, 10],
  },
  b2: {
    title: 'B-2',
    body: mirror('0,-34 54,13 46,22 31,10 19,24 10,17 0,28'),
    shade: pair('10,-12 15,-15 20,-8 20,6 10,6') + pair('50,10 54,13 46,22 42,19'),
    glass: mirror('0,-24 6,-18 5,-14 0,-18'),
    badge: [0, 3, 8],
  },
  helicopter: {
    title: 'Helicopter',
    body: 'M0,-42C15,-42 20,-24 20,-8C20,6 10,16 5,20L4,38H16V45H3L0,52L-3,45H-16V38H-4L-5,20C-10,16 -20,6 -20,-8C-20,-24 -15,-42 0,-42z'
      + pair('25,-24 29,-24 29,14 25,14 25,4 16,4 16,0 25,0 25,-12 16,-12 16,-16 25,-16'),
    glass: 'M0,-37C9,-37 13,-29 14,-21Q0,-27 -14,-21C-13,-29 -9,-37 0,-37z',
    blade: 'M-37,-40L-33,-44L37,26L33,30zM33,-44L37,-40L-33,30L-37,26z',
    badge: [0, -7, 9],
  },
  ufo: {
    title: 'UFO',
    body: oval(0, 0, 43),
    shade: oval(0, 0, 27),
    shine: [0, 1, 2, 3, 4, 5, 6, 7].map((i) => oval(35 * Math.cos(i * Math.PI / 4), 35 * Math.sin(i * Math.PI / 4), 4)).join(''),
    glass: oval(0, 0, 20),
    badge: [0, 0, 11],
  },
  starfighter: {
    title: 'Starfighter',
    body: mirror('0,-50 6,-36 11,-2 20,6 33,-2 35,-30 39,-38 44,-4 42,20 22,32 20,44 10,44 8,34 0,38'),
    shade: pair('11,16 20,16 20,44 10,44') + pair('35,-30 39,-38 44,-4 42,20 35,24'),
    shine: pair('11,39 19,39 15,54'),
    glass: mirror('0,-30 4,-22 5,-6 0,-2'),
    badge: [0, 15, 8],
  },
  p38: {
    title: 'P-38',
    body: mirror('0,-42 5,-35 7,-17 13,-17 14,-31 19,-38 24,-31 25,-16 48,-11 52,-6 48,-1 24,4 22,34 30,36 30,44 0,44 0,35 16,35 14,5 6,6 0,15'),
    shade: pair('17,26 21,26 21,48 17,48') + pair('43,-12 48,-11 52,-6 48,-1 43,0'),
    glass: oval(0, -21, 3.5, 8),
    blade: pair('7,-35 31,-35 31,-32 7,-32'),
    badge: [0, -3, 7.5],
  },
  biplane: {
    title: 'Biplane',
    body: mirror('0,-43 8,-39 9,-28 44,-28 49,-24 49,-14 44,-10 39,-10 39,-5 42,-2 42,5 38,8 8,8 4,32 17,35 20,40 17,45 0,46'),
    shade: pair('9,-10 39,-10 39,-5 42,-2 42,5 38,8 8,8') + mirror('0,30 2,33 2,49 0,50'),
    shine: pair('30,-28 37,-28 37,-10 30,-10'),
    glass: oval(0, 3, 5, 7),
    blade: mirror('0,-46 19,-47 19,-42 0,-43'),
    badge: [0, -19, 8],
  },
};

const PAWN = {
  body: 'M-11,-19A20,20 0 1 1 11,-19Q19,-17 18,-11Q17,-8 11,-7Q13,9 29,17Q35,21 34,28C32,44 -32,44 -34,28Q-35,21 -29,17Q-13,9 -11,-7Q-17,-8 -18,-11Q-19,-17 -11,-19z',
  shade: 'M-34,25C-26,37 26,37 34,25L34,28C32,44 -32,44 -34,28zM-11,-7Q0,-4 11,-7L12,-2Q0,1 -12,-2zM14,-50A20,20 0 0 1 -12,-20Q20,-20 14,-50z',
  shine: oval(-7, -43, 6, 5),
  badge: [0, 16, 10],
};

/** Returns the drawing of a seat's token: a plane by its name, or else a pawn. */
export function piece(name, seat) {
  const drawing = PLANES[name] ?? PAWN;
  const [x, y, radius] = drawing.badge;
  return svg('g', { class: `piece ${name}`, 'data-colour': seat.name, transform: drawing.disc ? null : 'scale(1.12)' },
    svg('path', { class: 'edge', d: drawing.body }),
    svg('path', { class: 'halo', d: drawing.body }),
    PARTS.map((part) => drawing[part] && svg('path', { class: part, d: drawing[part] })),
    svg('path', { class: 'badge', d: seat.emblem, transform: `translate(${x} ${y}) scale(${radius})` }));
}

/** Returns a token as a picture of its own. */
export const portrait = (name, seat) =>
  svg('svg', { class: 'portrait', viewBox: '-70 -70 140 140', 'aria-hidden': 'true' }, piece(name, seat));
