// @ts-check

import { badArgument, checkOptions, refuseExtraArguments } from './arguments.js';
import { start } from './bridge.js';
import { Game } from './game.js';
import { Host } from './host.js';
import { Printer } from './printer.js';
import { Rules, textOf } from './rules.js';

/** @import { Call } from './bridge.js' */
/** @import * as T from './types.js' */

// As an address this is ../engine.wasm. Vite's dev server runs a copy of this module from
// elsewhere, where that is no file; it then reads the path as an export of the package.
const packagedWasm = () => new URL('homeward/../../engine.wasm', import.meta.url);

/**
 * Loads an engine. All that it offers is then synchronous. Each call loads
 * another, which shares nothing with the first.
 * @param {T.LoadOptions} [options]
 * @returns {Promise<Homeward>}
 */
export async function load(options) {
  const { engine: own, wasm = own ? own.wasm : packagedWasm() } = checkOptions(options, ['engine', 'wasm']);
  const engine = own === undefined ? await import('../engine.js') : own;
  if (typeof engine?.defineGo !== 'function') throw badArgument('options.engine', 'it must be the module engine.js that js/cmd/build writes');
  return new Homeward(await start(engine, wasm));
}

/** An engine. Get one from {@link load}. */
export class Homeward {
  #call;

  /** @param {Call} call */
  constructor(call) {
    if (typeof call !== 'function') throw badArgument('Homeward', 'get one from load()');
    this.#call = call;
    /**
     * Checks a host's dice. A {@link Table} does so by itself.
     * @readonly
     * @type {T.Receipts}
     */
    this.receipts = {
      create: () => call('receipts.create'),
      reveal: (receipt, status) => call('receipts.reveal', { receipt, status }),
      verify: (evidence) => call('receipts.verify', { evidence }),
    };
  }

  /**
   * Starts a game.
   * @param {string | Rules} rules Such as "ludo/classic players=2".
   * @param {T.NewGameOptions} [options]
   */
  newGame(rules, options) {
    return new Game(this.#call, this.#call('newGame', { rules: textOf(rules), options }));
  }

  /**
   * Opens a record in either form, and checks every action in it.
   * @param {string | object} record
   * @param {T.GameOptions} [options] These override the record.
   */
  loadGame(record, options) {
    return new Game(this.#call, this.#call('loadGame', { record, options }));
  }

  /**
   * How many games the engine holds.
   * @returns {number}
   */
  get liveGames() {
    return this.#call('liveGames');
  }

  /**
   * Reads a rule text, or a preset's name with options. The error's `faults`
   * has each option that is wrong.
   * @param {string} text
   * @param {Record<string, T.Value>} [options] Such as `{ players: 2, teams: false }`.
   */
  rules(text, options) {
    return new Rules(this.#call, this.#call('rules', { text, options }));
  }

  /**
   * Every game, with its presets and their settings, in English. See {@link Printer.preset}.
   * @returns {T.Variant[]}
   */
  variants() {
    return this.#call('variants');
  }

  /**
   * Every seat, clockwise, with its shape as SVG path data.
   * @returns {{ name: T.Seat, emblem: string }[]}
   */
  seats() {
    return this.#call('seats');
  }

  /** @returns {{ name: T.Theme, colours: Record<T.Seat, string> }[]} */
  themes() {
    return this.#call('themes');
  }

  /**
   * Returns what words a game in a language.
   * @param {T.PrinterOptions} [options]
   */
  printer(options) {
    return new Printer(this.#call, options);
  }

  /**
   * The languages that have a catalogue, each with its name for itself.
   * @returns {{ tag: string, name: string }[]}
   */
  languages() {
    return this.#call('languages');
  }

  /**
   * Returns the first of a person's languages that has a catalogue, or else "en".
   * @param {string | readonly string[]} preferred Such as `navigator.languages`.
   * @returns {string}
   */
  matchLanguage(preferred) {
    return this.#call('matchLanguage', { preferred });
  }

  /**
   * Adds a language, or messages to one.
   * @param {T.Catalogue | string} catalogue Or its JSON.
   */
  addCatalogue(catalogue) {
    this.#call('addCatalogue', { catalogue });
  }

  /**
   * Returns a line for each message or argument that a language lacks.
   * @param {string} language
   * @returns {string[]}
   */
  checkLanguage(language) {
    return this.#call('checkLanguage', { language });
  }

  /**
   * Returns a client of a server, whose tables check their dice with this engine.
   * @param {string | URL} address
   * @param {T.HostOptions} [options]
   */
  connect(address, options) {
    return new Host(address, { receipts: this.receipts, ...checkOptions(options, ['receipts', 'storage', 'fetch', 'token']) });
  }
}

refuseExtraArguments(Homeward);
