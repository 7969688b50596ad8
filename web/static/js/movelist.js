// @ts-check
// The buttons for the moves on offer. If they would not all be on the screen,
// they shrink, and then like moves fold into one button that opens them.

import { $, html, icon, refill } from './dom.js';
import { capital, clauses, say } from './messages.js';
import { groupBy } from './moves.js';
import { capturesOf, deedOf, describe, effectsOf, pickOf } from './movewords.js';
import { tokenName } from './words.js';

/** @import { Move } from './moves.js' */
/** @import { Setting } from './movewords.js' */

/**
 * @typedef {object} Listener
 * @property {(moves: Move[]) => void} choose
 * @property {(moves: Move[]) => void} preview With none when the pointer leaves.
 * @property {() => void} [back] Without it, there is no way back to show.
 */

/** More than these are a chore to read, on any screen. */
const MOST_BUTTONS = 16;
const MOST_COLUMNS = 5;

/**
 * Returns the token that some moves share, or -1.
 * @param {Move[]} moves
 */
const tokenOf = (moves) => (moves.every(({ token }) => token === moves[0].token) ? moves[0].token : -1);

/** @param {Move} move */
const deedKey = (move) => [move.token, move.offer?.name, ...Object.values(deedOf(move))];

/**
 * Reports whether some moves all take one offer, and pick something for it.
 * @param {Move[]} moves
 */
export const oneOffer = (moves) => moves.length > 1 && moves.every(({ offer }) => offer?.pick && offer.name === moves[0].offer?.name);

/**
 * Reports whether they differ in nothing else.
 * @param {Move[]} moves
 */
export const onlyPicks = (moves) => oneOffer(moves) && groupBy(moves, deedKey).length === 1;

/**
 * Returns ever coarser ways to group moves: not at all, by all their words, by their deed, by their token.
 * An offer with picks is always asked in steps: whether to take it, with which token, and then the pick.
 * @param {Move[]} moves
 * @param {Setting} setting
 */
function foldings(moves, setting) {
  const [offered, picking] = [oneOffer(moves), onlyPicks(moves)];
  const step = (/** @type {Move} */ move) => move.offer?.pick && !picking && (offered ? deedKey(move) : move.offer.name);
  /** @type {((move: Move) => unknown)[]} */
  const keys = [
    (move) => step(move) || move.move,
    (move) => step(move) || [deedKey(move), move.offer?.seat ?? effectsOf(move, setting)],
    (move) => step(move) || deedKey(move),
    ({ token, offer }) => (token < 0 ? offer?.name : token),
  ];
  const tokensFirst = (/** @type {Move[][]} */ groups) => groups.toSorted((a, b) => Number(tokenOf(a) < 0) - Number(tokenOf(b) < 0));
  // To fold everything into one button would get nowhere, and so would a way with no fewer buttons.
  return keys.map((key) => tokensFirst(groupBy(moves, key)))
    .filter(({ length }, i, ways) => i === 0 || (length > 1 && length < ways[i - 1].length));
}

/**
 * Returns a message in which the words can shrink, where there is little room, and the number does not.
 * @param {ReturnType<typeof deedOf>} deed
 * @param {Setting} setting
 */
const wordsOf = ({ key, steps, offer }, { cast }) => cast.pieces(key, { offer, steps: new Text(steps) })
  .map((piece, i) => (typeof piece === 'string' ? html('span', { class: 'verb' }, i === 0 ? capital(piece) : piece) : piece));

/**
 * @param {Move} move
 * @param {Setting} setting
 * @param {boolean} brief The status names the offer, so the button names only what is picked.
 */
function moveButton(move, setting, brief) {
  const [deed, pick, [{ from = -1 }]] = [deedOf(move), pickOf(move, setting.cast), move.events];
  const effects = clauses([!brief && pick, effectsOf(move, setting)]);
  return html('button', {
    id: `move-${move.move}`, 'aria-label': clauses([describe(move, setting), from >= 0 && say('page.move.from', { place: from })]),
  },
  move.token >= 0 && !brief && html('b', {}, move.token + 1, move.letter),
  html('span', { class: deed.key === 'page.move.steps' && 'usual' }, brief ? capital(pick) : wordsOf(deed, setting), effects && html('small', {}, effects)));
}

/**
 * @param {Move[]} moves
 * @param {Setting} setting
 * @param {boolean} brief The status names the offer.
 */
function groupButton(moves, setting, brief) {
  const [first] = moves;
  const alike = !brief && (oneOffer(moves) || groupBy(moves, (move) => Object.values(deedOf(move))).length === 1);
  const numbered = tokenOf(moves) >= 0;
  const rival = brief && groupBy(moves, ({ offer }) => offer?.seat).length === 1 && first.offer?.seat;
  const more = clauses([rival && setting.cast.name(rival), say('page.move.more', { n: moves.length })]);
  const captures = numbered && capturesOf(moves, setting.cast);
  const button = html('button', { id: `moves-${first.move}`, class: 'folded' },
    numbered && html('b', {}, first.token + 1),
    html('span', {}, alike ? [wordsOf(deedOf(first), setting), '…'] : html('span', { class: 'verb' }, more), captures && html('small', {}, captures)));
  const says = clauses([alike && setting.cast.say(deedOf(first).key, deedOf(first)), captures, more]);
  button.ariaLabel = numbered ? say('page.move.line', { token: tokenName(first, setting.cast, setting.cast.teams), move: says }) : says;
  return button;
}

export class MoveList {
  #element = $('#choices');
  /** @type {Map<HTMLElement, Move[]>} */
  #buttons = new Map();

  /**
   * @param {Move[]} moves
   * @param {Setting} setting
   * @param {Listener} listener
   */
  show(moves, setting, listener) {
    const ways = foldings(moves, setting);
    for (const groups of ways.filter((way, i) => way.length <= MOST_BUTTONS || i === ways.length - 1)) {
      this.#fill(groups, setting, listener);
      for (const dense of [false, true]) {
        this.#arrange(groups, dense);
        if (this.#fits()) return;
      }
    }
    this.#element.scrollIntoView({ block: 'nearest' });
  }

  /**
   * Gives a class to the buttons whose moves pass a test, and takes it from the others.
   * @param {string} name
   * @param {(moves: Move[]) => boolean} test
   */
  mark(name, test) {
    for (const [button, moves] of this.#buttons) button.classList.toggle(name, test(moves));
  }

  /**
   * @param {Move[][]} groups
   * @param {Setting} setting
   * @param {Listener} listener
   */
  #fill(groups, setting, { choose, preview, back }) {
    const all = groups.flat();
    this.#buttons = new Map(groups.map((moves) => {
      const button = moves.length > 1 ? groupButton(moves, setting, oneOffer(all)) : moveButton(moves[0], setting, onlyPicks(all));
      button.classList.add('choice');
      button.classList.toggle('captures', capturesOf(moves, setting.cast) !== '');
      Object.assign(button, { onclick: () => choose(moves), onpointerenter: () => preview(moves), onfocus: () => preview(moves), onpointerleave: () => preview([]) });
      return [button, moves];
    }));
    refill(this.#element, [...this.#buttons.keys()],
      back && html('button', { id: 'all-moves', 'aria-label': say('page.move.all'), title: say('page.move.all'), onclick: back }, icon('close')));
  }

  /**
   * Where tokens have several buttons, each token gets a row, or a column if they are dense.
   * @param {Move[][]} groups
   * @param {boolean} dense
   */
  #arrange(groups, dense) {
    const tokens = groupBy(groups, tokenOf);
    const most = Math.max(...tokens.map(({ length }) => length));
    const table = tokens.length > 1 && most > 1 && (!dense || tokens.length >= most);
    const across = dense ? Math.min(MOST_COLUMNS, table ? tokens.length : Math.max(3, Math.ceil((groups.length + 1) / 2))) : 2 + Number(most > 2);
    this.#element.className = dense ? 'dense' : most > 1 ? 'rows' : '';
    this.#element.style.setProperty('--across', across);
    for (const [button, moves] of this.#buttons) {
      const i = tokens.findIndex((own) => own.includes(moves));
      const column = dense ? i % across + 1 : tokens[i][0] === moves && 1;
      const wide = tokenOf(moves) < 0 && moves[0].token >= 0; // an offer that several tokens share
      button.style.gridColumn = wide ? '1 / -1' : table && column ? String(column) : '';
    }
  }

  /** The style sheet keeps a margin for what stays at the foot of the screen. */
  #fits() {
    const { bottom } = this.#element.getBoundingClientRect();
    return this.#buttons.size === 0 || bottom + scrollY + parseFloat(getComputedStyle(this.#element).scrollMarginBottom) <= innerHeight;
  }
}
