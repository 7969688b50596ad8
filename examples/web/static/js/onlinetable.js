// @ts-check
// One table of the host, as this browser knows it: its status, its actions, and
// the secrets of the seats that are ours. It survives reloads and lost connections.

import { recall, remember } from './storage.js';

/**
 * The parts of host.Status that the page uses.
 * @typedef {object} Status
 * @property {string} id
 * @property {number} revision
 * @property {'open' | 'revealing' | 'playing' | 'ended' | 'cancelled'} stage
 * @property {boolean} started
 * @property {{ rules: string, turnSeconds?: number, gameSeconds?: number, misses?: number }} setup
 * @property {string[]} people
 * @property {string[]} commitments
 * @property {SeatStatus[]} seats
 * @property {{ number: number, turn: string, seats: { seat: string, name?: string, rank: number }[] }} view
 * @property {string} now
 * @property {string} [turnEnds]
 * @property {string} [gameEnds]
 * @property {boolean} unseeded
 * @property {string} [rematch]
 * @property {Action[]} [actions]
 */

/** @typedef {{ seat: string, person?: boolean, bot?: string, kept?: boolean, sealed?: boolean, misses?: number, away?: boolean }} SeatStatus */
/** @typedef {{ number: number, seat: string, kind: string, roll: string, move: string, by: string, reason?: object }} Action */
/** @typedef {{ id: string, token: string, receipt: { seed: string, players?: string[] }, commitment: string }} Ticket */
/** @typedef {{ dice: 'fair' | 'unproven' | 'false', why?: string }} Verdict */
/** @typedef {{ call(method: string, request?: object): Promise<any> }} Engine */

const KEPT_TICKETS = 20;
const RETRY_MS = 1500;
const REQUEST_MS = 20_000;

/** Where the host is. It is empty in a static build, which has none. */
export const HOST = document.querySelector('meta[name="homeward-host"]')?.getAttribute('content') ?? '';

/** An answer in which the host says no. */
export class Refusal extends Error {
  /** @param {{ code: string, text: string }} answer */
  constructor({ code, text }) {
    super(text);
    this.code = code;
  }
}

/**
 * Resolves to the text of an answer. With a body it is a POST.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 */
async function fetchText(path, body, token) {
  const response = await fetch(HOST + path, {
    signal: AbortSignal.timeout(REQUEST_MS),
    ...body && { method: 'POST', body: JSON.stringify(body), headers: token ? { Authorization: `Bearer ${token}` } : {} },
  }).catch(() => null);
  if (response?.ok) return response.text();
  const refusal = await response?.json().catch(() => null);
  throw refusal?.code ? new Refusal(refusal) : new Error('the server cannot be reached');
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 */
export const request = async (path, body, token) => JSON.parse(await fetchText(path, body, token));

/** @returns {Ticket[]} */
function tickets() {
  const stored = recall('tickets');
  return Array.isArray(stored) ? stored.filter((ticket) => typeof ticket?.receipt?.seed === 'string') : [];
}

const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, '0')).join('');

export class OnlineTable extends EventTarget {
  /** @type {Action[]} */
  actions = [];
  /** When the connection was lost, by performance.now(), or null. @type {number | null} */
  lostAt = null;
  /** The host no longer has the table. */
  gone = false;
  #engine;
  /** @type {Ticket | undefined} */
  #ticket;
  /** The first that we were told of each action, across reloads. @type {Action[]} */
  #shown;
  /** @type {EventSource | null} */
  #stream = null;
  /** The host's time less performance.now(). */
  #offset = 0;
  #life = new AbortController();

  /**
   * It fires "change" whenever anything is new.
   * @param {Engine} engine
   * @param {Status} status
   */
  constructor(engine, status) {
    super();
    this.#engine = engine;
    this.status = status;
    this.id = status.id;
    const shown = recall('shown');
    this.#shown = shown?.id === this.id && Array.isArray(shown.actions) ? shown.actions : [];
    this.#take(status);
    this.#listen();
    // A phone that wakes may hold a connection that is long dead.
    const { signal } = this.#life;
    addEventListener('online', () => this.#listen(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#listen(), { signal });
  }

  close() {
    this.#life.abort();
    this.#stream?.close();
  }

  /** Until its seed is revealed, another tab may have a newer one. Without storage, this tab's serves. */
  get ticket() {
    if (this.#ticket?.receipt.players) return this.#ticket;
    this.#ticket = tickets().find(({ id }) => id === this.id) ?? this.#ticket;
    return this.#ticket;
  }

  /** Our seats are those with our commitment, so a lost answer loses none. */
  get mine() {
    const commitment = this.ticket?.commitment;
    return this.status.people.filter((_, i) => this.status.commitments[i] === commitment);
  }

  get away() {
    const { mine } = this;
    return this.status.stage === 'playing' && this.status.seats.some(({ seat, away }) => away && mine.includes(seat));
  }

  /** @param {string} deadline */
  secondsUntil(deadline) {
    return Math.max(0, (Date.parse(deadline) - this.#offset - performance.now()) / 1000);
  }

  /**
   * @param {string} seat
   * @param {string} name
   * @param {string} [token] That of the last game, in a rematch.
   */
  async sit(seat, name, token = newToken()) {
    const ticket = this.ticket ?? this.#keep({ id: this.id, token, ...await this.#engine.call('online-ticket') });
    await request(`games/${this.id}/seats/${seat}`, { name, token: ticket.token, commitment: ticket.commitment });
  }

  /**
   * Asks for a change whose answer is this table's status.
   * @param {'start' | 'seed' | 'actions' | 'leave' | 'return'} route
   * @param {object} [body]
   */
  async send(route, body = {}) {
    this.#take(await request(`games/${this.id}/${route}`, body, this.ticket?.token));
  }

  /** @returns {Promise<Status>} */
  rematch() {
    return request(`games/${this.id}/rematch`, {}, this.ticket?.token);
  }

  /** The receipt is stored before the seed leaves, so that what it binds cannot be swapped. */
  async reveal() {
    const { ticket, status } = this;
    if (!ticket) return;
    const receipt = await this.#engine.call('online-reveal', { receipt: ticket.receipt, status });
    this.#keep({ ...ticket, receipt });
    await this.send('seed', { seed: receipt.seed });
  }

  /** @returns {Promise<Verdict>} */
  async verify() {
    const record = await fetchText(`games/${this.id}/record?version=2`);
    return this.#engine.call('online-verify', { receipt: this.ticket?.receipt, status: this.status, record, actions: [...this.#shown, ...this.actions] });
  }

  /** @param {Ticket} ticket */
  #keep(ticket) {
    remember('tickets', [ticket, ...tickets().filter(({ id }) => id !== this.id)].slice(0, KEPT_TICKETS));
    this.#ticket = ticket;
    return ticket;
  }

  /** @param {Action} action */
  #add({ number, seat, kind, roll, move, by, reason }) {
    const action = { number, seat, kind, roll, move, by, reason };
    if (number === this.actions.length + 1) this.actions.push(action);
    if (number === this.#shown.length + 1) this.#shown.push(action);
  }

  /** @param {Status} status */
  #take({ actions = [], ...status }) {
    for (const action of actions) this.#add(action);
    if (status.revision >= this.status.revision) {
      this.status = status;
      this.#offset = Date.parse(status.now) - performance.now();
    }
    if (status.started && this.ticket) remember('shown', { id: this.id, actions: this.#shown });
    this.#changed();
  }

  #changed() {
    if (!this.#life.signal.aborted) this.dispatchEvent(new Event('change'));
  }

  #listen() {
    this.#stream?.close();
    if (this.#life.signal.aborted || this.gone) return;
    const stream = new EventSource(`${HOST}games/${this.id}/events?since=${this.actions.length}`);
    this.#stream = stream;
    stream.addEventListener('action', ({ data }) => this.#add(JSON.parse(data)));
    stream.addEventListener('status', ({ data }) => {
      const { lostAt } = this;
      this.lostAt = null;
      this.#take(JSON.parse(data));
      if (lostAt !== null && performance.now() - lostAt > RETRY_MS) this.dispatchEvent(new Event('reconnect'));
      if (this.status.rematch) stream.close(); // nothing more can happen
    });
    stream.onerror = () => {
      this.lostAt ??= performance.now();
      // EventSource tries again by itself, unless it was refused.
      if (stream.readyState === EventSource.CLOSED) setTimeout(() => this.#recover(stream), RETRY_MS);
    };
  }

  /** @param {EventSource} stream */
  async #recover(stream) {
    if (stream !== this.#stream || this.#life.signal.aborted) return;
    this.gone = await request(`games/${this.id}`).then(() => false, (error) => error.code === 'no-game');
    this.#listen();
    this.#changed();
  }
}
