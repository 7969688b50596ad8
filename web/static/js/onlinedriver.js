// @ts-check
// The Driver of a game that the host keeps. It sends what this device chooses,
// and hands the screen the host's actions one at a time.

import { explain, sentence } from './messages.js';
import { notify } from './notice.js';
import { Refusal } from './onlinehost.js';

/** @typedef {import('./driver.js').Update} Update */

/**
 * Resolves to an error as a clause. The host refuses in English, so the engine words that anew.
 * @param {import('./onlinehost.js').Engine} engine
 * @param {unknown} error
 * @returns {Promise<string>}
 */
export const explainOnline = async (engine, error) =>
  (error instanceof Refusal ? engine.call('error', { error: error.toJSON() }) : explain(/** @type {Error} */ (error)));

export class OnlineDriver {
  online = true;
  #engine;
  #table;
  /** How many of the table's actions the screen has been given. */
  #given = 0;
  /** Counts the screen's calls. It has stopped waiting for all but the last. */
  #calls = 0;
  #players = {};

  /**
   * @param {import('./onlinehost.js').Engine} engine
   * @param {import('homeward').Table} table
   * @param {() => Promise<void>} rematch
   */
  constructor(engine, table, rematch) {
    this.#engine = engine;
    this.#table = table;
    this.rematch = rematch;
  }

  /** How many actions the screen has yet to show. */
  get behind() {
    return this.#table.actions.length - this.#given;
  }

  /**
   * @param {import('./driver.js').Method} method
   * @param {{ move?: string, theme?: string, players?: object }} [request]
   * @returns {Promise<unknown>}
   */
  async call(method, { move, theme, players = this.#players } = {}) {
    if (method === 'scenery') return this.#engine.call('online-scenery', { theme });
    const call = ++this.#calls;
    const { status, actions, mine } = this.#table;
    if (method === 'begin' || method === 'look') {
      this.#players = players;
      this.#given = actions.length;
      return this.#engine.call('online-begin', { status, actions, mine, players, theme });
    }
    const expected = method === 'step' || await this.#send(method, move);
    while (expected && this.behind === 0 && call === this.#calls) {
      await new Promise((wake) => { this.#table.addEventListener('change', wake, { once: true }); });
    }
    if (call !== this.#calls) throw new Error('the screen has moved on');
    const next = this.#table.actions.slice(this.#given, this.#given + 1);
    this.#given += next.length;
    /** @type {Update} */
    const update = await this.#engine.call('online-play', { actions: next });
    update.view.waiting &&= this.behind === 0;
    return update;
  }

  /**
   * Resolves to whether an action is on its way. If not, the choice is offered again.
   * @param {string} kind
   * @param {string} [move]
   */
  async #send(kind, move) {
    try {
      await (kind === 'roll' ? this.#table.roll(this.#given + 1) : this.#table.move(move ?? '', this.#given + 1));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'stale') return true; // the clock was quicker
      notify(sentence(await explainOnline(this.#engine, error)));
      return false;
    }
    return true;
  }
}
