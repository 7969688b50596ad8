// @ts-check
// One press does one thing. The second half of a double tap would act again, or
// land on whatever the first had brought up, so it is dropped. And for a moment
// after a press that plays, nothing is offered and no other press plays.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

let latest = -Infinity;
let spent = -Infinity;
let pointed = false;

/** @param {UIEvent} event */
function note({ timeStamp, detail }) {
  latest = timeStamp;
  pointed = detail > 0; // a key, and the click that it makes, have none
}

addEventListener('click', note, { capture: true });
addEventListener('keydown', note, { capture: true });

/** Reports whether the latest press was a finger's or the mouse's. */
export const byPointer = () => pointed;

/** The latest click that a second could double. @type {MouseEvent | undefined} */
let tap;

addEventListener('click', (event) => {
  if (event.detail === 0) return; // it comes from a key or a script
  if (tap && event.timeStamp - tap.timeStamp < DOUBLE_TAP_MS && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < DOUBLE_TAP_PX) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    // A control of a form shows what it did, and may be meant twice.
    tap = event.target instanceof Element && event.target.closest('input, select, label, summary') ? undefined : event;
  }
}, { capture: true });

/** Uses up the press being handled, and reports whether it is one of its own. */
export function spendPress() {
  if (latest - spent < DOUBLE_TAP_MS) return false;
  spent = latest;
  return true;
}

/** Resolves once a press would count again. */
export async function pressesSettled() {
  const left = spent + DOUBLE_TAP_MS - performance.now();
  if (left > 0) await new Promise((resolve) => { setTimeout(resolve, left); });
}

/**
 * Has something that appears under a finger ignore it for a moment.
 * @param {HTMLElement} element
 */
export function shield(element) {
  const until = performance.now() + 1.5 * DOUBLE_TAP_MS;
  const lifted = new AbortController();
  element.addEventListener('click', (event) => {
    if (event.timeStamp < until) event.stopImmediatePropagation();
    else lifted.abort();
  }, { capture: true, signal: lifted.signal });
  element.setAttribute('aria-busy', 'true');
  setTimeout(() => element.removeAttribute('aria-busy'), until - performance.now());
}
