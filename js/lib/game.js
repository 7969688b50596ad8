// @ts-check

import { badArgument, refuseExtraArguments } from './arguments.js';
import { Printer } from './printer.js';
import { Rules } from './rules.js';

/** @import { Call } from './bridge.js' */
/** @import * as T from './types.js' */

/** @typedef {{ number: number, rolls: number, position: string, phase: T.Phase, turn: T.Seat, moves: T.Move[], winner?: T.Seat }} Standing */

/**
 * @param {{ call: Call, handle: number }} held
 */
function release({ call, handle }) {
  try {
    call('game.free', { game: handle });
  } catch {
    // An engine that has stopped holds nothing.
  }
}

const dropped = new FinalizationRegistry(release);

/**
 * One game being played. Get one from `homeward.newGame` or `homeward.loadGame`.
 * It checks everything: a call that throws has changed nothing.
 */
export class Game {
  #call;
  #handle;
  /** Kept until the next change. @type {Standing | undefined} */
  #standing;
  /** @type {Rules | undefined} */
  #rules;

  /**
   * @param {Call} call
   * @param {number} handle
   */
  constructor(call, handle) {
    if (typeof call !== 'function') throw badArgument('Game', 'get one from homeward.newGame()');
    this.#call = call;
    this.#handle = handle;
    dropped.register(this, { call, handle }, this);
  }

  /**
   * @template Result
   * @param {string} method
   * @param {object} [args]
   * @returns {Result}
   */
  #ask(method, args) {
    return this.#call(`game.${method}`, { game: this.#handle, ...args });
  }

  /**
   * @template Result
   * @param {string} method
   * @param {object} [args]
   * @returns {Result}
   */
  #change(method, args) {
    this.#standing = undefined;
    return this.#ask(method, args);
  }

  /** @returns {Standing} */
  #now() {
    return this.#standing ??= /** @type {Standing} */ (this.#ask('standing'));
  }

  /** @returns {Rules} */
  get rules() {
    return this.#rules ??= new Rules(this.#call, this.#ask('rules'));
  }

  /** @returns {T.Phase} */
  get phase() {
    return this.#now().phase;
  }

  /** @returns {boolean} */
  get over() {
    return this.phase === 'over';
  }

  /**
   * Who must act.
   * @returns {T.Seat}
   */
  get turn() {
    return this.#now().turn;
  }

  /**
   * The legal moves. There are none unless the phase is "moving".
   * @returns {T.Move[]}
   */
  get moves() {
    return [...this.#now().moves];
  }

  /**
   * Who has won. The view has every rank.
   * @returns {T.Seat | undefined}
   */
  get winner() {
    return this.#now().winner;
  }

  /** @returns {string} */
  get position() {
    return this.#now().position;
  }

  /**
   * The number of the last action or undo.
   * @returns {number}
   */
  get number() {
    return this.#now().number;
  }

  /**
   * How many there have been.
   * @returns {number}
   */
  get rolls() {
    return this.#now().rolls;
  }

  /**
   * No seat can ever move again. Some house rules allow that.
   * @returns {boolean}
   */
  get stuck() {
    return this.#ask('stuck');
  }

  /**
   * All that it takes to show the game and offer its moves, with nothing about the dice to come.
   * @returns {T.View}
   */
  view() {
    return this.#ask('view');
  }

  /**
   * Says of each token that cannot move now why not.
   * @returns {T.TokenRefusal[]}
   */
  refusals() {
    return this.#ask('refusals');
  }

  /**
   * Rolls for the seat whose turn it is. If the roll cannot be played, the turn has passed.
   * @param {T.Roll} [given] A roll that was thrown elsewhere, as with real dice.
   * @returns {T.GameEvent[]}
   */
  roll(given) {
    return this.#change('roll', { given });
  }

  /**
   * @param {T.Move} move
   * @returns {T.GameEvent[]}
   */
  move(move) {
    return this.#change('move', { move });
  }

  /**
   * Returns what a move would do, without playing it.
   * @param {T.Move} move
   * @returns {T.GameEvent[]}
   */
  preview(move) {
    return this.#ask('preview', { move });
  }

  /**
   * Returns the position after a move, the points that the mover gains, and its rank then, or 0 if it plays on.
   * @param {T.Move} move
   * @returns {{ position: string, points: number, rank: number }}
   */
  outcome(move) {
    return this.#ask('outcome', { move });
  }

  /**
   * Returns the move in which a token spends some counts, or throws the reason why there is none.
   * @param {T.Seat} seat
   * @param {number} token From 0.
   * @param {T.Roll} counts One count, or both dice.
   * @returns {T.Move}
   */
  find(seat, token, counts) {
    return this.#ask('find', { seat, token, counts });
  }

  /**
   * Takes a seat and its team out of the game, in anyone's turn.
   * @param {T.Seat} seat
   * @returns {T.GameEvent[]}
   */
  resign(seat) {
    return this.#change('resign', { seat });
  }

  /**
   * Ends the turn at once, as when a clock runs out.
   * @returns {T.GameEvent[]}
   */
  pass() {
    return this.#change('pass');
  }

  /**
   * Stops the game, and ranks the seats by their scores.
   * @param {T.Reason} [reason]
   * @returns {T.GameEvent[]}
   */
  endOnScore(reason) {
    return this.#change('endOnScore', { reason });
  }

  /**
   * Plays what a client asks, once you have set `seat` to who that is. It refuses a
   * request that is stale or out of turn.
   * @param {T.ActionRequest} request
   * @returns {T.PlayedAction}
   */
  do(request) {
    return this.#change('do', { request });
  }

  /**
   * Plays an action from a history or a host. It may name its roll, so never take one from a client.
   * @param {Pick<T.Action, 'seat' | 'kind'> & Partial<T.PlayedAction>} action
   * @returns {T.PlayedAction}
   */
  apply(action) {
    return this.#change('apply', { action });
  }

  /** Takes back the last action. The same rolls come again. */
  undo() {
    this.#change('undo');
  }

  /** Goes back to the start of this turn, or of the last if nothing has been done in this one. */
  undoTurn() {
    this.#change('undoTurn');
  }

  /** @returns {T.GameEvent[]} */
  redo() {
    return this.#change('redo');
  }

  /** @returns {T.GameEvent[]} */
  redoTurn() {
    return this.#change('redoTurn');
  }

  /**
   * The actions so far, without those that were undone.
   * @param {number} [last] Only so many, from the end.
   * @returns {T.PlayedAction[]}
   */
  history(last) {
    return this.#ask('history', { last });
  }

  /**
   * The actions after a number. It throws "stale" if there has been an undo since.
   * @param {number} number
   * @returns {T.PlayedAction[]}
   */
  since(number) {
    return this.#ask('since', { number });
  }

  /**
   * The names, who holds each seat, and the tags.
   * @returns {Required<T.Labels>}
   */
  labels() {
    return this.#ask('labels');
  }

  /**
   * Changes the labels that are given, or what `step` plays. That is no action.
   * @param {T.Changes} changes
   */
  set(changes) {
    this.#ask('set', { changes });
  }

  /**
   * A person has to act. Otherwise `step` plays on, until the game is over.
   * @returns {boolean}
   */
  get waiting() {
    return this.#ask('waiting');
  }

  /**
   * Plays one action that needs no person, such as a bot's. It ends a stuck game on score.
   * @param {T.BotOptions} [options]
   * @returns {T.PlayedAction}
   */
  step(options) {
    return this.#change('step', { options });
  }

  /** @returns {boolean} */
  get canUndoChoice() {
    return this.#ask('canUndoChoice');
  }

  /** Goes back to the last position that waited for a person. */
  undoChoice() {
    this.#change('undoChoice');
  }

  /**
   * Plays again what one `undoChoice` took back.
   * @returns {T.GameEvent[]}
   */
  redoChoice() {
    return this.#change('redoChoice');
  }

  /**
   * Returns the move that a bot would play.
   * @param {string} bot Such as "easy", "hard" or "mcts playouts=200".
   * @param {T.BotOptions} [options]
   * @returns {T.Move}
   */
  choose(bot, options) {
    return this.#ask('choose', { bot, options });
  }

  /**
   * Returns the best move. A review with the same options never marks it an error.
   * @param {T.AnalysisOptions} [options]
   * @returns {T.Move}
   */
  hint(options) {
    return this.rank(options)[0].move;
  }

  /**
   * Returns the legal moves, best first.
   * @param {T.AnalysisOptions} [options]
   * @returns {T.RankedMove[]}
   */
  rank(options) {
    return this.#ask('rank', { options });
  }

  /**
   * Returns each seat's chance of winning.
   * @param {T.AnalysisOptions} [options]
   * @returns {T.BySeat<number>}
   */
  chances(options) {
    return this.#ask('chances', { options });
  }

  /**
   * Judges every action so far. That takes long enough to belong in a worker.
   * @param {T.AnalysisOptions} [options]
   * @returns {T.Review}
   */
  review(options) {
    return this.#ask('review', { options });
  }

  /**
   * Where each token is drawn.
   * @returns {T.Token[]}
   */
  tokens() {
    return this.rules.tokens(this.position);
  }

  /**
   * Returns the position as an SVG document.
   * @param {T.PictureOptions} [options]
   * @returns {string}
   */
  draw(options) {
    return this.#ask('draw', { options });
  }

  /**
   * Returns a printer with the game's rules, and the names that it has now.
   * @param {string} [language]
   * @returns {Printer}
   */
  printer(language) {
    return new Printer(this.#call, { language, rules: this.rules, names: this.labels().names });
  }

  /**
   * Returns the record. It gives away the dice to come, unless the game is a `public` copy.
   * @param {'text' | 'json'} [form]
   * @returns {string}
   */
  save(form) {
    return this.#ask('save', { form });
  }

  /**
   * The record, for JSON.stringify.
   * @returns {object}
   */
  toJSON() {
    return JSON.parse(this.save('json'));
  }

  /**
   * Returns a copy that plays on by itself, with the same dice.
   * @returns {Game}
   */
  clone() {
    return new Game(this.#call, this.#ask('clone'));
  }

  /**
   * Returns a copy that knows nothing of the dice to come.
   * @returns {Game}
   */
  public() {
    return new Game(this.#call, this.#ask('public'));
  }

  /**
   * Throws unless a secret is the one that the game's dice were pledged to, and gives every roll.
   * @param {string} secret
   */
  verify(secret) {
    this.#ask('verify', { secret });
  }

  /**
   * Gives the game's memory back now. The garbage collector does so for a game
   * that is dropped, but only between turns of the event loop.
   */
  free() {
    dropped.unregister(this);
    release({ call: this.#call, handle: this.#handle });
    this.#standing = undefined;
    this.#rules = undefined;
  }
}

refuseExtraArguments(Game);
