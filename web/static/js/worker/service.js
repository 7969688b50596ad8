// @ts-check
// All that the page asks of the library, written on the JavaScript package.

import { catalogue } from './catalogue.js';
import { compose } from './compose.js';
import { guide } from './guide.js';
import { playersOf } from './players.js';
import { review } from './review.js';
import { Session } from './session.js';

/** @import { Action, Catalogue, Evidence, Fault, Game, Homeward, HomewardError, Move, Receipt, Seat, Status, Theme } from 'homeward' */
/** @import { Players } from './players.js' */

/** @typedef {{ homeward: Homeward, language: string }} Context */

/**
 * The arguments of all the methods. Each is given those that it reads.
 * @typedef {object} Request
 * @property {string} language
 * @property {Catalogue} [catalogue]
 * @property {Fault} error
 * @property {string} preset
 * @property {Record<string, string>} [options]
 * @property {Seat[]} seats
 * @property {string} rules
 * @property {string} record
 * @property {Players} players
 * @property {Move} move
 * @property {Theme} [theme]
 * @property {Status} status
 * @property {Action[]} actions
 * @property {Seat[]} mine
 * @property {Receipt} receipt
 * @property {Evidence} evidence
 */

export class Service {
  language = 'en';
  /** The game on this device, and its copy of one that a host keeps. @type {{ local?: Session, online?: Session }} */
  #sessions = {};

  /** @param {Homeward} homeward */
  constructor(homeward) {
    this.homeward = homeward;
  }

  /** @type {Record<string, (request: Request) => unknown>} */
  #methods = {
    language: ({ language, catalogue: words }) => {
      if (words) this.homeward.addCatalogue(words);
      this.language = this.homeward.matchLanguage(language);
    },
    error: ({ error }) => this.homeward.printer({ language: this.language }).error(error),
    catalogue: () => catalogue(this),
    compose: (request) => compose(this, request),
    guide: (request) => guide(this, request),
    players: ({ record }) => this.#reading(record, playersOf),
    review: (request) => this.#reading(request.record, (game) => review(game, this.language, request)),

    begin: (request) => this.#begin('local', Session.local(this, request)).look(request.theme),
    look: ({ theme }) => this.#session('local').look(theme),
    scenery: ({ theme }) => this.#session('local').scenery(theme),
    roll: () => this.#session('local').act((game) => game.roll()),
    move: ({ move }) => this.#session('local').act((game) => game.move(move)),
    step: () => this.#session('local').act((game) => game.step().events),
    hint: () => this.#session('local').game.hint(),
    undo: ({ theme }) => this.#session('local').revise((game) => game.undoChoice(), theme),
    redo: ({ theme }) => this.#session('local').revise((game) => game.redoChoice(), theme),

    'online-begin': (request) => this.#begin('online', Session.online(this, request)).look(request.theme),
    'online-scenery': ({ theme }) => this.#session('online').scenery(theme),
    'online-play': ({ actions }) => this.#session('online').replay(actions),
    'online-ticket': () => this.homeward.receipts.create(),
    'online-reveal': ({ receipt, status }) => this.homeward.receipts.reveal(receipt, status),
    'online-verify': ({ evidence }) => this.homeward.receipts.verify(evidence),
  };

  /**
   * After an error, the game is as it was.
   * @param {string} method
   * @param {object} request
   * @returns {{ result?: unknown, error?: Fault }}
   */
  answer(method, request) {
    try {
      if (!Object.hasOwn(this.#methods, method)) throw new Error(`there is no method "${method}"`);
      return { result: this.#methods[method](/** @type {Request} */ (request)) };
    } catch (error) {
      return { error: this.#word(/** @type {HomewardError} */ (error), method) };
    }
  }

  /**
   * @param {HomewardError} error
   * @param {string} method
   * @returns {Fault}
   */
  #word(error, method) {
    const { code, args, message } = error;
    if (!code || code === 'no-engine') return { code, text: message };
    const game = ['roll', 'move', 'step', 'hint'].includes(method) ? this.#sessions.local?.game : undefined;
    return { code, args, text: (game?.printer(this.language) ?? this.homeward.printer({ language: this.language })).error(error) };
  }

  /**
   * @template Result
   * @param {string} record
   * @param {(game: Game) => Result} read
   */
  #reading(record, read) {
    const game = this.homeward.loadGame(record);
    try {
      return read(game);
    } finally {
      game.free();
    }
  }

  /**
   * @param {'local' | 'online'} place
   * @param {Session} session
   */
  #begin(place, session) {
    this.#sessions[place]?.game.free();
    this.#sessions[place] = session;
    return session;
  }

  /** @param {'local' | 'online'} place */
  #session(place) {
    const session = this.#sessions[place];
    if (!session) throw new Error('no game has begun');
    return session;
  }
}
