// @ts-check
// The package's client of a hosted table, set up for this page: its secrets
// survive reloads, and the worker checks its dice.

import { Host } from '../lib/host.js';
import { Table } from '../lib/table.js';
import { recall, remember } from './storage.js';

export { Refusal } from '../lib/error.js';

/** @typedef {import('homeward').Status} Status */
/** @typedef {import('homeward').Verdict} Verdict */
/** @typedef {Pick<import('./engine.js').Engine, 'call'>} Engine */

/** Where the host is. It is empty in a static build, which has none. */
export const HOST = document.querySelector('meta[name="homeward-host"]')?.getAttribute('content') ?? '';

/**
 * With a body it is a POST.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export const request = (path, body) => new Host(HOST).request(path, { body });

export class OnlineTable extends Table {
  #life = new AbortController();

  /**
   * @param {Engine} engine
   * @param {Status} status
   */
  constructor(engine, status) {
    super(new Host(HOST, {
      storage: { get: recall, set: remember },
      receipts: {
        create: () => engine.call('online-ticket'),
        reveal: (receipt, shown) => engine.call('online-reveal', { receipt, status: shown }),
        verify: (evidence) => engine.call('online-verify', { evidence }),
      },
    }), status);
    // A phone that wakes may hold a connection that is long dead.
    const { signal } = this.#life;
    addEventListener('online', () => this.reconnect(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.reconnect(), { signal });
  }

  /**
   * The page has its seats as any strings, which the host checks.
   * @param {string} seat
   * @param {string} [name]
   * @param {string} [token]
   */
  sit(seat, name, token) {
    return super.sit(/** @type {import('homeward').Seat} */ (seat), name, token);
  }

  close() {
    this.#life.abort();
    super.close();
  }
}
