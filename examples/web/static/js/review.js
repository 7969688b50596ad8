// The review of a finished game: the chart, and the worst moves beside the best.

import { chart } from './chart.js';
import { openDialog } from './dialogs.js';
import { $, html, refill, svg } from './dom.js';
import { Engine } from './engine.js';
import { figure } from './guide.js';
import { seatNamed, settings } from './settings.js';
import { describe, plural, sentence } from './words.js';

const points = (chance, digits) => `${chance < 0 ? '−' : '+'}${Math.abs(chance * 100).toFixed(digits)}%`;

export async function showReview({ record, cast }) {
  const body = $('#review-body');
  refill(body, html('p', { class: 'working', role: 'status' }, 'Going through the game…'));
  // It takes a while, so it has a worker of its own that closing the dialog stops.
  const engine = new Engine();
  openDialog($('#review')).then(() => engine.close());
  try {
    present(await engine.call('review', { record, players: cast.players, theme: settings.theme }), cast);
  } catch (error) {
    refill(body, html('p', { class: 'fault', role: 'alert' }, sentence(`the game could not be reviewed: ${error.message}`)));
  }
  engine.close();
}

function present(review, cast) {
  const body = $('#review-body');
  const boards = html('div', { class: 'scenes', 'aria-live': 'polite' });
  const pick = (i) => {
    const { played, best } = review.slips[i];
    refill(boards, figure(played.picture, 'Played', describe(played, cast)), figure(best.picture, 'Better', describe(best, cast)));
    for (const element of body.querySelectorAll('[data-slip]')) element.classList.toggle('active', element.dataset.slip === String(i));
  };
  const slipButton = ({ seat, roll, loss, played }, i) => html('li', {},
    html('button', { class: 'choice', 'data-colour': seat, 'data-slip': i, onclick: () => pick(i) },
      html('b', {}, i + 1),
      html('span', {}, `${cast.name(seat)}, roll ${roll}`, html('small', {}, describe(played, cast))),
      html('em', {}, points(-loss, 1))));

  refill(body,
    html('h3', {}, 'Winning chances'),
    html('ul', { class: 'legend' }, review.seats.map(({ seat, luck, errors, choices }) => html('li', { 'data-colour': seat },
      svg('svg', { viewBox: '-1 -1 2 2', 'aria-hidden': 'true' }, svg('path', { d: seatNamed(seat).emblem })),
      cast.name(seat),
      html('small', {}, `luck ${points(luck, 0)}, best move ${choices - errors} of ${plural(choices, 'time')}`)))),
    chart(review, cast.partners, body.clientWidth - 2 * parseFloat(getComputedStyle(body).paddingLeft), pick),
    html('h3', {}, 'Worst moves'),
    review.slips.length === 0
      ? html('p', {}, 'No move could have been better.')
      : html('div', { class: 'slips' }, html('ol', {}, review.slips.map(slipButton)), boards));
  if (review.slips.length > 0) pick(0);
}
