// @ts-check
// The dialog that opens a table: the opener's name, and the clocks.

import { openDialog } from './dialogs.js';
import { $, html, radios, refill } from './dom.js';
import { say } from './messages.js';
import { keepName, lastName } from './onlinehost.js';

const MISSES = 2;
const clocks = { turn: '30', game: '0' };

/** @param {number} seconds */
function duration(seconds) {
  if (seconds === 0) return say('page.clocks.unlimited');
  return seconds < 60 ? say('page.clocks.seconds', { n: seconds }) : say('page.clocks.minutes', { n: seconds / 60 });
}

/**
 * Resolves to the player's name and the clocks of a new table, or null if they think better of it.
 * @param {string} name From the set-up screen, if it has one.
 */
export async function askToOpen(name) {
  /** @type {[keyof clocks, string, number[]][]} */
  const rows = [
    ['turn', say('page.clocks.turn'), [15, 30, 60, 300]],
    ['game', say('page.clocks.game'), [0, 300, 900, 1800]],
  ];
  refill($('#clock-choices'), rows.map(([key, label, options]) => [html('h3', {}, label), radios({
    name: `clock-${key}`, label, value: clocks[key], onchange: (/** @type {string} */ value) => { clocks[key] = value; },
    options: options.map((seconds) => ({ value: String(seconds), label: duration(seconds) })),
  })]));
  $('#opener-name').value = name.trim() || lastName();
  const dialog = $('#clocks');
  dialog.returnValue = '';
  $('#open-table').onclick = () => dialog.close('open');
  await openDialog(dialog);
  if (!dialog.returnValue) return null;
  return { name: keepName($('#opener-name').value), turnSeconds: Number(clocks.turn), gameSeconds: Number(clocks.game), misses: MISSES };
}
