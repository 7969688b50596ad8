// @ts-check

import { badArgument, checkOptions, checkText, isPlainObject, refuseExtraArguments, toJSON } from './arguments.js';
import { Refusal, unreachable } from './error.js';
import { textOf } from './rules.js';
import { Table } from './table.js';

/** @import * as T from './types.js' */

const REQUEST_MS = 20_000;

/**
 * A client of Homeward's HTTP server. It needs no engine, but without the
 * `receipts` of one its tables cannot vouch for their dice.
 */
export class Host {
  #address;
  #fetch;

  /**
   * @param {string | URL} address In a page, it may be relative.
   * @param {T.HostOptions} [options]
   */
  constructor(address, options) {
    const { receipts, storage = new Map(), fetch = globalThis.fetch } = checkOptions(options, ['receipts', 'storage', 'fetch']);
    if (typeof storage?.get !== 'function' || typeof storage.set !== 'function') throw badArgument('options.storage', 'it must have get and set, as a Map does');
    if (typeof fetch !== 'function') throw badArgument('options.fetch', 'it must be a function');
    if (receipts !== undefined && typeof receipts?.verify !== 'function') throw badArgument('options.receipts', 'it must be like homeward.receipts');
    this.#address = folderOf(address);
    this.#fetch = fetch;
    /** @readonly */
    this.receipts = receipts;
    /** @readonly @type {T.TicketStorage} */
    this.storage = storage;
  }

  /**
   * Opens a table, with nobody seated.
   * @param {T.Setup<string | import('./rules.js').Rules>} setup
   * @returns {Promise<Table>}
   */
  async open(setup) {
    if (!isPlainObject(setup)) throw badArgument('setup', 'it must be an object, such as { rules: "ludo" }');
    return new Table(this, await this.request('games', { body: { ...setup, rules: textOf(setup.rules) } }));
  }

  /**
   * Goes to a table, to watch it, to sit down, or to play on in the seats that the storage has.
   * @param {string} id
   * @returns {Promise<Table>}
   */
  async join(id) {
    return new Table(this, await this.request(`games/${encodeURIComponent(checkText('id', id).toLowerCase())}`));
  }

  /**
   * Resolves to the JSON of any route. With a body it is a POST.
   * @template Answer
   * @param {string} path
   * @param {T.RequestOptions} [options]
   * @returns {Promise<Answer>}
   */
  async request(path, options) {
    return (await this.fetch(path, options)).json().catch(unreachable);
  }

  /**
   * Resolves to the response of any route, unless that is a refusal.
   * @param {string} path
   * @param {T.RequestOptions} [options]
   * @returns {Promise<Response>}
   */
  async fetch(path, options) {
    const { body, token, signal = AbortSignal.timeout(REQUEST_MS) } = checkOptions(options, ['body', 'token', 'signal']);
    /** @type {RequestInit} */
    const init = { signal, cache: 'no-store', headers: token ? { Authorization: `Bearer ${token}` } : {}, ...body && { method: 'POST', body: toJSON(body) } };
    const send = this.#fetch; // a browser's own refuses any other `this`
    const response = await send(this.#address + checkText('path', path), init).catch(unreachable);
    if (response.ok) return response;
    const refusal = await response.json().catch(() => null);
    if (refusal?.code) throw new Refusal(refusal, response.status);
    return unreachable(new Error(`status ${response.status}`));
  }
}

refuseExtraArguments(Host);

/** @param {string | URL} address */
function folderOf(address) {
  const [text, page] = [address instanceof URL ? address.href : checkText('address', address), globalThis.location?.href];
  let url;
  try {
    url = new URL(text, page);
  } catch {
    // Refused below.
  }
  if (!url || !/^https?:$/.test(url.protocol)) throw badArgument('address', `${JSON.stringify(text)} is not an http or https address`);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
