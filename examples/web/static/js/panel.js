// The panel: whose turn it is, how each seat stands, and which buttons apply.

import { list } from './counts.js';
import { $, html, refill } from './dom.js';
import { announce } from './notice.js';
import { capital, label, mourn, ordinal, plural, roundsOf } from './words.js';

/** Marks a button as usable or not. Unlike disabled, this lets it keep the focus. */
export function enable(id, on) {
  $(id).setAttribute('aria-disabled', String(!on));
}

export function showTurn(seat, title, text = '') {
  $('#turn').dataset.colour = seat;
  $('#status-title').textContent = title;
  showStatus(text);
}

export function showStatus(text) {
  $('#status-text').textContent = text;
  $('#status-text').className = '';
}

/** Answers something that the player did. */
export function showNote(text) {
  showStatus(text);
  $('#status-text').className = 'note';
  announce(text);
}

/** Tells the player whose turn it is which of their tokens have been sent back, and rings them. */
export function showLosses(losses, cast, table) {
  $('#losses').textContent = losses.map((event) => mourn(event, cast)).join(' ');
  for (const element of document.querySelectorAll('.token.lost')) element.classList.remove('lost');
  for (const { seat, token } of losses) table.token(seat, token).element.classList.add('lost');
}

export function winners(view, cast) {
  const names = view.seats.filter(({ won }) => won).map(({ seat }) => cast.name(seat));
  return `${list(names)} ${names.length > 1 ? 'win' : 'wins'}!`;
}

/** Says what the board shows, for screen readers. */
function whereabouts(places, cast) {
  return places.map((place, i) => `${capital(cast.token)} ${i + 1} ${place < 0 ? 'in the yard' : `at place ${place}`}.`).join(' ');
}

/** Returns what a number that the rules keep says of the game. */
function tally({ key, value, max }, { phase }) {
  if (max === 0 || phase === 'over') return '';
  return key === 'rounds' ? `Round ${value + 1} of ${max}` : `${label(key)}: ${value}`;
}

/** Returns what a set of seats that the rules keep says of one. */
function badge({ key, seats = [] }, seat) {
  if (key === 'captured') return seats.includes(seat) ? 'Home open' : 'Home shut';
  return seats.includes(seat) && label(key);
}

/** Scores show where they may decide the game, or have. */
export function showSeats(view, cast, scored) {
  $('#facts').textContent = view.facts?.map((fact) => tally(fact, view)).filter(Boolean).join(' · ') ?? '';
  $('#rolls').textContent = `${plural(view.rolls, 'roll')} so far`;
  refill($('#seats'), view.seats.map(({ seat, places, home, rolls, rank, score }) => html('li', {
    class: 'seat', 'data-colour': seat, 'aria-current': seat === view.turn && 'true',
  },
  cast.portrait(seat),
  html('div', {},
    html('b', {}, rank > 0 && (view.phase !== 'over' || home === places.length) && `${ordinal(rank)} `, cast.name(seat)),
    html('small', {}, `${capital(cast.players[seat].level)} · ${plural(rolls, 'roll')}`),
    view.partners[seat] && html('span', { class: 'partner' }, `& ${cast.name(view.partners[seat])}`),
    (scored || roundsOf(view)) && html('span', { class: 'score' }, plural(score, 'point')),
    view.facts?.map((fact) => html('span', { class: 'fact' }, badge(fact, seat))),
    html('span', { class: 'goals', role: 'img', 'aria-label': `${home} of ${places.length} home` },
      places.map((_, i) => html('i', { class: i < home && 'home' }))),
    html('span', { class: 'unseen' }, whereabouts(places, cast))))));
}
