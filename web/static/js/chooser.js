// @ts-check
// Lets a person pick one of the moves on offer, on the board or from buttons.
// Each tap narrows the moves down, by a token or by where it is to end, and the
// last one left is played.

import { $, refill } from './dom.js';
import { activeTarget, bar, endOf, endsOnVictim, sights, target, trail } from './marks.js';
import { joined, say } from './messages.js';
import { MoveList } from './movelist.js';
import { groupBy, openLeg, readMoves } from './moves.js';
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
 * Something that can be tapped, and the moves that it stands for: a token, or else the end of a leg.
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
    this.#offer = { view, prompt, setting: { cast, faces: view.faces, scoring: view.scoring } };
    this.#start(readMoves(view.choices));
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
    if (!this.#offer || !this.#picked) return;
    showStatus(this.#offer.prompt);
    this.#narrow(null);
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
    const listed = this.#listed().filter(({ legs }) => legs.length > 0);
    return this.#picked || listed.length <= UNCLUTTERED ? listed : listed.filter((move) => move === this.#hinted || (move.letter && !move.offer));
  }

  /** The number of the leg that the player is choosing. */
  get #leg() {
    return this.#picked ? openLeg(this.#picked) : 0;
  }

  /**
   * Returns the moves in which a token makes the leg that is being chosen, or else those that it begins.
   * @param {Token} token
   */
  #movesOf({ seat, index }) {
    const making = (/** @type {Move[]} */ moves, leg = 0) => moves.filter((move) => move.seat === seat && move.legs[leg]?.token === index);
    const further = making(this.#picked ?? [], this.#leg);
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
   * Returns moves by where a leg of theirs ends.
   * @param {Move[]} moves
   * @param {number} leg
   */
  #ends(moves, leg) {
    const at = (/** @type {Move} */ move) => endOf(this.#table, move.legs[leg]);
    return groupBy(moves.filter(({ legs }) => legs[leg]), (move) => Object.values(at(move))).map((ending) => ({ at: at(ending[0]), moves: ending }));
  }

  /**
   * Marks the table, with some moves in detail; by default those picked, or the hint.
   * @param {Move[]} pointed
   */
  #preview(pointed) {
    const shown = pointed.length > 0 ? pointed : this.#picked ?? this.#listed().filter((move) => move === this.#hinted);
    const texts = String(shown.map(({ move }) => move));
    if (texts === this.#previewed) return;
    this.#previewed = texts;
    const table = this.#table;
    const leg = openLeg(shown);
    const others = this.#marked().filter((move) => !shown.includes(move));
    // A token with several moves has each one's steps in its ring.
    const several = (/** @type {Move} */ move) => !move.letter && this.#listed().some((other) => other !== move && other.token === move.token);
    const rings = this.#ends(others, this.#leg).map(({ at, moves }) =>
      target(at, moves[0], labels(moves, (move) => `${move.legs[this.#leg].token + 1}${move.letter}`), moves.length === 1 && several(moves[0]) ? reachOf(moves[0]) : ''));
    const squares = [...Array(leg + 1).keys()].flatMap((i) => this.#ends(shown, i)
      .filter(({ moves }) => shown.length > 1 || !endsOnVictim(table, moves[0], i))
      .map(({ at, moves }) => activeTarget(at, moves[0], labels(moves, (move) => reachOf(move) + move.letter))));
    // Until it is the only one, a move is drawn as far as the leg that is being chosen.
    const ways = shown.length === 1 ? shown : shown.map(({ legs }) => ({ events: legs.slice(0, leg + 1).flatMap(({ events }) => events) }));
    refill(table.below, [...others.filter(({ letter }) => letter), ...ways].map((way) => trail(table, way)), rings);
    refill(table.above, squares, (shown.length > 0 ? shown : this.#listed()).map((move) => sights(table, move)));
    for (const token of table.tokens) {
      token.element.classList.toggle('active', shown.some(({ seat, legs }) => seat === token.seat && legs.slice(0, leg + 1).some((each) => each.token === token.index)));
    }
    this.#list.mark('active', (moves) => moves.length === shown.length && moves.every((move) => shown.includes(move)));
  }

  /**
   * Returns what a pointer may mean, the likeliest first.
   * @param {MouseEvent} event
   * @returns {Thing[]}
   */
  #under(event) {
    const [table, leg] = [this.#table, this.#leg];
    const on = (/** @type {Token} */ token, /** @type {Point} */ at) => distance(token.at, at) < 0.5;
    const mine = (/** @type {Token} */ token) => Boolean(this.#picked?.some((move) => this.#movesOf(token).includes(move)));
    // A ring lies under any token on its cell, and only a victim stands for it. A square lies over them.
    const ends = this.#ends(this.#marked(), leg)
      .filter(({ at, moves }) => this.#picked || endsOnVictim(table, moves[0], leg) || !table.tokens.some((token) => on(token, at)))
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
    else this.#choose(thing.moves, sure && thing.moves[0].legs.length === this.#leg + 1);
  }

  /**
   * @param {Token} token
   * @param {boolean} sure
   */
  #tap(token, sure) {
    const moves = this.#movesOf(token);
    if (moves.length === 0) this.#explain(token);
    else if (moves.length > 1 && this.#isPicked(moves)) this.unpick();
    // A token says nothing of what an offer would do with it.
    else this.#choose(moves, sure && !moves[0].offer);
  }

  /** @param {Move[]} moves */
  #isPicked(moves) {
    return moves.length === this.#picked?.length && moves.every((move) => this.#picked?.includes(move));
  }

  /**
   * Plays a move that the tap clearly means, or that has been shown. Anything else is shown first.
   * @param {Move[]} moves
   * @param {boolean} clear
   */
  #choose(moves, clear) {
    if (moves.length === 1 && (clear || this.#isPicked(moves))) this.#play(moves[0].move);
    else this.#ask(moves);
  }

  /**
   * Narrows the choice down to some moves, and says what is still open.
   * @param {Move[]} moves
   */
  #ask(moves) {
    if (!this.#offer) return;
    const { view, setting } = this.#offer;
    const [first] = moves;
    const same = (/** @type {(move: Move) => unknown} */ key) => groupBy(moves, key).length === 1;
    const token = tokenName(first, setting.cast, first.seat !== view.turn);
    if (moves.length === 1) showNote(say('page.move.confirm', { move: describe(first, setting) }));
    else if (openLeg(moves) > 0) showNote(setting.cast.say('page.move.which-next'));
    else if (!same(({ token: index }) => index) || moves.some(({ offer }) => offer)) showNote(say('page.move.which', { token }));
    else showNote(say(same(({ counts }) => counts) ? 'page.move.which-way' : 'page.move.how-far', { token }));
    this.#narrow(moves);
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
