// The dialog at the end of a game.

import { openDialog } from './dialogs.js';
import { $, html, refill } from './dom.js';
import { list, say, sentences } from './messages.js';
import { groupBy } from './moves.js';
import { homeOf, winners } from './panel.js';
import { shield } from './press.js';
import { tell } from './words.js';

const confetti = (seats) => Array.from({ length: 28 }, (_, i) =>
  html('i', { 'data-colour': seats[i % seats.length].seat, '--across': `${(i * 37) % 100}%`, '--late': `${(i * 170) % 900}ms` }));

/** Says why a game has ended on score, and who is level with whom. */
export function whyOver({ seats, partners, toWin }, cast, scored) {
  const total = ({ seat, score }) => score + (seats.find((other) => other.seat === partners[seat])?.score ?? 0);
  // The ranks of those who have finished or resigned owe nothing to their points.
  const playing = seats.filter(({ seat, resigned }) => !resigned
    && ![seat, partners[seat] ?? seat].every((each) => seats.find((other) => other.seat === each).home >= toWin));
  const ties = groupBy(playing, total).filter((level) => level.some(({ rank }) => rank !== level[0].rank))
    .map((level) => say('page.result.tie', { names: list(level.map(({ seat }) => cast.name(seat))) }));
  return sentences([tell(scored, cast), cast.teams && say('page.result.team-points'), ...ties, ties.length > 0 && say('page.result.tie-break')]);
}

/** Scored is the event that ended the game on score, if one did. */
export function showResult(view, cast, scored) {
  const ranked = view.seats.toSorted((a, b) => a.rank - b.rank || b.home - a.home);
  const standing = (entry) => {
    if (entry.resigned) return say('page.result.resigned');
    return scored ? say('page.seat.points', { n: entry.score }) : say('page.seat.home', homeOf(entry, view));
  };
  $('#result').dataset.colour = view.turn;
  $('#result-title').textContent = winners(view, cast);
  $('#result-reason').textContent = scored ? whyOver(view, cast, scored) : '';
  refill($('#result-portrait'), confetti(ranked), ranked.filter(({ won }) => won).map(({ seat }) => cast.portrait(seat)));
  refill($('#result-ranks'), ranked.map((entry) => html('li', {},
    html('span', {}, say('page.seat.rank', { n: entry.rank })), cast.portrait(entry.seat), html('b', {}, cast.name(entry.seat)), html('span', {}, standing(entry)))));
  shield($('#result'));
  openDialog($('#result'));
}
