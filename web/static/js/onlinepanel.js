// @ts-check
// What an online game adds to the panel: the clocks, who is away, and the state
// of the connection and the dice.

import { $, html, refill } from './dom.js';
import { list, say, sentences } from './messages.js';
import { nameAt } from './onlinelobby.js';
import { seatNamed } from './settings.js';

/** @typedef {import('homeward').Table} Table */

const URGENT_SECONDS = 5;
// A stream that is cut and opened again is no news.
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
function show(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Table} table */
export function describeConnection({ gone, lostAt, status }) {
  if (gone) return say('page.online.gone');
  const awaited = status.stage !== 'ended' && status.stage !== 'cancelled';
  return awaited && lostAt !== null && performance.now() - lostAt > PATIENCE_MS ? say('page.online.lost') : '';
}

/** @param {import('homeward').Verdict} verdict */
function describeDice({ dice, code, why }) {
  if (dice === 'fair') return say('page.dice.fair');
  if (dice === 'false') return say('page.dice.false', { why });
  return say(code === 'unseeded' ? 'page.dice.unseeded' : 'page.dice.unvouched');
}

/** @param {Table} table */
function showSeatNotes(table) {
  const { seats, view, turnEnds, stage, setup } = table.status;
  for (const { seat, person, away } of seats) {
    const card = $(`#seats [data-colour="${seat}"].seat`);
    if (!card) continue;
    const note = card.querySelector('.seat-note') ?? card.appendChild(html('span', { class: 'seat-note' }));
    // A deadline allows for showing the moves before it, and the clock waits that out.
    const left = person && seat === view.turn && turnEnds ? Math.min(table.secondsUntil(turnEnds), setup.turnSeconds ?? 0) : null;
    const absent = stage === 'playing' && Boolean(away);
    show(note, absent ? say('page.online.away') : (left !== null && onClock(left)) || '');
    note.classList.toggle('away', absent);
    note.classList.toggle('urgent', !absent && left !== null && left <= URGENT_SECONDS);
  }
}

/**
 * @param {Table} table
 * @param {import('homeward').Verdict} [verdict]
 */
export function showOnlinePanel(table, verdict) {
  const { status, mine, away } = table;
  const playing = status.stage === 'playing';
  showSeatNotes(table);
  show($('#online-role'), say(mine.length > 0 ? 'page.online.playing' : 'page.online.watching', { colours: list(mine.map((seat) => seatNamed(seat).title)) }));
  show($('#online-time'), status.gameEnds ? say('page.online.time-left', { time: onClock(table.secondsUntil(status.gameEnds)) }) : '');
  const absent = status.seats.filter((each) => each.away && !mine.includes(each.seat)).map(({ seat }) => nameAt(status, seat));
  const unconnected = status.seats.filter((each) => each.person && !each.connected && !each.away && !mine.includes(each.seat)).map(({ seat }) => nameAt(status, seat));
  const aftermath = sentences([verdict && describeDice(verdict), status.rematch && say('page.online.rematch')]);
  show($('#online-note'), describeConnection(table) || sentences([
    away && say('page.online.you-away'),
    playing && absent.length > 0 && say('page.online.others-away', { names: list(absent) }),
    playing && unconnected.length > 0 && say('page.lobby.early.closed', { names: list(unconnected) }),
    playing && status.unseeded && say('page.dice.unseeded'),
    aftermath,
  ]));
  show($('#result-online'), aftermath);
  for (const id of ['#online-note', '#result-online']) $(id).classList.toggle('fault', verdict?.dice === 'false');
  $('#come-back').hidden = !away;
  $('#play-again').hidden = mine.length === 0;
  $('#join-rematch').hidden = !status.rematch;
  $('#resign').hidden = !playing || !status.view.seats.some(({ seat, rank }) => rank === 0 && mine.includes(seat));
}

/**
 * Offers a watcher the seats that computers play.
 * @param {Table} table
 * @param {(seat: import('homeward').Seat) => unknown} sit
 */
export function offerTakeOvers({ status, mine }, sit) {
  const offered = status.stage === 'playing' && status.setup.takeOver && mine.length === 0;
  const seats = status.seats.filter(({ bot }, i) => offered && bot && status.view.seats[i].rank === 0);
  const buttons = seats.map(({ seat }) => html('button', { id: `take-over-${seat}`, onclick: () => sit(seat) }, say('page.online.take-over', { name: nameAt(status, seat) })));
  // A button that is replaced between a press and its release gets no click.
  if (buttons.map(({ textContent }) => textContent).join('') !== $('#take-overs').textContent) refill($('#take-overs'), buttons);
}
