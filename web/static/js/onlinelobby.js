// @ts-check
// The screens before an online game: the choice of clocks, and the table's seats.

import { openDialog } from './dialogs.js';
import { $, html, radios, refill } from './dom.js';
import { list, say } from './messages.js';
import { notify } from './notice.js';
import { seatNamed } from './settings.js';

/** @typedef {import('./onlinetable.js').Status} Status */

const MISSES = 2;
const clocks = { turn: '30', game: '0' };

/** @param {number} seconds */
function duration(seconds) {
  if (seconds === 0) return say('page.clocks.unlimited');
  return seconds < 60 ? say('page.clocks.seconds', { n: seconds }) : say('page.clocks.minutes', { n: seconds / 60 });
}

/** Resolves to the clocks of a new table, or null if the player thinks better of it. */
export async function chooseClocks() {
  /** @type {[keyof clocks, string, number[]][]} */
  const rows = [
    ['turn', say('page.clocks.turn'), [15, 30, 60, 300]],
    ['game', say('page.clocks.game'), [0, 300, 900, 1800]],
  ];
  refill($('#clock-choices'), rows.map(([key, label, options]) => [html('h3', {}, label), radios({
    name: `clock-${key}`, label, value: clocks[key], onchange: (/** @type {string} */ value) => { clocks[key] = value; },
    options: options.map((seconds) => ({ value: String(seconds), label: duration(seconds) })),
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
export const typedName = (status, seat) => status.view.seats.find((each) => each.seat === seat)?.name ?? '';

/**
 * A player without a name goes by their colour, in the language of each who looks.
 * @param {Status} status
 * @param {string} seat
 * @returns {string}
 */
export const nameAt = (status, seat) => typedName(status, seat) || seatNamed(seat).title;

/** @param {Status['setup']} setup */
function describeClocks({ turnSeconds, gameSeconds }) {
  return [
    turnSeconds ? say('page.lobby.turn-clock', { n: turnSeconds }) : say('page.lobby.no-clock'),
    gameSeconds && say('page.lobby.game-clock', { n: Math.round(gameSeconds / 60) }),
  ].filter(Boolean).join(' · ');
}

/**
 * @param {Status} status
 * @param {boolean} seated
 */
function describeStage(status, seated) {
  const names = status.seats.filter(({ sealed }) => sealed).map(({ seat }) => nameAt(status, seat));
  const awaited = { names: list(names), n: names.length };
  if (status.stage === 'revealing') return say('page.lobby.starting', awaited);
  if (status.stage === 'cancelled') return say('page.lobby.cancelled', awaited);
  return say(seated ? 'page.lobby.seated' : 'page.lobby.standing');
}

async function copyLink() {
  $('#lobby-link').select();
  // There is no clipboard on a page that came by plain HTTP from another machine.
  const copied = await navigator.clipboard?.writeText($('#lobby-link').value).then(() => true, () => false);
  notify(say(copied ? 'page.lobby.copied' : 'page.lobby.selected'));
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
    const vacancy = kept ? 'page.lobby.kept' : 'page.lobby.empty';
    const holder = person ? (mine.includes(seat) && 'page.lobby.you') || 'page.lobby.ready' : (bot && 'page.lobby.computer') || vacancy;
    return html('li', { 'data-colour': seat }, portrait(seat),
      html('div', {}, html('b', {}, nameAt(status, seat)), html('small', {}, say(holder))),
      open && !person && !bot && !kept && html('button', { id: `sit-${seat}`, onclick: () => sit(seat) }, say(seated ? 'page.lobby.sit-too' : 'page.lobby.sit')));
  }));
  $('#lobby-stage').textContent = describeStage(status, seated);
  $('#lobby-you').hidden = !open || seated;
  $('#start-table').hidden = !open || !seated;
  $('#retry-table').hidden = status.stage !== 'cancelled' || !(seated || status.rematch);
}
