// @ts-check
// What an online game adds to the panel: the clocks, who is away, and the state
// of the connection and the dice.

import { list } from './counts.js';
import { $, html } from './dom.js';
import { nameAt } from './onlinelobby.js';
import { sentence } from './words.js';

/** @typedef {import('./onlinetable.js').OnlineTable} OnlineTable */

const URGENT_SECONDS = 5;
// A quiet stream ends and is opened again, which is no news.
const PATIENCE_MS = 2500;

/** @param {number} seconds */
function onClock(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {OnlineTable} table */
export function describeConnection({ gone, lostAt, status }) {
  if (gone) return 'The server no longer has this game.';
  const awaited = status.stage !== 'ended' && status.stage !== 'cancelled';
  return awaited && lostAt !== null && performance.now() - lostAt > PATIENCE_MS ? 'The connection is lost. Trying again…' : '';
}

/** @param {import('./onlinetable.js').Verdict} verdict */
export function describeDice({ dice, why = '' }) {
  if (dice === 'fair') return 'This browser has checked the dice: nobody could have steered them.';
  return dice === 'unproven' ? sentence(why) : sentence(`the dice fail their check: ${why}`);
}

/** @param {OnlineTable} table */
function showSeatNotes(table) {
  const { seats, view, turnEnds, stage } = table.status;
  for (const { seat, person, away } of seats) {
    const card = $(`#seats [data-colour="${seat}"].seat`);
    if (!card) continue;
    const note = card.querySelector('.seat-note') ?? card.appendChild(html('span', { class: 'seat-note' }));
    const left = person && seat === view.turn && turnEnds ? table.secondsUntil(turnEnds) : null;
    const absent = stage === 'playing' && Boolean(away);
    say(note, absent ? 'Away' : (left !== null && onClock(left)) || '');
    note.classList.toggle('away', absent);
    note.classList.toggle('urgent', !absent && left !== null && left <= URGENT_SECONDS);
  }
}

/**
 * @param {OnlineTable} table
 * @param {import('./onlinetable.js').Verdict | null} verdict
 */
export function showOnlinePanel(table, verdict) {
  const { status, mine, away } = table;
  const playing = status.stage === 'playing';
  showSeatNotes(table);
  say($('#online-role'), mine.length > 0 ? `You play ${list(mine)}` : 'You are watching');
  say($('#online-time'), status.gameEnds ? `${onClock(table.secondsUntil(status.gameEnds))} left` : '');
  const absent = status.seats.filter((each) => each.away && !mine.includes(each.seat)).map(({ seat }) => nameAt(status, seat));
  say($('#online-note'), describeConnection(table) || [
    away && 'You are away, and a computer plays for you.',
    playing && absent.length > 0 && `A computer plays for ${list(absent)}.`,
    playing && status.unseeded && 'No player gave a seed, so the server alone chose the dice.',
    verdict && describeDice(verdict),
    status.rematch && 'A rematch is on offer.',
  ].filter(Boolean).join(' '));
  say($('#result-online'), [verdict && describeDice(verdict), status.rematch && 'A rematch is on offer.'].filter(Boolean).join(' '));
  for (const id of ['#online-note', '#result-online']) $(id).classList.toggle('fault', verdict?.dice === 'false');
  $('#come-back').hidden = !away;
  $('#join-rematch').hidden = !status.rematch;
  $('#resign').hidden = !playing || !status.view.seats.some(({ seat, rank }) => rank === 0 && mine.includes(seat));
}
