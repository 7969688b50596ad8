// Draws dice, and tumbles the ones on the button.

import { $, refill, svg } from './dom.js';
import { drawLots } from './lots.js';
import { animate } from './pace.js';

// The pips of each face, on a grid numbered 0 to 8.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function cube(face) {
  const pips = PIPS[face]?.map((pip) => svg('circle', { cx: 27 + 23 * (pip % 3), cy: 27 + 23 * Math.floor(pip / 3), r: face === 1 ? 14 : 9.5 }));
  return [svg('rect', { width: 100, height: 100, rx: 22 }), pips ?? svg('text', { x: 50, y: 70 }, face)];
}

/** With no face, it lies face down. */
const card = (face) => [
  svg('rect', { x: 12, y: -4, width: 76, height: 108, rx: 10 }),
  face === undefined ? svg('path', { d: 'M20,4H80V96H20zM50,26L32,50L50,74L68,50z' }) : svg('text', { x: 50, y: 68 }, face),
];

/** Returns a picture of one face of a scenery's dice. */
export function die(face, { look, shows }) {
  if (look === 'cards') return svg('svg', { class: 'die playing-card', viewBox: '-6 -6 112 112', 'aria-hidden': 'true', 'data-face': face }, card(face));
  const lots = shows[face];
  return svg('svg', { class: lots ? 'die lots' : 'die', viewBox: '0 0 100 100', 'aria-hidden': 'true', 'data-face': face },
    lots ? drawLots(look, lots) : cube(face));
}

export function showDice(faces, dice) {
  refill($('#dice'), faces.map((face) => die(face, dice)));
}

/** Shows the dice that are about to be thrown: as they last fell if they are as many, and cards face down. */
export function readyDice(dice) {
  if (dice.look === 'cards') showDice(Array(dice.n).fill(undefined), dice);
  else if ($('#dice').children.length !== dice.n) showDice(Array(dice.n).fill(dice.high), dice);
}

/** Fades each die of which the list says that it has been played. */
export function markSpent(spent) {
  [...$('#dice').children].forEach((element, i) => element.classList.toggle('spent', Boolean(spent[i])));
}

/** Throws the dice up, and if they are still wanted brings them down with new faces. */
export async function tumble(faces, dice, wanted) {
  const spin = (keyframes, ms, easing) => Promise.all([...$('#dice').children].map((element) => animate(element, keyframes, ms, easing)));
  await spin({ rotate: ['0deg', '200deg'], scale: [1, 0.55], translate: ['0 0', '0 -12px'] }, 170, 'ease-in');
  if (!wanted()) return;
  showDice(faces, dice);
  await spin({ rotate: ['-200deg', '10deg', '0deg'], scale: [0.55, 1.15, 1], translate: ['0 -12px', '0 0', '0 0'] }, 280, 'ease-out');
}
