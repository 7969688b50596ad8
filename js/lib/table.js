// @ts-check

import { badArgument, checkText, refuseExtraArguments } from './arguments.js';
import { HomewardError, unreachable } from './error.js';
import { Keepsakes, newToken } from './keepsakes.js';
import { eventsOf, pause } from './stream.js';

/** @import { Host } from './host.js' */
/** @import * as T from './types.js' */

const RETRY_MS = 1500;
// A host ends a quiet stream after 30 seconds, so one that is silent for longer is dead.
const SILENCE_MS = 45_000;

/**
 * One table of a host, as one player or watcher knows it. Get one from
 * `host.open` or `host.join`. It follows the game, through lost connections,
 * until it is closed.
 *
 * It fires "change" whenever anything is new, and "reconnect" when a connection
 * that was lost for some time is back.
 */
export class Table extends EventTarget {
  /** Every action so far. @type {T.Action[]} */
  actions = [];
  /** When the connection was lost, by performance.now(), or null. @type {number | null} */
  lostAt = null;
  /** The host no longer has the table. */
  gone = false;
  #host;
  #kept;
  /** The host's time less performance.now(). */
  #offset = 0;
  #closed = false;
  /** Wakes `changes`, which unlike a listener must also hear of the closing. */
  #news = new EventTarget();
  #line = new AbortController();
  /** @type {Promise<void> | undefined} */
  #revealing;
  /** Why our seed must not be revealed. @type {unknown} */
  #distrust;

  /**
   * @param {Host} host
   * @param {T.Status} status
   */
  constructor(host, status) {
    super();
    if (typeof status?.id !== 'string') throw badArgument('Table', 'get one from host.open() or host.join()');
    this.#host = host;
    this.#kept = new Keepsakes(host.storage, status.id);
    /** @readonly */
    this.id = status.id;
    /** The newest. */
    this.status = status;
    this.#take(status);
    this.#follow(this.#line.signal);
  }

  /** The secrets of our seats, once we have sat down. */
  get ticket() {
    return this.#kept.ticket;
  }

  /**
   * Our seats. With a receipt they are those that have its commitment, so a lost answer loses none.
   * @returns {T.Seat[]}
   */
  get mine() {
    const { commitment, seats } = this.ticket ?? {};
    return this.status.people.filter((seat, i) => seats?.includes(seat) ?? this.status.commitments[i] === commitment);
  }

  /** One of our seats has to roll or move. */
  get myTurn() {
    return this.status.stage === 'playing' && this.mine.includes(this.status.view.turn);
  }

  /** A bot plays for us, until we come back. */
  get away() {
    const { mine } = this;
    return this.status.stage === 'playing' && this.status.seats.some(({ seat, away }) => away && mine.includes(seat));
  }

  /** The game has ended or was called off, and `actions` has all of it. */
  get over() {
    const { stage, view } = this.status;
    return (stage === 'ended' || stage === 'cancelled') && this.actions.length >= view.number;
  }

  /**
   * Counts down by the host's clock.
   * @param {string} deadline The status's `turnEnds` or `gameEnds`.
   */
  secondsUntil(deadline) {
    if (Number.isNaN(Date.parse(deadline))) throw badArgument('deadline', 'it must be a time from the status');
    return Math.max(0, (Date.parse(deadline) - this.#offset - performance.now()) / 1000);
  }

  /**
   * Yields the actions that are new, which may be none, at once and after each
   * change. It ends when the game is over or the table is closed, and throws if
   * the host has lost the table or cannot be trusted with our seed.
   * @returns {AsyncGenerator<T.Action[], void>}
   */
  async *changes() {
    for (let given = 0; !this.#closed;) {
      if (this.gone) throw new HomewardError({ code: 'no-game', text: 'there is no such game' });
      if (this.#distrust) throw this.#distrust;
      const changed = new Promise((wake) => { this.#news.addEventListener('change', wake, { once: true }); });
      const [news, last] = [this.actions.slice(given), this.over];
      given += news.length;
      yield news;
      if (last) return;
      await changed;
    }
  }

  /**
   * Takes a seat. Sit again to play several.
   * @param {T.Seat} seat
   * @param {string} [name]
   * @param {string} [token] In a rematch, that of the last table's ticket.
   */
  async sit(seat, name, token) {
    const path = `games/${this.id}/seats/${encodeURIComponent(checkText('seat', seat))}`;
    const proof = this.ticket ? {} : await this.#host.receipts?.create() ?? { seats: [] };
    // Until it has a seat, a ticket may change its token, as after one that was refused.
    const known = { id: this.id, token: newToken(), ...proof, ...this.ticket };
    if (token !== undefined && token !== known.token && this.mine.length > 0) throw badArgument('token', 'this table already has a token');
    const ticket = this.#kept.keep({ ...known, token: token === undefined ? known.token : checkText('token', token) });
    /** @type {{ seat: T.Seat }} */
    const taken = await this.#host.request(path, { body: { name, token: ticket.token, commitment: ticket.commitment } }).catch((error) => {
      if (error.code === 'bad-request') this.#kept.keep(known);
      throw error;
    });
    if (this.ticket?.seats) this.#kept.keep({ ...ticket, seats: [...this.ticket.seats, taken.seat] });
    this.#take(await this.#host.request(`games/${this.id}`));
  }

  /** Starts the game. Bots take the seats that are empty. */
  start() {
    return this.send('start');
  }

  roll() {
    return this.#act({ kind: 'roll' });
  }

  /** @param {T.Move} move One of the view's. */
  async move(move) {
    return this.#act({ kind: 'move', move: checkText('move', move) });
  }

  /** @param {T.Seat} [seat] Needed only if we have several. */
  resign(seat) {
    return this.#act({ kind: 'resign', seat });
  }

  /** Gets up from the table. In a game, a bot plays our seats until we come back. */
  leave() {
    return this.send('leave');
  }

  comeBack() {
    return this.send('return');
  }

  /** @param {Partial<T.ActionRequest>} action */
  #act(action) {
    return this.send('actions', { number: this.status.view.number + 1, ...action });
  }

  /**
   * Asks for any change whose answer is this table's status.
   * @param {'start' | 'seed' | 'actions' | 'leave' | 'return'} route
   * @param {object} [body]
   */
  async send(route, body) {
    this.#take(await this.#host.request(`games/${this.id}/${route}`, { body: body ?? {}, token: this.ticket?.token }));
  }

  /**
   * Offers a rematch, or accepts one, and resolves to its status. Join it by
   * its id, and sit down with this table's token.
   * @returns {Promise<T.Status>}
   */
  rematch() {
    return this.#host.request(`games/${this.id}/rematch`, { body: {}, token: this.ticket?.token });
  }

  /** The public record, for `homeward.loadGame`. */
  async record() {
    return (await this.#host.fetch(`games/${this.id}/record`)).text().catch(unreachable);
  }

  /**
   * Sends our seed. The table does so by itself when that is due, so call this
   * only to hear how it went.
   * @returns {Promise<void>}
   */
  reveal() {
    return this.#revealing ??= this.#reveal().finally(() => { this.#revealing = undefined; });
  }

  async #reveal() {
    const { ticket, status } = this;
    if (!ticket?.receipt || !this.#sealed()) return;
    let receipt;
    try {
      receipt = await this.#receipts().reveal(ticket.receipt, status);
    } catch (error) {
      this.#distrust = error;
      throw error;
    }
    // The receipt is stored before the seed leaves, so that what it binds cannot be swapped.
    this.#kept.keep({ ...ticket, receipt });
    await this.send('seed', { seed: receipt.seed });
  }

  #sealed() {
    return this.status.stage === 'revealing' && this.status.seats.some(({ seat, sealed }) => sealed && this.mine.includes(seat));
  }

  /**
   * Checks the dice of a game that has ended, against all that we were shown.
   * @returns {Promise<T.Verdict>}
   */
  async verify() {
    const [receipts, record] = [this.#receipts(), await this.record()];
    return receipts.verify({ receipt: this.ticket?.receipt, status: this.status, record, actions: [...this.#kept.shown, ...this.actions] });
  }

  #receipts() {
    if (!this.#host.receipts) throw badArgument('options.receipts', 'the host was made without them; use homeward.connect()');
    return this.#host.receipts;
  }

  /** Drops the connection and makes another, as when a phone wakes. */
  reconnect() {
    this.#line.abort();
    this.#line = new AbortController();
    if (!this.#closed) this.#follow(this.#line.signal);
  }

  /** Stops following the table. Our seats stay ours. Until then, it keeps Node.js running. */
  close() {
    this.#line.abort();
    this.#closed = true;
    this.#news.dispatchEvent(new Event('change'));
  }

  #changed() {
    if (this.#closed) return;
    this.#news.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event('change'));
  }

  /** @param {T.Action} action */
  #add(action) {
    if (action.number === this.actions.length + 1) this.actions.push(action);
    this.#kept.note(action);
  }

  /** @param {T.Status} status */
  #take({ actions = [], ...status }) {
    for (const action of actions) this.#add(action);
    if (status.revision >= this.status.revision) {
      this.status = status;
      this.#offset = Date.parse(status.now) - performance.now();
    }
    if (status.started) this.#kept.keepShown();
    // If the seed does not arrive, the next status tries again.
    if (this.#sealed() && !this.#distrust) this.reveal().catch(() => this.#changed());
    this.#changed();
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    // Once there is a rematch, nothing more can happen.
    while (!signal.aborted && !this.gone && !(this.status.rematch && this.over)) {
      const wait = await this.#listen(signal).catch((error) => {
        if (signal.aborted) return 0;
        this.lostAt ??= performance.now();
        this.gone = error.code === 'no-game';
        this.#changed();
        return RETRY_MS;
      });
      await pause(wait, signal);
    }
  }

  /**
   * Reads one stream to its end, and resolves to how long to wait before the next.
   * @param {AbortSignal} signal
   */
  async #listen(signal) {
    const stream = new AbortController();
    const end = () => stream.abort();
    let [silence, wait] = [setTimeout(end, SILENCE_MS), RETRY_MS];
    signal.addEventListener('abort', end);
    try {
      const { body } = await this.#host.fetch(`games/${this.id}/events?whole&since=${this.actions.length}`, { signal: stream.signal });
      for await (const { event, data = '', retry } of body ? eventsOf(body) : []) {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        wait = Number(retry) || wait;
        if (event === 'action') this.#add(JSON.parse(data));
        if (event === 'status') this.#hear(JSON.parse(data));
      }
      return wait;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener('abort', end);
      end();
    }
  }

  /** @param {T.Status} status */
  #hear(status) {
    const { lostAt } = this;
    this.lostAt = null;
    this.#take(status);
    if (lostAt !== null && performance.now() - lostAt > RETRY_MS) this.dispatchEvent(new Event('reconnect'));
  }
}

refuseExtraArguments(Table);
