// @ts-check
// Lets a person pick one of the moves on offer, on the board or from buttons.
// Each tap narrows the moves down, by a token or by where it is to end, and the
// last one left is played.

import { $, refill } from './dom.js';
import { activeTarget, bar, endsOnVictim, rivalOf, sights, spotOf, target, trail } from './marks.js';
import { capital, joined, say } from './messages.js';
import { MoveList, oneOffer, onlyPicks } from './movelist.js';
import { groupBy, readMoves } from './moves.js';
import { describe, reachOf } from './movewords.js';
import { animate } from './pace.js';
import { showNote, showStatus } from './panel.js';
import { meant } from './pointer.js';
import { distance } from './table.js';
import { tokenName } from './words.js';

/** @import { Point } from 'homeward' */
/** @import { Cast } from './cast.js' */
/** @import { Move } from './moves.js' */
/** @import { Setting } from './movewords.js' */
/** @import { Table, Token } from './table.js' */
/** @import { View } from './worker/session.js' */

/**
 * Something that can be tapped, and the moves that it stands for: a token, or else where they end.
 * @typedef {{ at: Point, elements: Element[], moves: Move[], token?: Token }} Thing
 */

/** With more moves than this, only forks and what has been picked are marked. */
const UNCLUTTERED = 6;

export class Chooser {
  #table;
  #play;
  #list = new MoveList();
  /** @type {{ view: View, setting: Setting, prompt: string } | null} */
  #offer = null;
  /** @type {Move[]} */
  #moves = [];
  /** What the player has narrowed the moves down to. @type {Move[] | null} */
  #picked = null;
  /** @type {Move | undefined} */
  #hinted;
  /** Which moves are drawn in detail, to spare drawing them again. @type {string | null} */
  #previewed = null;
  /** Counts the times that the player has picked or let go. */
  #picks = 0;

  /**
   * @param {Table} table
   * @param {(move: string) => void} play
   */
  constructor(table, play) {
    this.#table = table;
    this.#play = play;
    /** @type {HTMLElement} */
    const board = table.element;
    // A browser shifts a tap's click towards what it takes for a button, which may be the next cell's.
    /** @type {PointerEvent | undefined} */
    let lifted;
    board.addEventListener('pointerup', (event) => { lifted = event; });
    board.addEventListener('click', (event) => this.#click((event.detail > 0 && lifted) || event));
    board.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && this.#hover(event));
    board.addEventListener('pointerleave', () => this.#preview([]));
    // How many buttons fit depends on the window, and is not known while the board is hidden.
    const refit = () => this.#moves.length > 0 && this.#show();
    addEventListener('resize', refit);
    new ResizeObserver(refit).observe(board);
  }

  /**
   * Offers the view's moves. Before a roll there are none, and tokens only say so.
   * @param {View} view
   * @param {Cast} cast
   * @param {string} prompt
   */
  offer(view, cast, prompt) {
    const moves = readMoves(view.choices);
    const several = groupBy(moves.filter(({ token }) => token >= 0), ({ counts }) => counts).length > 1;
    this.#offer = { view, prompt, setting: { cast, faces: view.faces, scoring: view.scoring, several } };
    this.#start(moves);
    this.unpick();
  }

  withdraw() {
    this.#offer = null;
    this.#start([]);
  }

  /**
   * Acts as a tap on one of the mover's tokens.
   * @param {number} index
   */
  pick(index) {
    const token = this.#offer && this.#table.token(this.#offer.view.mover, index);
    if (token) this.#tap(token, true);
  }

  unpick() {
    if (!this.#offer) return;
    if (this.#picked) {
      showStatus(this.#offer.prompt);
      this.#narrow(null);
    }
    if (oneOffer(this.#listed())) showStatus(this.#question(this.#listed(), this.#offer));
  }

  /**
   * Shows a hint once it has come. What the player has picked in the meantime stays.
   * @param {Promise<string>} coming
   */
  async hint(coming) {
    const [offer, picks] = [this.#offer, this.#picks];
    showNote(say('page.move.hint-coming'));
    const text = await coming;
    const move = this.#moves.find((each) => each.move === text);
    if (!offer || offer !== this.#offer || !move) return;
    this.#hinted = move;
    showNote(say('page.move.hint', { move: describe(move, offer.setting) }));
    if (picks !== this.#picks) {
      this.#show();
      return;
    }
    const button = () => document.getElementById(`move-${text}`);
    this.#narrow(null);
    if (!button()) this.#narrow([move]);
    button()?.focus();
  }

  /** @param {Move[]} moves */
  #start(moves) {
    this.#moves = moves;
    this.#hinted = undefined;
    this.#narrow(null);
  }

  /** @param {Move[] | null} picked */
  #narrow(picked) {
    this.#picked = picked;
    this.#picks++;
    this.#show();
  }

  /** Returns the picked moves, or else all but those that repeat another token's. */
  #listed() {
    return this.#picked ?? this.#moves.filter(({ move }) => this.#offer?.view.moves.includes(move));
  }

  /** Returns the moves whose ends are marked, when none is pointed at. */
  #marked() {
    const listed = this.#listed().filter((move) => spotOf(this.#table, move));
    if (onlyPicks(listed) || (this.#picked && !unsettled(listed))) return listed;
    // What an offer picks is marked once its token is known.
    const direct = listed.filter((move) => !move.offer?.pick || move === this.#hinted || listed.length <= UNCLUTTERED);
    return direct.length <= UNCLUTTERED ? direct : direct.filter((move) => move === this.#hinted || move.fork.length > 0);
  }

  /**
   * Returns a token's moves among those picked, or else among all.
   * @param {Token} token
   */
  #movesOf({ seat, index }) {
    const making = (/** @type {Move[]} */ moves) => moves.filter((move) => move.seat === seat && move.token === index);
    const further = making(this.#picked ?? []);
    return further.length > 0 ? further : making(this.#moves);
  }

  #show() {
    if (this.#offer) {
      this.#list.show(this.#listed(), this.#offer.setting, {
        choose: (moves) => (moves.length === 1 ? this.#play(moves[0].move) : this.#ask(moves)),
        preview: (moves) => this.#preview(moves),
        back: this.#picked ? () => this.unpick() : undefined,
      });
      this.#list.mark('hinted', (moves) => moves.some((move) => move === this.#hinted));
    } else {
      refill($('#choices'));
    }
    for (const token of this.#table.tokens.toSorted((a, b) => a.at.y - b.at.y)) {
      const movable = this.#movesOf(token).length > 0;
      token.element.classList.toggle('movable', movable);
      if (movable) token.raise();
    }
    this.#previewed = null;
    this.#preview([]);
  }

  /**
   * Returns moves by the points that stand for them.
   * @param {Move[]} moves
   */
  #ends(moves) {
    const spots = moves.flatMap((move) => {
      const at = spotOf(this.#table, move);
      return at ? { at, move } : [];
    });
    return groupBy(spots, ({ at }) => [at.x, at.y]).map((same) => ({ at: same[0].at, moves: same.map(({ move }) => move) }));
  }

  /**
   * Marks the table, with some moves in detail; by default those picked, or the hint.
   * @param {Move[]} pointed
   */
  #preview(pointed) {
    const wanted = pointed.length > 0 ? pointed : this.#picked ?? this.#listed().filter((move) => move === this.#hinted);
    const shown = unsettled(wanted) ? [] : wanted;
    const texts = String(wanted.map(({ move }) => move));
    if (texts === this.#previewed) return;
    this.#previewed = texts;
    const table = this.#table;
    const others = this.#marked().filter((move) => !shown.includes(move));
    // A token with several moves has each one's steps in its ring.
    const several = (/** @type {Move} */ move) => !move.letter && this.#listed().some((other) => other !== move && other.token === move.token);
    // A rival that may be picked glows, since a mark would hide it.
    const free = (/** @type {Move[]} */ moves) => moves.filter((move) => !rivalOf(table, move));
    const rings = this.#ends(free(others)).map(({ at, moves }) =>
      target(at, moves[0], labels(moves, (move) => `${move.token + 1}${move.letter}`), moves.length === 1 && several(moves[0]) ? reachOf(moves[0]) : ''));
    const squares = this.#ends(free(shown)).filter(({ moves }) => shown.length > 1 || !endsOnVictim(table, moves[0]))
      .map(({ at, moves }) => activeTarget(at, moves[0], labels(moves, (move) => reachOf(move) + move.letter || '★')));
    const ways = [...others.filter(({ letter }) => letter), ...shown.length === 1 ? shown : free(shown)];
    refill(table.below, ways.map((way) => trail(table, way)), rings);
    refill(table.above, squares, (shown.length > 0 ? shown : this.#listed().filter((move) => !move.offer?.pick || others.includes(move))).map((move) => sights(table, move)));
    for (const token of table.tokens) {
      token.element.classList.toggle('active', shown.some((move) => move.seat === token.seat && move.token === token.index));
      token.element.classList.toggle('rival', (shown.length > 0 ? shown : others).some((move) => rivalOf(table, move) === token));
    }
    this.#list.mark('active', (moves) => moves.length === wanted.length && moves.every((move) => wanted.includes(move)));
  }

  /**
   * Returns what a pointer may mean, the likeliest first.
   * @param {MouseEvent} event
   * @returns {Thing[]}
   */
  #under(event) {
    const table = this.#table;
    const on = (/** @type {Token} */ token, /** @type {Point} */ at) => distance(token.at, at) < 0.5;
    const mine = (/** @type {Token} */ token) => Boolean(this.#picked?.some((move) => this.#movesOf(token).includes(move)));
    // A ring lies under any token on its cell, and only a victim stands for it. A square lies over them.
    const ends = this.#ends(this.#marked())
      .filter(({ at, moves }) => this.#picked || endsOnVictim(table, moves[0]) || !table.tokens.some((token) => on(token, at)))
      .map(({ at, moves }) => ({
        at,
        moves,
        elements: [
          ...[...table.element.querySelectorAll('.target')].filter((mark) => mark.dataset.at === `${at.x},${at.y}`),
          ...table.tokens.filter((token) => on(token, at) && !mine(token)).map(({ element }) => element),
        ],
      }));
    const tokens = table.tokens.filter(({ element }) => !ends.some(({ elements }) => elements.includes(element)))
      .map((token) => ({ token, at: token.at, elements: [token.element], moves: this.#movesOf(token) }));
    const things = meant(table, event, /** @type {Thing[]} */ ([...ends, ...tokens]));
    // In doubt, it is better to say why a token is stuck than to move another.
    const stuck = things.find(({ token, moves }) => token?.seat === this.#offer?.view.mover && moves.length === 0);
    return stuck ? [stuck] : things;
  }

  /** @param {MouseEvent} event */
  #hover(event) {
    const moves = (this.#offer && this.#under(event)[0]?.moves) ?? [];
    this.#table.element.classList.toggle('pointing', moves.length > 0);
    this.#preview(moves);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!this.#offer) return;
    const [thing, ...others] = this.#under(event);
    // A mouse has shown what it points at.
    const sure = others.length === 0 || (/** @type {PointerEvent} */ (event).pointerType === 'mouse' && this.#previewed === thing.moves[0]?.move);
    if (!thing) this.unpick();
    else if (thing.token) this.#tap(thing.token, sure);
    else if (thing.moves.length > 1 && thing.moves.length === this.#picked?.length) showNote(say('page.move.several'));
    else this.#choose(thing.moves, sure);
  }

  /**
   * @param {Token} token
   * @param {boolean} sure
   */
  #tap(token, sure) {
    const moves = this.#movesOf(token);
    if (moves.length === 0) this.#explain(token);
    else if (moves.length > 1 && this.#isPicked(moves)) this.unpick();
    else this.#choose(moves, sure);
  }

  /** @param {Move[]} moves */
  #isPicked(moves) {
    return moves.length === this.#picked?.length && moves.every((move) => this.#picked?.includes(move));
  }

  /**
   * Plays a move that the tap clearly means, or that has been shown. Anything else is shown first,
   * and so is an offer, since the board cannot say all that it does.
   * @param {Move[]} moves
   * @param {boolean} clear
   */
  #choose(moves, clear) {
    if (moves.length === 1 && ((clear && !moves[0].offer) || this.#isPicked(moves))) this.#play(moves[0].move);
    else this.#ask(moves);
  }

  /**
   * Narrows the choice down to some moves, and says what is still open.
   * @param {Move[]} moves
   */
  #ask(moves) {
    if (!this.#offer) return;
    showNote(this.#question(moves, this.#offer));
    this.#narrow(moves);
  }

  /**
   * @param {Move[]} moves
   * @param {{ view: View, setting: Setting }} offer
   */
  #question(moves, { view, setting }) {
    const [first] = moves;
    const same = (/** @type {(move: Move) => unknown} */ key) => groupBy(moves, key).length === 1;
    const token = tokenName(first, setting.cast, first.seat !== view.turn);
    if (moves.length === 1) return say('page.move.confirm', { move: describe(first, setting) });
    if (first.offer && onlyPicks(moves)) {
      const move = first.token < 0 ? capital(first.offer.text) : say('page.move.line', { token, move: first.offer.text });
      return say(first.offer.steps ? 'page.move.which-steps' : 'page.move.which-rival', { move });
    }
    if (first.offer && unsettled(moves)) return setting.cast.say('page.move.which-token', { move: capital(first.offer.text) });
    if (!same(({ token: index }) => index)) return say('page.turn.choose-move');
    if (moves.some(({ offer }) => offer)) return say('page.move.which', { token });
    return say(same(({ counts }) => counts) ? 'page.move.which-way' : 'page.move.how-far', { token });
  }

  /**
   * Says why a token cannot move.
   * @param {Token} token
   */
  #explain({ seat, index, figure }) {
    const refusal = this.#offer?.view.refusals.find((each) => each.seat === seat && each.token === index);
    if (!this.#offer || !refusal) return;
    const token = tokenName(refusal, this.#offer.setting.cast, seat !== this.#offer.view.turn);
    showNote(say('page.move.refused', { token, why: joined('page.join.reasons', refusal.texts) }));
    this.#narrow(null);
    if (refusal.place !== undefined) this.#table.above.append(bar(this.#table.point(seat, index, refusal.place)));
    animate(figure, { translate: ['0', '-14px', '14px', '-8px', '0'] }, 260);
  }
}

/**
 * Returns the text of a mark that several moves share.
 * @param {Move[]} moves
 * @param {(move: Move) => string} label
 */
const labels = (moves, label) => [...new Set(moves.map(label))].join(' ');

/**
 * Reports whether moves take one offer with different tokens, which is too much to mark.
 * @param {Move[]} moves
 */
const unsettled = (moves) => oneOffer(moves) && moves.some(({ token }) => token !== moves[0].token);
