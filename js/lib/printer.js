// @ts-check

import { badArgument, isPlainObject, refuseExtraArguments } from './arguments.js';
import { HomewardError } from './error.js';
import { textOf } from './rules.js';

/** @import { Call } from './bridge.js' */
/** @import * as T from './types.js' */

/**
 * Words one game in one language, with the players' names and the game's own
 * words. Get one from `homeward.printer` or `game.printer`. What it returns is
 * text: escape it before it goes into HTML.
 */
export class Printer {
  #call;
  #options;

  /**
   * @param {Call} call
   * @param {T.PrinterOptions} [options]
   */
  constructor(call, options = {}) {
    if (typeof call !== 'function') throw badArgument('Printer', 'get one from homeward.printer()');
    const given = isPlainObject(options) ? { ...options, rules: options.rules && textOf(options.rules) } : options;
    /** The tag of the catalogue that it speaks from. @readonly @type {string} */
    this.language = call('printer.language', { printer: given });
    this.#call = call;
    this.#options = structuredClone(given);
  }

  /**
   * The name of a seat's player, or else its colour.
   * @param {T.Seat} seat
   * @returns {string}
   */
  seat(seat) {
    return this.#call('printer.seat', { printer: this.#options, seat });
  }

  /**
   * Returns a clause, such as "Red rolls 6".
   * @param {T.GameEvent} event
   * @returns {string}
   */
  event(event) {
    return this.#call('printer.event', { printer: this.#options, event });
  }

  /**
   * Returns a clause for each event, with "it" for a token that goes on.
   * @param {readonly T.GameEvent[]} events
   * @returns {string[]}
   */
  events(events) {
    return this.#call('printer.events', { printer: this.#options, events });
  }

  /**
   * Words an error, one of its faults, or a reason. Several faults have a line each.
   * @param {HomewardError | T.Fault} error
   * @returns {string}
   */
  error(error) {
    return this.#call('printer.error', { printer: this.#options, error: error instanceof HomewardError ? error.toJSON() : error });
  }

  /**
   * @param {T.Remark} remark
   * @returns {string}
   */
  remark(remark) {
    return this.#call('printer.remark', { printer: this.#options, remark });
  }

  /**
   * The title of something that the rules keep count of.
   * @param {string} key
   * @returns {string}
   */
  fact(key) {
    return this.#call('printer.fact', { printer: this.#options, key });
  }

  /**
   * The phrase for one of the rules' offers, such as "swap with a rival".
   * @param {string} name
   * @returns {string}
   */
  offer(name) {
    return this.#call('printer.offer', { printer: this.#options, name });
  }

  /**
   * The preset of the printer's rules, for a settings screen.
   * @returns {T.Preset<T.Setting & { labels: Record<string, string> }>}
   */
  preset() {
    return this.#call('printer.preset', { printer: this.#options });
  }

  /**
   * States the printer's rules for someone who does not know the game.
   * @returns {T.RulebookSection[]}
   */
  rulebook() {
    return this.#call('printer.rulebook', { printer: this.#options });
  }

  /**
   * Says what an option does in the printer's rules, or "" if it does nothing.
   * @param {string} key
   * @returns {string}
   */
  explain(key) {
    return this.#call('printer.explain', { printer: this.#options, key });
  }

  /**
   * Returns any message, such as one of your own, or else its key.
   * @param {string} key
   * @param {Record<string, T.Value>} [args]
   * @returns {string}
   */
  text(key, args) {
    return this.#call('printer.text', { printer: this.#options, key, args });
  }

  /**
   * The templates whose keys have a prefix. "word." gives the game's own words.
   * @param {string} prefix
   * @returns {Record<string, string>}
   */
  messages(prefix) {
    return this.#call('printer.messages', { printer: this.#options, prefix });
  }

  /**
   * Gives a clause a capital and the language's full stop.
   * @param {string} clause
   * @returns {string}
   */
  sentence(clause) {
    return this.#call('printer.sentence', { printer: this.#options, clause });
  }
}

refuseExtraArguments(Printer);
