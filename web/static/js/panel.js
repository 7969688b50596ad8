// The panel: whose turn it is, how each seat stands, and which buttons apply.

import { die } from './dice.js';
import { $, html, refill } from './dom.js';
import { list, say, sentences } from './messages.js';
import { announce } from './notice.js';
import { mourn } from './words.js';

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
  $('#losses').textContent = sentences(losses.map((event) => mourn(event, cast)));
  for (const element of document.querySelectorAll('.token.lost')) element.classList.remove('lost');
  for (const { seat, token } of losses) table.token(seat, token).element.classList.add('lost');
}

export function winners(view, cast) {
  const names = view.seats.filter(({ won }) => won).map(({ seat }) => cast.name(seat));
  return say('page.result.winners', { names: list(names), n: names.length });
}

/** Returns how many of a seat's tokens are home, of the number that it needs there. */
export const homeOf = ({ home }, { toWin }) => ({ home: Math.min(home, toWin), n: toWin });

/** Returns a dot for each token that a seat needs at home. */
const goals = ({ home, n }) => html('span', { class: 'goals', role: 'img', 'aria-label': say('page.seat.home', { home, n }) },
  Array.from({ length: n }, (_, i) => html('i', { class: i < home && 'home' })));

/** Says what the board shows, for screen readers. */
function whereabouts(places, cast) {
  return sentences(places.map((place, i) => cast.say(place < 0 ? 'page.seat.in-yard' : 'page.seat.at-place', { number: i + 1, place })));
}

/** Returns what a number that the rules keep says of the game. */
function tally({ key, title, value, max }, { phase }) {
  if (key === 'roll-off' && value) return title;
  if (max === 0 || phase === 'over') return '';
  return key === 'rounds' ? say('page.round', { round: value + 1, rounds: max }) : `${title}: ${value}`;
}

/** Returns what a set of seats that the rules keep says of one. */
function badge({ key, title, seats = [] }, seat) {
  if (key === 'captured') return say(seats.includes(seat) ? 'page.seat.home-open' : 'page.seat.home-shut');
  return key !== 'roll-off' && seats.includes(seat) && title;
}

/** Scores show where they may decide the game, or have. So do the rolls of a roll-off, in place of the goals. */
export function showSeats(view, cast, scored, rollOff) {
  $('#facts').textContent = view.facts?.map((fact) => tally(fact, view)).filter(Boolean).join(' · ') ?? '';
  $('#rolls').textContent = say('page.log.rolls', { case: cast.dice.look, n: view.rolls });
  refill($('#seats'), view.seats.map(({ seat, places, home, rolls, rank, score }) => html('li', {
    class: 'seat', 'data-colour': seat, 'aria-current': seat === view.turn && 'true',
  },
  cast.portrait(seat),
  html('div', {},
    html('b', {}, cast.name(seat)),
    rank > 0 && html('span', { class: 'rank' }, say('page.seat.rank', { n: rank })),
    html('small', {}, say(`page.level.${cast.players[seat].level}`), ' · ', say('page.seat.rolls', { case: cast.dice.look, n: rolls })),
    view.partners[seat] && html('span', { class: 'partner' }, say('page.seat.partner', { seat: cast.name(view.partners[seat]) })),
    (scored || view.scoring) && html('span', { class: 'score' }, say('page.seat.points', { n: score })),
    view.facts?.map((fact) => html('span', { class: 'fact' }, badge(fact, seat))),
    rollOff.has(seat)
      ? html('span', { class: 'roll-off', role: 'img', 'aria-label': list(rollOff.get(seat)) }, rollOff.get(seat).map((face) => die(face, cast.dice)))
      : goals(homeOf({ home }, view)),
    html('span', { class: 'unseen' }, whereabouts(places, cast))))));
}
