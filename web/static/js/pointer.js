// @ts-check
// What a pointer on the board means. Drawings overlap their neighbours' cells
// and fingers miss, so there may be more than one answer.

import { distance } from './table.js';

/** @import { Point } from 'homeward' */
/** @import { Table } from './table.js' */

/** A pointer that misses may mean something within this many pixels, or within CELL_REACH of a cell. */
const FINGER_PX = 26;
const CELL_REACH = 0.75;
/** Of a cell. What is only this much further off is as likely to be meant. */
const DOUBT = 0.15;

/**
 * Returns the things that a pointer may mean, the likeliest first: the one whose
 * drawing it is on, and those in or at the edge of whose cell it is.
 * @template {{ at: Point, elements: Element[] }} Thing
 * @param {Table} table
 * @param {MouseEvent} event
 * @param {Thing[]} things
 * @returns {Thing[]}
 */
export function meant(table, event, things) {
  const { at, cell } = table.locate(event);
  const away = (/** @type {Thing} */ thing) => distance(thing.at, at);
  const near = things.filter((thing) => away(thing) <= Math.max(CELL_REACH, FINGER_PX / cell)).sort((a, b) => away(a) - away(b));
  const [drawn] = document.elementsFromPoint(event.clientX, event.clientY)
    .flatMap((part) => things.filter(({ elements }) => elements.some((element) => element.contains(part))));
  const nearest = near.filter((thing) => away(thing) <= away(near[0]) + DOUBT);
  // Within a stack, the drawings alone tell the tokens apart.
  return drawn ? [drawn, ...nearest.filter((thing) => distance(thing.at, drawn.at) >= CELL_REACH)] : nearest;
}
