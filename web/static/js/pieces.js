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
  classic: { body: oval(0, 0, 43), white: airliner, badge: [0, -2, 6.5] },
  disc: { body: oval(0, 0, 43), white: oval(0, 0, 40), paint: airliner, badge: [0, -2, 6.5] },
  f16: {
    body: mirror('0,-54 5,-40 7,-22 13,-4 38,15 38,5 42,5 42,28 11,26 11,32 25,43 25,49 7,47 5,51 0,51'),
    shade: pair('38,5 42,5 42,28 38,28') + mirror('0,24 2.5,30 2.5,51 0,51') + pair('12,21 38,23 38,28 11,26'),
    glass: oval(0, -27, 4, 11),
    badge: [0, 9, 9],
  },
  f22: {
    body: mirror('0,-52 7,-38 9,-24 15,-20 16,-8 43,16 43,24 20,31 30,41 30,47 18,52 10,42 3,44 0,38'),
    shade: pair('9,18 13,16 21,36 17,41 11,33') + pair('9,-24 15,-20 15,-13 9,-17'),
    glass: oval(0, -28, 4.5, 10),
    badge: [0, 5, 10],
  },
  b2: {
    body: mirror('0,-34 54,13 46,22 31,10 19,24 10,17 0,28'),
    shade: pair('10,-12 15,-15 20,-8 20,6 10,6') + pair('50,10 54,13 46,22 42,19'),
    glass: mirror('0,-24 6,-18 5,-14 0,-18'),
    badge: [0, 3, 8],
  },
  helicopter: {
    body: 'M0,-46C17,-46 24,-26 24,-8C24,8 12,18 6,22L5,37H19V47H4L0,53L-4,47H-19V37H-5L-6,22C-12,18 -24,8 -24,-8C-24,-26 -17,-46 0,-46z',
    glass: 'M0,-41C10,-41 15,-32 17,-23Q0,-30 -17,-23C-15,-32 -10,-41 0,-41z',
    blade: 'M-39,-36L-34,-41L-6,-14L-9,-11zM39,-36L34,-41L6,-14L9,-11zM-39,26L-34,31L-6,4L-9,1zM39,26L34,31L6,4L9,1z',
    badge: [0, -5, 10],
  },
  ufo: {
    body: oval(0, 0, 43),
    shade: oval(0, 0, 27),
    shine: [0, 1, 2, 3, 4, 5, 6, 7].map((i) => oval(35 * Math.cos(i * Math.PI / 4), 35 * Math.sin(i * Math.PI / 4), 4)).join(''),
    glass: oval(0, 0, 20),
    badge: [0, 0, 11],
  },
  starfighter: {
    body: mirror('0,-50 6,-36 11,-2 20,6 33,-2 35,-30 39,-38 44,-4 42,20 22,32 20,44 10,44 8,34 0,38'),
    shade: pair('11,16 20,16 20,44 10,44') + pair('35,-30 39,-38 44,-4 42,20 35,24'),
    shine: pair('12,38 19,38 19,42 12,42'),
    glass: mirror('0,-30 4,-22 5,-6 0,-2'),
    badge: [0, 15, 8],
  },
  p38: {
    body: mirror('0,-44 5,-37 7,-18 15,-18 16,-32 22,-39 28,-32 29,-17 48,-13 52,-6 48,1 28,6 26,33 34,35 34,45 0,45')
      + mirror('0,13 6,7 17,7 18,34 0,34'),
    shade: pair('20,24 24,24 24,45 20,45') + pair('41,-14 48,-13 52,-6 48,1 41,3'),
    glass: oval(0, -21, 3.5, 8),
    blade: pair('9,-36 35,-36 35,-31 9,-31'),
    badge: [0, -3, 7.5],
  },
  biplane: {
    body: mirror('0,-43 8,-39 9,-28 44,-28 49,-24 49,-14 44,-10 39,-10 39,-5 42,-2 42,5 38,8 8,8 4,32 17,35 20,40 17,45 0,46'),
    shade: pair('9,-10 39,-10 39,-5 42,-2 42,5 38,8 8,8') + mirror('0,30 2,33 2,45 0,45'),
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

/** Those that a board may ask for, and then the planes. */
const DRAWINGS = {
  pawn: PAWN,
  marble: { body: oval(0, 0, 36), shade: 'M30,-20A36,36 0 0 1 -20,30Q30,30 30,-20z', shine: oval(-15, -18, 9, 7), badge: [2, 4, 12] },
  chip: { body: oval(0, 0, 38), shade: `${oval(0, 0, 30)}M-25,0a25,25 0 1 0 50,0a25,25 0 1 0 -50,0z`, badge: [0, 0, 15] },
  ...PLANES,
};

const scaleOf = (name) => (name in PLANES ? 'scale(1.18)' : 'scale(1.1)');

/** Returns the shadow that a token casts. */
export const shadow = (name) => svg('path', { class: 'shadow', d: DRAWINGS[name].body, transform: scaleOf(name) });

/** Returns the drawing of a seat's token. */
export function piece(name, seat) {
  const drawing = DRAWINGS[name];
  const [x, y, radius] = drawing.badge;
  return svg('g', { class: `piece ${name}`, 'data-colour': seat.name, transform: scaleOf(name) },
    svg('path', { class: 'edge', d: drawing.body }),
    svg('path', { class: 'halo', d: drawing.body }),
    PARTS.map((part) => drawing[part] && svg('path', { class: part, d: drawing[part] })),
    svg('path', { d: drawing.body, fill: 'url(#gloss)' }),
    svg('path', { class: 'badge', d: seat.emblem, transform: `translate(${x} ${y}) scale(${radius})` }));
}

/** Returns a token as a picture of its own. */
export const portrait = (name, seat) =>
  svg('svg', { class: 'portrait', viewBox: '-76 -76 152 152', 'aria-hidden': 'true' }, piece(name, seat));
