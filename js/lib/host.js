// @ts-check

import { Admin } from './admin.js';
import { badArgument, checkOptions, checkText, isPlainObject, refuseExtraArguments, toJSON } from './arguments.js';
import { Refusal, unreachable } from './error.js';
import { Keepsakes } from './keepsakes.js';
import { textOf } from './rules.js';
import { Table } from './table.js';

/** @import { Rules } from './rules.js' */
/** @import * as T from './types-host.js' */

const REQUEST_MS = 20_000;

/**
 * One player's client of Homeward's HTTP server. It needs no engine, but without
 * the `receipts` of one its tables cannot vouch for their dice.
 */
export class Host {
  #address;
  #fetch;
  #token;

  /**
   * @param {string | URL} address In a page, it may be relative.
   * @param {T.HostOptions} [options]
   */
  constructor(address, options) {
    const { receipts, storage = new Map(), fetch = globalThis.fetch, token } = checkOptions(options, ['receipts', 'storage', 'fetch', 'token']);
    if (typeof storage?.get !== 'function' || typeof storage.set !== 'function') throw badArgument('options.storage', 'it must have get and set, as a Map does');
    if (typeof fetch !== 'function') throw badArgument('options.fetch', 'it must be a function');
    if (receipts !== undefined && typeof receipts?.verify !== 'function') throw badArgument('options.receipts', 'it must be like homeward.receipts');
    if (token !== undefined && typeof token !== 'string') throw badArgument('options.token', 'it must be a string');
    this.#address = folderOf(address);
    this.#fetch = fetch;
    /** @readonly */
    this.receipts = receipts;
    /** @readonly @type {T.TicketStorage} */
    this.storage = storage;
    this.#token = token;
    /** @readonly */
    this.admin = new Admin(this);
  }

  /** The secret by which the server knows this player at all their tables. */
  get token() {
    const key = `token ${this.#address}`;
    if (this.#token === undefined) {
      const stored = this.storage.get(key);
      this.#token = typeof stored === 'string' && stored ? stored : newToken();
      this.storage.set(key, this.#token);
    }
    return this.#token;
  }

  /**
   * Opens a table that we own, with nobody seated. With an `id`, it is safe to repeat.
   * @param {T.Setup<string | Rules>} setup
   * @returns {Promise<Table>}
   */
  async open(setup) {
    return new Table(this, await this.request('games', { body: plainSetup(setup) }));
  }

  /**
   * Goes to a table, to watch it, to sit down, or to play on in our seats.
   * @param {string} id
   * @returns {Promise<Table>}
   */
  async join(id) {
    const { token } = new Keepsakes(this.storage, checkText('id', id)).ticket;
    return new Table(this, await this.request(`games/${encodeURIComponent(id.trim())}`, { token }));
  }

  /**
   * Sits down at a public table with this setup, or opens one. It starts when it is full.
   * @param {T.Setup<string | Rules>} setup
   * @param {string} [name]
   * @returns {Promise<Table>}
   */
  async quickMatch(setup, name) {
    // The seed is kept before its table is known, in case the answer is lost.
    const pending = new Keepsakes(this.storage, toJSON(plainSetup(setup)));
    const proof = await this.receipts?.create();
    if (proof && !pending.ticket.receipt) pending.keep(proof);
    const { ticket } = pending;
    /** @type {{ id: string }} */
    const { id } = await this.request('quick-match', { body: { setup: plainSetup(setup), name, commitment: ticket.commitment } });
    const kept = new Keepsakes(this.storage, id);
    if (!kept.ticket.receipt) kept.keep(ticket);
    pending.drop();
    return this.join(id);
  }

  /**
   * Lists the public tables that have a free seat, oldest first.
   * @param {T.PageOptions} [options]
   */
  tables(options) {
    return this.#list('games', options);
  }

  /**
   * Lists our own tables, with those that are not over first.
   * @param {T.PageOptions} [options]
   */
  myTables(options) {
    return this.#list('my/games', options);
  }

  /**
   * @param {string} path
   * @param {T.PageOptions} [options]
   * @returns {Promise<T.TablePage>}
   */
  async #list(path, options) {
    const { after = '', limit = '' } = checkOptions(options, ['after', 'limit']);
    return this.request(`${path}?${new URLSearchParams({ after, limit: String(limit) })}`);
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
    const { body, method = body ? 'POST' : 'GET', token = this.token, signal = AbortSignal.timeout(REQUEST_MS) } = checkOptions(options, ['body', 'method', 'token', 'signal']);
    /** @type {RequestInit} */
    const init = { method, signal, cache: 'no-store', headers: token ? { Authorization: `Bearer ${token}` } : {}, body: body && toJSON(body) };
    const send = this.#fetch; // a browser's own refuses any other `this`
    const response = await send(this.#address + checkText('path', path), init).catch(unreachable);
    if (response.ok) return response;
    const refusal = await response.json().catch(() => null);
    if (refusal?.code) throw new Refusal(refusal, response.status);
    return unreachable(new Error(`status ${response.status}`));
  }
}

refuseExtraArguments(Host);

const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, '0')).join('');

/** @param {T.Setup<string | Rules>} setup */
function plainSetup(setup) {
  if (!isPlainObject(setup)) throw badArgument('setup', 'it must be an object, such as { rules: "ludo" }');
  return { ...setup, rules: textOf(setup.rules) };
}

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
