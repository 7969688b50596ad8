// The dialog at the end of a game.

import { $, html, refill } from './dom.js';
import { winners } from './panel.js';
import { ordinal } from './words.js';

const confetti = (seats) => Array.from({ length: 28 }, (_, i) =>
  html('i', { 'data-colour': seats[i % seats.length].seat, '--across': `${(i * 37) % 100}%`, '--late': `${(i * 170) % 900}ms` }));

export function showResult(view, cast) {
  const ranked = view.seats.toSorted((a, b) => a.rank - b.rank || b.home - a.home);
  $('#result').dataset.colour = view.turn;
  $('#result-title').textContent = winners(view, cast);
  refill($('#result-portrait'), confetti(ranked), ranked.filter(({ won }) => won).map(({ seat }) => cast.portrait(seat)));
  refill($('#result-ranks'), ranked.map(({ seat, rank, home, places }) => html('li', {},
    html('span', {}, ordinal(rank)), cast.portrait(seat), html('b', {}, cast.name(seat)), html('span', {}, `${home} of ${places.length} home`))));
  if (!$('dialog[open]')) $('#result').showModal();
}
