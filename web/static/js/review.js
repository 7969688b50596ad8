// The review of a finished game: the chart, and the worst moves beside the best.

import { chart } from './chart.js';
import { openDialog } from './dialogs.js';
import { $, html, refill, svg } from './dom.js';
import { Engine } from './engine.js';
import { figure } from './guide.js';
import { explain, percent, say } from './messages.js';
import { describe } from './movewords.js';
import { seatNamed, settings } from './settings.js';

const points = (chance, digits) => percent(chance, { signDisplay: 'always', minimumFractionDigits: digits });

export async function showReview({ record, cast }) {
  const body = $('#review-body');
  refill(body, html('p', { class: 'working', role: 'status' }, say('page.review.working')));
  // It takes a while, so it has a worker of its own that closing the dialog stops.
  const engine = new Engine();
  openDialog($('#review')).then(() => engine.close());
  try {
    present(await engine.call('review', { record, players: cast.players, theme: settings.theme }), cast);
  } catch (error) {
    refill(body, html('p', { class: 'fault', role: 'alert' }, say('page.failed.review', { why: explain(error) })));
  }
  engine.close();
}

function present(review, cast) {
  const body = $('#review-body');
  const boards = html('div', { class: 'scenes', 'aria-live': 'polite' });
  const show = (i) => {
    const { played, best } = review.slips[i];
    refill(boards,
      figure(played.picture, say('page.review.played'), describe(played, { cast })),
      figure(best.picture, say('page.review.better'), describe(best, { cast })));
    for (const element of body.querySelectorAll('[data-slip]')) element.classList.toggle('active', element.dataset.slip === String(i));
  };
  const pick = (i) => {
    show(i);
    boards.scrollIntoView({ block: 'nearest' });
  };
  const slipButton = ({ seat, roll, loss, played }, i) => html('li', {},
    html('button', { class: 'choice', 'data-colour': seat, 'data-slip': i, onclick: () => pick(i) },
      html('b', {}, i + 1),
      html('span', {}, say('page.review.slip', { seat: cast.name(seat), roll }), html('small', {}, describe(played, { cast }))),
      html('em', {}, points(-loss, 1))));

  refill(body,
    html('h3', {}, say('page.review.chances')),
    html('ul', { class: 'legend' }, review.seats.map(({ seat, luck, errors, choices }) => html('li', { 'data-colour': seat },
      svg('svg', { viewBox: '-1 -1 2 2', 'aria-hidden': 'true' }, svg('path', { d: seatNamed(seat).emblem })),
      cast.name(seat),
      html('small', {}, say('page.review.seat', { luck: points(luck, 0), best: choices - errors, n: choices }))))),
    chart(review, cast.partners, body.clientWidth - 2 * parseFloat(getComputedStyle(body).paddingLeft), pick),
    html('h3', {}, say('page.review.worst')),
    review.slips.length === 0
      ? html('p', {}, say('page.review.flawless'))
      : html('div', { class: 'slips' }, html('ol', {}, review.slips.map(slipButton)), boards));
  if (review.slips.length > 0) show(0);
}
