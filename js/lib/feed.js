// @ts-check
// Keeps a copy of one table up to date from its stream, through lost connections.

import { Slot } from './slot.js';
import { eventsOf, patched, pause } from './stream.js';

/** @import { Action } from './types.js' */
/** @import { Message, Status } from './types-host.js' */
/** @import { ServerEvent } from './stream.js' */

const RETRY_MS = 1000;
// A host sends a heartbeat every 15 seconds, so a stream that misses two is dead.
const SILENCE_MS = 35_000;

/**
 * @typedef {object} Follower
 * @property {(since: number, signal: AbortSignal) => Promise<Response>} connect
 * @property {() => void} changed
 * @property {(event: Event) => void} tell
 */

export class Feed {
  /** @type {Action[]} */
  actions = [];
  /** @type {number | null} */
  lostAt = null;
  gone = false;
  #follower;
  #slot = new Slot(() => this.#restart());
  #line = new AbortController();
  #closed = false;
  /** The host's time less performance.now(). */
  #offset;

  /**
   * @param {Status} status
   * @param {Follower} follower
   */
  constructor(status, follower) {
    this.status = status;
    this.#offset = Date.parse(status.now) - performance.now();
    this.#follower = follower;
  }

  /** The host's time, in milliseconds. It stands still while the connection is lost. */
  get now() {
    return this.#offset + (this.lostAt ?? performance.now());
  }

  /** Drops the connection and makes another, ahead of the browser's other tables. */
  reconnect() {
    this.#slot.claim();
    this.#restart();
  }

  /** Takes a stream back from the browser's other tables, if they had them all. */
  prefer() {
    if (!this.#slot.held) this.reconnect();
  }

  close() {
    this.#closed = true;
    this.#line.abort();
    this.#slot.release();
  }

  /**
   * Takes the answer to a request, which may be older or newer than the stream.
   * @param {Status} answer
   */
  take({ actions = [], ...status }) {
    for (const action of actions) this.#add(action);
    if (status.revision > this.status.revision) this.#adopt(status, true);
    this.#follower.changed();
  }

  /** @param {Action} action */
  #add(action) {
    if (action.number === this.actions.length + 1) this.actions.push(action);
  }

  /**
   * @param {Status} status
   * @param {boolean} timed Its `now` is that of this moment.
   */
  #adopt(status, timed) {
    this.status = status;
    if (timed) this.#offset = Date.parse(status.now) - performance.now();
  }

  async #restart() {
    this.#line.abort();
    this.#line = new AbortController();
    const { signal } = this.#line;
    while (!this.#closed && !signal.aborted && !this.gone && !this.#slot.asleep) {
      await this.#listen(signal).catch((error) => {
        if (signal.aborted) return;
        this.lostAt ??= performance.now();
        this.gone = error.code === 'no-game';
        this.#follower.changed();
      });
      await pause(RETRY_MS, signal);
    }
  }

  /**
   * Reads one stream to its end. Without a slot, it reads only how the table stands.
   * @param {AbortSignal} signal
   */
  async #listen(signal) {
    const stream = new AbortController();
    const end = () => stream.abort();
    let silence = setTimeout(end, SILENCE_MS);
    signal.addEventListener('abort', end);
    try {
      const reading = { before: this.status, streamed: /** @type {Status | undefined} */ (undefined) };
      const { body } = await this.#follower.connect(this.actions.length, stream.signal);
      for await (const events of body ? eventsOf(body) : []) {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        for (const event of events) this.#hear(event, reading);
        if (!reading.streamed) continue;
        if (events.some(({ event }) => event)) this.#follower.changed();
        if (!this.#slot.held) return;
      }
    } finally {
      clearTimeout(silence);
      signal.removeEventListener('abort', end);
      end();
    }
  }

  /**
   * @param {ServerEvent} event
   * @param {{ before: Status, streamed?: Status }} reading Our status when the stream began, and the stream's own.
   */
  #hear({ event, data = '{}' }, reading) {
    const value = JSON.parse(data);
    if (event === 'action') this.#add(value);
    if (event === 'message') this.#follower.tell(new MessageEvent('message', { data: /** @type {Message} */ (value) }));
    if (event === 'reset') {
      this.actions = [];
      Object.assign(reading, { before: this.status, streamed: undefined });
      this.#follower.tell(new Event('reset'));
    }
    if (event !== 'status' && event !== 'change') return;
    const status = /** @type {Status} */ (event === 'status' ? value : patched(reading.streamed, value));
    // Only an answer that came meanwhile can be newer. Otherwise a lower revision is a restored store's.
    if (status.revision >= this.status.revision || (!reading.streamed && this.status === reading.before)) this.#adopt(status, 'now' in value);
    reading.streamed = status;
    const { lostAt } = this;
    this.lostAt = null;
    if (lostAt !== null) this.#follower.tell(new Event('reconnect'));
  }
}
