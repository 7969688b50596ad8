// @ts-check
// One press does one thing. The second half of a double tap would land on
// whatever the first had brought up, so for a moment after a press that acts,
// nothing is offered and no press counts.

const DOUBLE_TAP_MS = 400;

let latest = -Infinity;
let spent = -Infinity;

for (const type of ['click', 'keydown']) addEventListener(type, ({ timeStamp }) => { latest = timeStamp; }, { capture: true });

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
