// Lets a person pick one of the moves on offer, on the board or from buttons.
// A token with one move plays it; one with several shows where each would end.

import { $, html, refill } from './dom.js';
import { bar, endOf, endsOnVictim, sights, target, trail } from './marks.js';
import { animate } from './pace.js';
import { showNote, showStatus } from './panel.js';
import { distance } from './table.js';
import { capital, describe, sentence, summarise } from './words.js';

const FINGER_PX = 26; // a tap picks the nearest thing within this
const UNCLUTTERED = 6; // with more moves than this, only a picked token's ends show

export class Chooser {
  #table;
  #play;
  #view = null;
  #cast;
  #prompt;
  #picked = null; // a token's index
  #hinted = null; // a move's text
  #previewed = [];

  constructor(table, play) {
    this.#table = table;
    this.#play = play;
    table.element.addEventListener('click', (event) => this.#click(event));
    table.element.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && this.#hover(event));
    table.element.addEventListener('pointerleave', () => this.#preview([]));
  }

  /** Offers the view's moves. Before a roll there are none, and tokens only say so. */
  offer(view, cast, prompt) {
    this.#prompt = prompt;
    this.#view = view;
    this.#cast = cast;
    this.#hinted = null;
    this.#select(null);
  }

  withdraw() {
    this.offer(null);
  }

  /** Acts as a tap on one of the mover's tokens. */
  pick(index) {
    const token = this.#view && this.#table.token(this.#view.mover, index);
    if (token) this.#tap(token);
  }

  unpick() {
    if (this.#picked === null) return;
    this.#select(null);
    showStatus(this.#prompt);
  }

  hint(text) {
    this.#hinted = text;
    this.#select(null);
    document.getElementById(`move-${text}`).focus();
    showNote(`Hint. ${describe(this.#moves().find(({ move }) => move === text), this.#cast)}.`);
  }

  #moves() {
    return this.#view?.choices.filter(({ reason }) => !reason) ?? [];
  }

  #movesOf({ seat, index }) {
    return this.#moves().filter((move) => move.seat === seat && move.token === index);
  }

  /** Returns the picked token's moves, or else all but those that repeat another token's. */
  #listed() {
    return this.#moves().filter((move) => (this.#picked === null ? this.#view.moves.includes(move.move) : move.token === this.#picked));
  }

  #marked() {
    const listed = this.#listed();
    return listed.length <= UNCLUTTERED ? listed : [];
  }

  #select(index) {
    this.#picked = index;
    const listed = this.#listed();
    const buttons = listed.map((move) => this.#button(move));
    // Where tokens have several moves, each token gets a row.
    buttons.forEach((button, i) => button.classList.toggle('first', listed[i].token !== listed[i - 1]?.token));
    $('#choices').classList.toggle('rows', new Set(listed.map(({ token }) => token)).size < listed.length);
    refill($('#choices'), buttons);
    for (const token of this.#table.tokens) {
      const movable = this.#movesOf(token).length > 0;
      token.element.classList.toggle('movable', movable);
      if (movable) token.raise();
    }
    this.#previewed = null;
    this.#preview([]);
  }

  #button(move) {
    const { action, effects, captures } = summarise(move, this.#cast);
    const [{ from }] = move.events;
    return html('button', {
      id: `move-${move.move}`,
      class: `choice${captures ? ' captures' : ''}${move.move === this.#hinted ? ' hinted' : ''}`,
      'aria-label': `${describe(move, this.#cast)}${from < 0 ? '' : `, from place ${from}`}`,
      onclick: () => this.#play(move.move),
      onpointerenter: () => this.#preview([move]),
      onfocus: () => this.#preview([move]),
      onpointerleave: () => this.#preview([]),
    }, html('b', {}, move.token + 1), html('span', {}, action, effects && html('small', {}, effects)));
  }

  /** Marks the table, with the given moves in detail; by default the picked token's, or the hint. */
  #preview(moves) {
    const shown = moves.length ? moves : this.#listed().filter(({ move }) => this.#picked !== null || move === this.#hinted);
    if (this.#previewed && String(shown.map(({ move }) => move)) === String(this.#previewed)) return;
    this.#previewed = shown.map(({ move }) => move);
    const table = this.#table;
    const total = ({ steps }) => steps.reduce((sum, count) => sum + count);
    const others = shown.length ? [] : this.#marked();
    refill(table.below, shown.map((move) => trail(table, move)), others.map((move) => target(table, move, move.token + 1, false)));
    refill(table.above,
      shown.filter((move) => shown.length > 1 || !endsOnVictim(table, move)).map((move) => target(table, move, total(move), true)),
      (shown.length ? shown : this.#listed()).map((move) => sights(table, move)));
    for (const token of table.tokens) token.element.classList.toggle('active', this.#movesOf(token).some((move) => shown.includes(move)));
    for (const button of $('#choices').children) button.classList.toggle('active', shown.length === 1 && button.id === `move-${shown[0].move}`);
  }

  /** Returns the { token } or { move } nearest to a pointer. Of two on one spot, the earlier below wins. */
  #under(event) {
    const table = this.#table;
    const { at, cell } = table.locate(event);
    const ends = this.#marked().map((move) => ({ move, at: endOf(table, move) }));
    const tokens = table.tokens.map((token) => ({ token, at: token.at }));
    const own = tokens.filter(({ token }) => token.seat === this.#view.mover);
    // Until a token is picked, an end counts only if it can mean nothing else.
    const lone = ends.filter((end) => !ends.some((other) => other.move.token !== end.move.token && other.at === end.at)
      && !own.some((thing) => this.#movesOf(thing.token).length > 0 && distance(thing.at, end.at) < 0.75));
    const things = this.#picked === null ? [...own, ...lone, ...tokens] : [...ends, ...tokens];
    // A finger that lands between two things more likely meant the one that can be played.
    const gap = (thing) => distance(thing.at, at) + (thing.move || this.#movesOf(thing.token).length ? 0 : 0.35);
    const nearest = things.reduce((best, thing) => (gap(thing) < gap(best) ? thing : best));
    return distance(nearest.at, at) <= Math.max(0.75, FINGER_PX / cell) ? nearest : {};
  }

  #hover(event) {
    const { token, move } = this.#view ? this.#under(event) : {};
    const moves = token ? this.#movesOf(token) : [move].filter(Boolean);
    this.#table.element.classList.toggle('pointing', moves.length > 0);
    this.#preview(moves);
  }

  #click(event) {
    if (!this.#view) return;
    const { token, move } = this.#under(event);
    if (move) this.#play(move.move);
    else if (token) this.#tap(token);
    else this.unpick();
  }

  #tap(token) {
    const moves = this.#movesOf(token);
    const name = `${capital(this.#cast.token)} ${token.index + 1}`;
    if (moves.length === 1) {
      this.#play(moves[0].move);
    } else if (moves.length > 1 && token.index === this.#picked) {
      this.unpick();
    } else if (moves.length > 1) {
      this.#select(token.index);
      showNote(`${name}: how far?`);
    } else {
      const refusal = this.#view.refusals.find(({ seat, token: index }) => seat === token.seat && index === token.index);
      this.#select(null);
      showNote(sentence(`${name} can’t move: ${refusal.text}`));
      if ('place' in refusal) this.#table.above.append(bar(this.#table.point(token.seat, token.index, refusal.place)));
      animate(token.figure, { translate: ['0', '-14px', '14px', '-8px', '0'] }, 260);
    }
  }
}
