// @ts-check
// Draws the shells or sticks that some games throw in place of a die, in a square of side 100.

import { svg } from './dom.js';

/** @typedef {{ up: boolean, marked?: boolean }} Lot */

const SHELL = 'M0,-20C10,-20 14,-4 14,5C14,15 7,20 0,20C-7,20 -14,15 -14,5C-14,-4 -10,-20 0,-20z';
const MOUTH = 'M0,-16Q4,0 0,17Q-3,0 0,-16zM-5,-8H5M-6,-2H6M-6,4H6M-5,10H5';
const SPOTS = 'M-4,-8h0M5,-3h0M-6,3h0M3,8h0';
const STICK = 'M0,-46Q9,-44 9,-30V30Q9,44 0,46Q-9,44 -9,30V-30Q-9,-44 0,-46z';
const CROSSES = [-24, 0, 24].map((y) => `M-4,${y - 5}L4,${y + 5}M4,${y - 5}L-4,${y + 5}`).join('');
const MARK = 'M-5,26a5,5 0 1 0 10,0a5,5 0 1 0 -10,0';

/**
 * @param {string} name
 * @param {string} d
 */
const part = (name, d) => svg('path', { class: name, d });

/**
 * Shells lie mouth up or mouth down, and sticks flat side up or round side up.
 * @param {string} look
 * @param {Lot[]} lots
 */
export function drawLots(look, lots) {
  const sticks = look === 'sticks';
  const columns = sticks ? lots.length : Math.ceil(Math.sqrt(lots.length));
  const rows = Math.ceil(lots.length / columns);
  const scale = Math.min(sticks ? 1 : 2.3 / rows, (sticks ? 4 : 3) / columns);
  return lots.map(({ up, marked }, i) => {
    const [x, y] = [(i % columns + 0.5) / columns, (Math.floor(i / columns) + 0.5) / rows].map((share) => 100 * share);
    const askew = ((i * 7) % 5 - 2) * (sticks ? 1.5 : 9);
    return svg('g', { transform: `translate(${x} ${y}) rotate(${askew}) scale(${scale})` },
      part(up ? 'up' : 'back', sticks ? STICK : SHELL),
      sticks ? !up && part('carving', CROSSES) : part(up ? 'mouth' : 'spots', up ? MOUTH : SPOTS),
      marked && up && part('mark', MARK));
  });
}
