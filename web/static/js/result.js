// The dialog at the end of a game.

import { openDialog } from './dialogs.js';
import { $, html, refill } from './dom.js';
import { say, sentences } from './messages.js';
import { winners } from './panel.js';
import { shield } from './press.js';
import { tell } from './words.js';

const confetti = (seats) => Array.from({ length: 28 }, (_, i) =>
  html('i', { 'data-colour': seats[i % seats.length].seat, '--across': `${(i * 37) % 100}%`, '--late': `${(i * 170) % 900}ms` }));

/** Scored is the event that ended the game on score, if one did. */
export function showResult(view, cast, scored) {
  const ranked = view.seats.toSorted((a, b) => a.rank - b.rank || b.home - a.home);
  const standing = ({ score, home, places, resigned }) => {
    if (resigned) return say('page.result.resigned');
    return scored ? say('page.seat.points', { n: score }) : say('page.seat.home', { home, n: places.length });
  };
  $('#result').dataset.colour = view.turn;
  $('#result-title').textContent = winners(view, cast);
  $('#result-reason').textContent = scored ? sentences([tell(scored, cast), cast.teams && say('page.result.team-points')]) : '';
  refill($('#result-portrait'), confetti(ranked), ranked.filter(({ won }) => won).map(({ seat }) => cast.portrait(seat)));
  refill($('#result-ranks'), ranked.map((entry) => html('li', {},
    html('span', {}, say('page.seat.rank', { n: entry.rank })), cast.portrait(entry.seat), html('b', {}, cast.name(entry.seat)), html('span', {}, standing(entry)))));
  shield($('#result'));
  openDialog($('#result'));
}
