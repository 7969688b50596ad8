// The board with tokens on it. All positions come from the engine, in the
// units of the board's picture; drawings are a hundred times that size.

import { picture, svg } from './dom.js';
import { say } from './messages.js';
import { piece, shadow } from './pieces.js';
import { seatNamed } from './settings.js';

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const bearing = (from, to) => Math.atan2(to.x - from.x, from.y - to.y) * 180 / Math.PI;

/** Returns the CSS transform that puts a drawing at a point. */
export const pose = ({ x, y }, size = 1) => `translate(${x}px, ${y}px) scale(${size / 100})`;

/** Returns a group that holds a drawing at a point. */
export const drawnAt = ({ x, y }, size, attributes, ...children) =>
  svg('g', { ...attributes, transform: `translate(${x} ${y}) scale(${size / 100})` }, children);

export class Token {
  constructor({ seat, index }, cast) {
    this.seat = seat;
    this.index = index;
    this.turns = cast.flies;
    this.figure = svg('g', { class: 'turning' }, piece(cast.drawing(seat), seatNamed(seat)));
    this.element = svg('g', { class: 'token', 'data-colour': seat, 'data-token': index },
      svg('circle', { class: 'glow', r: 76 }),
      svg('g', { transform: 'translate(5 10)' }, svg('g', { class: 'turning' }, shadow(cast.drawing(seat)))),
      svg('path', { class: 'nose', d: 'M-40,-58L0,-112L40,-58z' }),
      this.figure,
      svg('g', { class: 'tag' }, svg('circle', { r: 29 }), svg('text', {}, index + 1)));
  }

  put(at, size = 1) {
    this.at = at;
    this.size = size;
    this.element.style.transform = pose(at, size);
    this.element.style.setProperty('--size', size);
  }

  face(towards, from = this.at) {
    if (this.turns) this.#head(bearing(from, towards));
  }

  /** Shows which way it goes, where a route comes back over its own cells. Elsewhere there is no heading. */
  point(heading, returning = false) {
    this.element.classList.toggle('pointed', Boolean(heading));
    this.element.classList.toggle('returning', returning);
    if (heading) this.element.style.setProperty('--nose', `${bearing({ x: 0, y: 0 }, heading)}deg`);
  }

  /** Parks it nose up, a little smaller so that wings do not touch. */
  park(at, size) {
    this.put(at, size * (this.turns ? 0.8 : 0.92));
    this.#head(0);
  }

  #head(degrees) {
    this.element.style.setProperty('--heading', `${degrees}deg`);
  }

  raise() {
    this.element.parentNode.append(this.element);
  }
}

export class Table {
  tokens = [];
  /** Layers for marks below and above the tokens. */
  below = svg('g');
  above = svg('g');
  #layer = svg('g');
  #overlay = svg('svg', { class: 'overlay', 'aria-hidden': 'true' }, this.below, this.#layer, this.above);
  #scenery;

  constructor(element) {
    this.element = element;
    element.classList.add('table');
  }

  /** Sets out a board and new tokens. */
  lay(scenery, tokens, cast) {
    this.paint(scenery);
    this.element.classList.toggle('flies', cast.flies);
    this.tokens = tokens.map((token) => new Token(token, cast));
    this.#layer.replaceChildren(...this.tokens.map(({ element }) => element));
    this.arrange(tokens);
  }

  /** Changes the board under the tokens. */
  paint(scenery) {
    this.#scenery = scenery;
    const board = picture(scenery.picture);
    board.classList.add('board');
    board.setAttribute('aria-label', say('page.game-board'));
    board.querySelector('title').remove(); // or it would show as a tooltip
    this.#overlay.setAttribute('viewBox', board.getAttribute('viewBox'));
    const { width, height } = this.#overlay.viewBox.baseVal;
    this.element.style.setProperty('--shape', Math.min(1, width / height));
    if (this.#overlay.isConnected) this.element.firstChild.replaceWith(board);
    else this.element.replaceChildren(board, this.#overlay);
  }

  /** Shows only a square of the board, as near to a centre as its edges allow. */
  zoom(centre, side) {
    const { x, y, width, height } = this.#overlay.viewBox.baseVal;
    const edge = (middle, extent) => (side > extent ? (extent - side) / 2 : Math.min(Math.max(middle - side / 2, 0), extent - side));
    const box = [x + edge(centre.x - x, width), y + edge(centre.y - y, height), side, side].join(' ');
    for (const layer of this.element.children) layer.setAttribute('viewBox', box);
  }

  /** Puts every token where the engine says, the nearer in front. */
  arrange(placed) {
    for (const { seat, index, place, at, size, heading, returning } of placed) {
      const token = this.token(seat, index);
      const route = this.#scenery.routes[seat];
      if (place < 0) {
        token.park(at, size);
      } else {
        token.face(route[Math.min(place + 1, route.length - 1)], route[Math.min(place, route.length - 2)]);
        token.put(at, size ** 0.7); // a stack may overlap a little, to stay legible
      }
      token.element.dataset.place = place;
      token.point(heading, returning);
    }
    this.tokens.toSorted((a, b) => a.at.y - b.at.y).forEach(({ element }, i) => {
      const there = this.#layer.children[i];
      if (there !== element) there.before(element); // only then, to spare repainting
    });
  }

  token(seat, index) {
    return this.tokens.find((token) => token.seat === seat && token.index === index);
  }

  /** Returns the centre of a place, or the token's own slot of the yard. */
  point(seat, index, place) {
    return place < 0 ? this.#scenery.yards[seat][index] : this.#scenery.routes[seat][place];
  }

  /** Returns the points that an event takes its token to, in order. */
  way(event) {
    return (event.path ?? [event.to]).map((place) => this.point(event.seat, event.token, place));
  }

  /** Returns where a pointer is on the board, and how many pixels a cell is wide. */
  locate({ clientX, clientY }) {
    const matrix = this.#overlay.getScreenCTM();
    return { at: new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse()), cell: matrix.a };
  }
}
