// Lets a person pick one of the moves on offer, on the board or from buttons.
// A token with one move plays it; one with several shows where each would end.

import { countsOf } from './counts.js';
import { $, html, refill } from './dom.js';
import { activeTarget, bar, endOf, endsOnVictim, sights, target, trail } from './marks.js';
import { capital, clauses, joined, say } from './messages.js';
import { animate } from './pace.js';
import { showNote, showStatus } from './panel.js';
import { distance } from './table.js';
import { describe, summarise, tokenName } from './words.js';

const FINGER_PX = 26; // a tap that misses picks the nearest thing within this
const UNCLUTTERED = 6; // with more moves than this, only a picked token's ends show

/** Returns the legal moves. Those that differ only in the way that they take get a letter each. */
function lettered(choices) {
  const moves = choices.filter(({ reason }) => !reason);
  return moves.map((move) => {
    const fork = moves.filter(({ token, counts }) => token === move.token && counts === move.counts);
    return { ...move, fork, way: fork.length > 1 ? String.fromCharCode(65 + fork.indexOf(move)) : '' };
  });
}

/** Returns how far a move goes, as in "+4". */
function reach({ counts, way }) {
  const steps = countsOf(counts).reduce((sum, count) => sum + count.steps, 0);
  return `${steps < 0 ? '−' : '+'}${Math.abs(steps)}${way}`;
}

export class Chooser {
  #table;
  #play;
  #view = null;
  #moves = [];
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
    this.#moves = lettered(view?.choices ?? []);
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
    showNote(say('page.move.hint', { move: describe(this.#moves.find(({ move }) => move === text), this.#cast, this.#view.faces) }));
  }

  #movesOf({ seat, index }) {
    return this.#moves.filter((move) => move.seat === seat && move.token === index);
  }

  /** Returns the picked token's moves, or else all but those that repeat another token's. */
  #listed() {
    return this.#moves.filter((move) => (this.#picked === null ? this.#view.moves.includes(move.move) : move.token === this.#picked));
  }

  #marked() {
    const listed = this.#listed();
    return this.#picked !== null || listed.length <= UNCLUTTERED ? listed : listed.filter(({ move }) => move === this.#hinted);
  }

  #select(index) {
    this.#picked = index;
    const listed = this.#listed();
    const buttons = listed.map((move) => this.#button(move));
    // Where tokens have several moves, each token gets a row, or on a phone a column if there are many.
    const tokens = [...new Set(listed.map(({ token }) => token))];
    buttons.forEach((button, i) => {
      button.classList.toggle('first', listed[i].token !== listed[i - 1]?.token);
      button.style.setProperty('--column', tokens.indexOf(listed[i].token) + 1);
    });
    $('#choices').classList.toggle('rows', tokens.length < listed.length);
    $('#choices').classList.toggle('threes', tokens.some((token) => listed.filter((move) => move.token === token).length > 2));
    $('#choices').classList.toggle('many', tokens.length > 3 && listed.length > UNCLUTTERED);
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
    const { key, steps, effects, captures } = summarise(move, this.#cast, this.#view.faces);
    // Where there is little room, the words shrink and the number does not.
    const words = this.#cast.pieces(key, { steps: new Text(steps) })
      .map((piece, i) => (piece instanceof Text ? piece : html('span', { class: 'verb' }, i === 0 ? capital(piece) : piece)));
    const [{ from }] = move.events;
    return html('button', {
      id: `move-${move.move}`,
      class: `choice${captures ? ' captures' : ''}${move.move === this.#hinted ? ' hinted' : ''}`,
      'aria-label': clauses([describe(move, this.#cast, this.#view.faces), from >= 0 && say('page.move.from', { place: from })]),
      onclick: () => this.#play(move.move),
      onpointerenter: () => this.#preview([move]),
      onfocus: () => this.#preview([move]),
      onpointerleave: () => this.#preview([]),
    }, html('b', {}, move.token + 1), html('span', { class: key === 'page.move.steps' && 'usual' }, words, effects && html('small', {}, effects)));
  }

  /** Marks the table, with the given moves in detail; by default the picked token's, or the hint. */
  #preview(moves) {
    const shown = moves.length ? moves : this.#listed().filter(({ move }) => this.#picked !== null || move === this.#hinted);
    if (this.#previewed && String(shown.map(({ move }) => move)) === String(this.#previewed)) return;
    this.#previewed = shown.map(({ move }) => move);
    const table = this.#table;
    const others = this.#marked().filter((move) => !shown.includes(move));
    // Moves that end on one cell share a mark.
    const together = (move) => shown.filter((other) => distance(endOf(table, other), endOf(table, move)) === 0);
    const labelled = shown.filter((move) => together(move)[0] === move && (shown.length > 1 || !endsOnVictim(table, move)));
    refill(table.below, [...others.filter(({ way }) => way), ...shown].map((move) => trail(table, move)), others.map((move) => target(table, move)));
    refill(table.above,
      labelled.map((move) => activeTarget(table, move, together(move).map(reach).join(' '))),
      (shown.length ? shown : this.#listed()).map((move) => sights(table, move)));
    for (const token of table.tokens) token.element.classList.toggle('active', this.#movesOf(token).some((move) => shown.includes(move)));
    for (const button of $('#choices').children) button.classList.toggle('active', shown.length === 1 && button.id === `move-${shown[0].move}`);
  }

  /** Returns what a pointer is on, or else nearest to: a { token }, or the { moves } that end at a mark. */
  #under(event) {
    const table = this.#table;
    const { at, cell } = table.locate(event);
    const marked = this.#marked();
    const tokens = table.tokens.map((token) => ({ token, at: token.at, radius: token.size / 2 }));
    // Until a token is picked, a mark lies under any token on its cell, and only a victim stands for it.
    const covered = (move) => this.#picked === null && !endsOnVictim(table, move) && tokens.some((thing) => distance(thing.at, endOf(table, move)) < 0.5);
    const ends = marked.filter((move) => !covered(move)).map((move) => endOf(table, move))
      .map((end) => ({ moves: marked.filter((move) => distance(endOf(table, move), end) === 0), at: end, radius: 0.5 }));
    const playable = ({ moves, token }) => Boolean(moves) || this.#movesOf(token).length > 0;
    const nearest = (things) => things.toSorted((a, b) => distance(a.at, at) - distance(b.at, at))[0];
    const touched = (things) => nearest(things.filter((thing) => distance(thing.at, at) <= thing.radius));
    const own = tokens.filter(({ token }) => token.seat === this.#view.mover && (this.#picked === null || token.index === this.#picked));
    const near = [...ends, ...tokens].filter((thing) => distance(thing.at, at) <= Math.max(0.75, FINGER_PX / cell));
    // A finger that misses everything more likely meant something that can be played.
    return touched(own) ?? touched(ends) ?? touched(tokens) ?? nearest(near.filter(playable)) ?? nearest(near) ?? {};
  }

  #hover(event) {
    const { token, moves: ending = [] } = this.#view ? this.#under(event) : {};
    const moves = token ? this.#movesOf(token) : ending;
    this.#table.element.classList.toggle('pointing', moves.length > 0);
    this.#preview(moves);
  }

  #click(event) {
    if (!this.#view) return;
    const { token, moves } = this.#under(event);
    if (moves?.length === 1) this.#play(moves[0].move);
    else if (moves) showNote(say('page.move.several'));
    else if (token) this.#tap(token);
    else this.unpick();
  }

  #tap(token) {
    const moves = this.#movesOf(token);
    const name = tokenName({ seat: token.seat, token: token.index }, this.#cast, token.seat !== this.#view.turn);
    if (moves.length === 1) {
      this.#play(moves[0].move);
    } else if (moves.length > 1 && token.index === this.#picked) {
      this.unpick();
    } else if (moves.length > 1) {
      this.#select(token.index);
      showNote(say(moves.every(({ counts }) => counts === moves[0].counts) ? 'page.move.which-way' : 'page.move.how-far', { token: name }));
    } else {
      const refusal = this.#view.refusals.find(({ seat, token: index }) => seat === token.seat && index === token.index);
      this.#select(null);
      showNote(say('page.move.refused', { token: name, why: joined('page.join.reasons', refusal.texts) }));
      if ('place' in refusal) this.#table.above.append(bar(this.#table.point(token.seat, token.index, refusal.place)));
      animate(token.figure, { translate: ['0', '-14px', '14px', '-8px', '0'] }, 260);
    }
  }
}
