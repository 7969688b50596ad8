// @ts-check
// The screens before an online game: the choice of clocks, and the table's seats.

import { list } from './counts.js';
import { openDialog } from './dialogs.js';
import { $, html, radios, refill } from './dom.js';
import { notify } from './notice.js';
import { capital, plural } from './words.js';

/** @typedef {import('./onlinetable.js').Status} Status */

const MISSES = 2;
const clocks = { turn: '30', game: '0' };

/** Resolves to the clocks of a new table, or null if the player thinks better of it. */
export async function chooseClocks() {
  /** @type {[keyof clocks, string, Record<string, string>][]} */
  const rows = [
    ['turn', 'Time for each turn', { 15: '15 s', 30: '30 s', 60: '1 min', 300: '5 min' }],
    ['game', 'Time for the game', { 0: 'No limit', 300: '5 min', 900: '15 min', 1800: '30 min' }],
  ];
  refill($('#clock-choices'), rows.map(([key, label, options]) => [html('h3', {}, label), radios({
    name: `clock-${key}`, label, value: clocks[key], onchange: (/** @type {string} */ value) => { clocks[key] = value; },
    options: Object.entries(options).map(([value, text]) => ({ value, label: text })),
  })]));
  const dialog = $('#clocks');
  dialog.returnValue = '';
  $('#open-table').onclick = () => dialog.close('open');
  await openDialog(dialog);
  return dialog.returnValue ? { turnSeconds: Number(clocks.turn), gameSeconds: Number(clocks.game), misses: MISSES, onlyMove: true } : null;
}

/**
 * @param {Status} status
 * @param {string} seat
 */
export const nameAt = (status, seat) => status.view.seats.find((each) => each.seat === seat)?.name || capital(seat);

/** @param {Status['setup']} setup */
function describeClocks({ turnSeconds, gameSeconds }) {
  return [turnSeconds ? `${plural(turnSeconds, 'second')} a turn` : 'No clock', gameSeconds && `${plural(Math.round(gameSeconds / 60), 'minute')} in all`].filter(Boolean).join(' · ');
}

/**
 * @param {Status} status
 * @param {boolean} seated
 */
function describeStage(status, seated) {
  const awaited = list(status.seats.filter(({ sealed }) => sealed).map(({ seat }) => nameAt(status, seat)));
  if (status.stage === 'revealing') return `Starting. Waiting for ${awaited} to have this page open.`;
  if (status.stage === 'cancelled') return `The game was called off, as ${awaited} did not answer in time.`;
  return seated ? 'Start when your friends are seated. Computers take the empty seats.' : 'Take a seat, or stay to watch.';
}

async function copyLink() {
  $('#lobby-link').select();
  // There is no clipboard on a page that came by plain HTTP from another machine.
  const copied = await navigator.clipboard?.writeText($('#lobby-link').value).then(() => true, () => false);
  notify(copied ? 'The link is copied.' : 'The link is selected. Copy it from there.');
}

/**
 * @param {import('./onlinetable.js').OnlineTable} table
 * @param {{ title: string, portrait: (seat: string) => Element, sit: (seat: string) => void }} page
 */
export function showLobby({ status, mine, id }, { title, portrait, sit }) {
  const open = status.stage === 'open';
  const seated = mine.length > 0;
  $('#lobby-heading').textContent = title;
  $('#lobby-clocks').textContent = describeClocks(status.setup);
  $('#lobby-link').value = new URL(`?table=${id}`, location.href).href;
  $('#lobby-local').hidden = !['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  $('#copy-link').onclick = copyLink;
  refill($('#lobby-seats'), status.seats.map(({ seat, person, bot, kept }) => {
    const vacancy = kept ? 'Kept from the last game' : 'Empty';
    const holder = person ? (mine.includes(seat) && 'You') || 'Ready' : (bot && 'Computer') || vacancy;
    return html('li', { 'data-colour': seat }, portrait(seat),
      html('div', {}, html('b', {}, nameAt(status, seat)), html('small', {}, holder)),
      open && !person && !bot && !kept && html('button', { id: `sit-${seat}`, onclick: () => sit(seat) }, seated ? 'Play this too' : 'Sit here'));
  }));
  $('#lobby-stage').textContent = describeStage(status, seated);
  $('#lobby-you').hidden = !open || seated;
  $('#start-table').hidden = !open || !seated;
  $('#retry-table').hidden = status.stage !== 'cancelled' || !(seated || status.rematch);
}
