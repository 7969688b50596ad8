// How fast things happen, by the speed setting and the wish for less motion.

import { settings, SPEEDS } from './settings.js';

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

export const scaled = (ms) => ms * SPEEDS[settings.speed];
export const moving = () => scaled(1) > 0 && !reduced.matches;

export async function pause(ms) {
  if (scaled(ms) > 0) await new Promise((resolve) => { setTimeout(resolve, scaled(ms)); });
}

/** Plays keyframes that end in the element's own style. With reduced motion it does nothing. */
export async function animate(element, keyframes, ms, easing = 'ease-in-out') {
  if (!moving()) return;
  await element.animate(keyframes, { duration: scaled(ms), easing }).finished.catch(() => {}); // cancelled
}
