// @ts-check
// Reads the library's text of counts, such as "1+1+x6+x6", and says where each came from.

import { list, say } from './messages.js';

/** @typedef {{ steps: number, source: 'die' | 'extra' | 'bonus' }} Count */

/** @type {Record<string, Count['source']>} */
const SOURCES = { x: 'extra', b: 'bonus' };
const OPPOSITE_FACES = 7; // what they add up to

/** @returns {Count[]} */
export const countsOf = (text = '') =>
  text.split('+').filter(Boolean).map((word) => ({ steps: Number(word.replace(/^[a-z]/, '')), source: SOURCES[word[0]] ?? 'die' }));

/** @param {number} steps */
export const spokenSteps = (steps) => (steps < 0 ? say('page.count.back', { n: -steps }) : String(steps));

/**
 * Reports whether a count is the bottom face of doubles.
 * @param {Count} count
 * @param {number[]} faces
 */
export const isUnderside = ({ steps, source }, faces) =>
  source === 'extra' && faces.length === 2 && faces.every((face) => face + steps === OPPOSITE_FACES);

/**
 * Returns counts as in "3 and a bonus of 20".
 * @param {string | undefined} text
 * @param {number[]} faces of the roll that gave them
 */
export function spokenCounts(text, faces = []) {
  const counts = countsOf(text);
  const under = counts.filter((count) => isUnderside(count, faces));
  const words = counts.filter((count) => !under.includes(count))
    .map(({ steps, source }) => (source === 'bonus' ? say('page.count.bonus', { n: steps }) : spokenSteps(steps)));
  if (under.length > 0) words.push(say(under.length > 1 ? 'page.count.under-both' : 'page.count.under-one', { steps: under[0].steps }));
  return list(words);
}

/**
 * Says of each die of a roll whether it has been played.
 * @param {{ faces: number[], counts?: string }} roll
 * @param {string} unspent
 */
export function spentDice({ faces, counts }, unspent) {
  const left = countsOf(unspent).filter(({ source }) => source !== 'bonus');
  const given = countsOf(counts).filter(({ source }) => source === 'die');
  if (faces.length === 1 || given.length !== faces.length) return faces.map(() => left.length === 0);
  // A die may count more than it shows, but a higher face never counts less.
  const spent = faces.map(() => true);
  [...faces.keys()].sort((a, b) => faces[a] - faces[b] || b - a).forEach((die, i) => {
    const at = left.findIndex(({ steps, source }) => source === 'die' && steps === given[i].steps);
    if (at >= 0) spent[die] = left.splice(at, 1).length === 0;
  });
  return spent;
}
