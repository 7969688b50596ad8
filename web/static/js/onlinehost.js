// @ts-check
// The package's client of a host, set up for this page: its secrets survive
// reloads, and the worker checks its dice.

import { Host } from '../lib/host.js';
import { recall, remember } from './storage.js';

export { Refusal } from '../lib/error.js';

/** @typedef {Pick<import('./engine.js').Engine, 'call'>} Engine */

/** Where the host is. It is empty in a static build, which has none. */
export const HOST = document.querySelector('meta[name="homeward-host"]')?.getAttribute('content') ?? '';

/** @param {Engine} engine */
export const connect = (engine) => new Host(HOST, {
  storage: { get: recall, set: remember },
  receipts: {
    create: () => engine.call('online-ticket'),
    reveal: (receipt, status) => engine.call('online-reveal', { receipt, status }),
    verify: (evidence) => engine.call('online-verify', { evidence }),
  },
});

/** Returns the ids of the tables at which this browser sits, with the latest first. */
export function runningTables() {
  const stored = recall('tables');
  return Array.isArray(stored) ? stored.map(String) : [];
}

/**
 * @param {string} id
 * @param {boolean} running
 */
export function noteTable(id, running) {
  const others = runningTables().filter((each) => each !== id);
  remember('tables', running ? [id, ...others] : others);
}

/** Returns the name that the player last gave. */
export const lastName = () => String(recall('name') ?? '');

/** @param {string} typed */
export function keepName(typed) {
  remember('name', typed.trim());
  return typed.trim();
}
