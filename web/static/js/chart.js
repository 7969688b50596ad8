// The chart of each seat's winning chances, roll by roll.

import { svg } from './dom.js';
import { percent, say } from './messages.js';
import { seatNamed } from './settings.js';

const MARGIN = { left: 42, right: 16, top: 14, bottom: 24 };
const MOST_POINTS = 1000;

/** Returns round numbers from 0 to at most the given one. */
function ticks(last, most) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, last / most)));
  const step = [1, 2, 5, 10].map((n) => n * magnitude).find((n) => last / n <= most);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);
}

export function chart({ seats, slips }, partners, width, onpick) {
  const height = Math.max(190, width * 0.26);
  const rolls = Math.max(1, seats[0].chances.length - 1);
  const x = (roll) => MARGIN.left + (width - MARGIN.left - MARGIN.right) * roll / rolls;
  const y = (chance) => MARGIN.top + (height - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const stride = Math.ceil(rolls / MOST_POINTS);

  const line = ({ seat, chances }, i) => {
    const points = chances.flatMap((chance, roll) => (roll % stride === 0 || roll === rolls ? `${x(roll)},${y(chance)}` : []));
    // Each line wears its seat's emblem, staggered so that they do not meet.
    const worn = [0.2, 0.5, 0.8].map((part) => Math.floor((chances.length - 1) * (part + i * 0.03)));
    // Partners have the same chances, so the second's line is dashed over the first's.
    const second = seats.slice(0, i).some((other) => other.seat === partners[seat]);
    return svg('g', { 'data-colour': seat },
      svg('path', { class: second ? 'chance second' : 'chance', d: `M${points.join(' ')}` }),
      worn.map((roll) => svg('path', { class: 'emblem', d: seatNamed(seat).emblem, transform: `translate(${x(roll)} ${y(chances[roll])}) scale(6)` })));
  };
  const mark = ({ seat, roll }, i) => svg('g', {
    class: 'slip', 'data-colour': seat, 'data-slip': i, onclick: () => onpick(i),
    transform: `translate(${x(roll)} ${y(seats.find((entry) => entry.seat === seat).chances[roll])})`,
  }, svg('circle', { r: 10 }), svg('text', {}, i + 1));

  return svg('svg', { class: 'chart', viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': say('page.review.chart', { n: rolls }) },
    [0, 0.25, 0.5, 0.75, 1].map((chance) => [
      svg('path', { class: 'grid', d: `M${x(0)},${y(chance)}H${x(rolls)}` }),
      svg('text', { x: x(0) - 6, y: y(chance) + 4, 'text-anchor': 'end' }, percent(chance)),
    ]),
    ticks(rolls, width / 70).map((roll) => svg('text', { x: x(roll), y: height - 6, 'text-anchor': 'middle' }, roll || say('page.review.axis'))),
    seats.map(line),
    slips.map(mark).reverse()); // the worst on top
}
