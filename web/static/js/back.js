// @ts-check
// The browser's Back closes what lies over the game, rather than leave the
// site. Each such layer has an entry in the history.

/** @type {{ close: () => void }[]} */
const layers = [];
/** @type {string | null} The address to keep, while this module is going back itself. */
let unwinding = null;

/** @returns {number} */
const depth = () => history.state?.layers ?? 0;

function matchHistory() {
  if (unwinding !== null) return;
  while (depth() < layers.length) history.pushState({ layers: depth() + 1 }, '');
  if (depth() > layers.length) {
    unwinding = location.href;
    history.go(layers.length - depth());
  }
}

addEventListener('popstate', () => {
  if (unwinding === null) layers.splice(depth()).reverse().forEach(({ close }) => close());
  else history.replaceState(history.state, '', unwinding);
  unwinding = null;
  matchHistory();
});

// A reload keeps the entry of a layer that is gone.
if (depth() > 0) history.replaceState(null, '');
// A step back comes a moment late, and must not undo what was scrolled since.
history.scrollRestoration = 'manual';

/**
 * Has Back call close. Returns what to call when the layer goes by other means.
 * @param {() => void} close
 */
export function addLayer(close) {
  const layer = { close };
  layers.push(layer);
  matchHistory();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    matchHistory();
  };
}
