// @ts-check

import { badArgument, checkOptions, checkText, refuseExtraArguments } from './arguments.js';
import { HomewardError, unreachable } from './error.js';
import { Feed } from './feed.js';
import { Keepsakes } from './keepsakes.js';

/** @import { Host } from './host.js' */
/** @import { Action, Move, Seat } from './types.js' */
/** @import * as T from './types-host.js' */

/**
 * One table of a host, as one player or watcher knows it. Get one from
 * `host.open`, `host.join` or `host.quickMatch`. It follows the game, through
 * lost connections, until it is closed.
 *
 * It fires "change" whenever anything is new; "message", whose `data` has a
 * `seat` and a `text`; "reconnect" when a lost connection is back; and "reset"
 * when the host's past has changed, so that `actions` begins again.
 */
export class Table extends EventTarget {
  #host;
  #kept;
  #feed;
  #token;
  #closed = false;
  /** Wakes `changes`, which unlike a listener must also hear of the closing. */
  #news = new EventTarget();
  /** How many of our requests await their answer. */
  #sending = 0;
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
    /** @readonly */
    this.id = status.id;
    this.#host = host;
    this.#kept = new Keepsakes(host.storage, status.id);
    this.#token = this.#kept.ticket.token;
    this.#feed = new Feed(status, {
      connect: (since, signal) => host.fetch(this.#path(`/events?stay&since=${since}`), { token: this.#token, signal }),
      changed: () => this.#changed(),
      tell: (event) => { this.dispatchEvent(event); },
    });
    this.#feed.reconnect();
  }

  /** The newest. While someone else is in the middle of a turn, its `view` may be behind `actions`. */
  get status() {
    return this.#feed.status;
  }

  /** Every action so far. */
  get actions() {
    return this.#feed.actions;
  }

  /** When the connection was lost, by performance.now(), or null. */
  get lostAt() {
    return this.#feed.lostAt;
  }

  /** The host no longer has the table. */
  get gone() {
    return this.#feed.gone;
  }

  /** Our seats. */
  get mine() {
    return this.status.you?.seats ?? [];
  }

  /** One of our seats has to roll or move. */
  get myTurn() {
    const { stage, view } = this.status;
    return stage === 'playing' && this.mine.includes(view.turn) && view.number >= this.actions.length;
  }

  /** A bot plays for us, until we come back. */
  get away() {
    return this.status.stage === 'playing' && this.status.seats.some(({ seat, away }) => away && this.mine.includes(seat));
  }

  /** The game has ended or was called off, and `actions` has all of it. */
  get over() {
    const { stage, view } = this.status;
    return (stage === 'ended' || stage === 'cancelled') && this.actions.length >= view.number;
  }

  /**
   * Counts down by the host's clock, and stands still while the connection is lost.
   * @param {string} deadline The status's `turnEnds`, `gameEnds` or `lobbyEnds`.
   */
  secondsUntil(deadline) {
    if (Number.isNaN(Date.parse(deadline))) throw badArgument('deadline', 'it must be a time from the status');
    return Math.max(0, (Date.parse(deadline) - this.#feed.now) / 1000);
  }

  /**
   * Yields the actions that are new, which may be none, at once and after each
   * change. It ends when the game is over or the table is closed, and throws if
   * the host has lost the table or cannot be trusted with our seed. After a
   * "reset" it begins again at action 1.
   * @returns {AsyncGenerator<Action[], void>}
   */
  async *changes() {
    for (let [list, given] = [this.actions, 0]; !this.#closed;) {
      if (this.gone) throw new HomewardError({ code: 'no-game', text: 'there is no such game' });
      if (this.#distrust) throw this.#distrust;
      if (list !== this.actions) [list, given] = [this.actions, 0];
      const changed = new Promise((wake) => { this.#news.addEventListener('change', wake, { once: true }); });
      const [news, last] = [list.slice(given), this.over];
      given += news.length;
      yield news;
      if (last) return;
      await changed;
    }
  }

  /**
   * Takes a seat, and resolves to it. Sit again to play several.
   * @param {Seat} [seat] By default any that is free, unless we have one already.
   * @param {string} [name]
   * @returns {Promise<Seat>}
   */
  async sit(seat, name) {
    const path = this.#path(seat === undefined ? '/seats' : `/seats/${encodeURIComponent(checkText('seat', seat))}`);
    const proof = await this.#host.receipts?.create();
    if (proof && !this.#kept.ticket.receipt) this.#kept.keep(proof);
    /** @type {{ seat: Seat }} */
    const taken = await this.#host.request(path, { body: { name, commitment: this.#kept.ticket.commitment }, token: this.#token });
    await this.#ask('');
    return taken.seat;
  }

  /**
   * @param {Seat} to
   * @param {Seat} [from] Needed only if we have several.
   */
  changeSeat(to, from) {
    return this.#ask('/change-seat', { to, from });
  }

  /**
   * @param {string} name
   * @param {Seat} [seat] By default, all of ours.
   */
  rename(name, seat) {
    return this.#ask('/rename', { name, seat });
  }

  /**
   * Frees someone's seat before the start. Only the owner may.
   * @param {Seat} seat
   */
  unseat(seat) {
    return this.#ask('/unseat', { seat });
  }

  /**
   * Starts the game. By default only the owner may, and bots take the seats that are empty.
   * @param {{ noBots?: boolean }} [options]
   */
  async start(options) {
    return this.#ask('/start', checkOptions(options, ['noBots']));
  }

  /** Calls the table off before the start. By default only the owner may. */
  cancel() {
    return this.#ask('/cancel', {});
  }

  /** @param {number} [number] The action's number, if the choice was made on an older view than `status`. */
  roll(number) {
    return this.#act({ number: number ?? this.status.view.number + 1, kind: 'roll' });
  }

  /**
   * @param {Move} move One of the view's.
   * @param {number} [number] As for `roll`.
   */
  async move(move, number) {
    return this.#act({ number: number ?? this.status.view.number + 1, kind: 'move', move: checkText('move', move) });
  }

  /** @param {Seat} [seat] Needed only if we have several. */
  resign(seat) {
    return this.#act({ number: this.#played + 1, kind: 'resign', seat: seat ?? (this.mine.length === 1 ? this.mine[0] : undefined) });
  }

  /** Stands up. In a game, a bot plays our seats until we come back. */
  leave() {
    if (this.status.stage !== 'open') this.#kept.keep({ leaves: [this.#played] });
    return this.#ask('/leave', {});
  }

  comeBack() {
    return this.#ask('/return', {});
  }

  /**
   * Sends a short message, such as an emoji, to all who follow the table now.
   * @param {string} text
   */
  async say(text) {
    await this.#host.fetch(this.#path('/messages'), { body: { text }, token: this.#token });
  }

  /**
   * Offers a rematch, or accepts one, and resolves to its status. Join it by its id, and sit down.
   * @returns {Promise<T.Status>}
   */
  async rematch() {
    /** @type {T.Status} */
    const next = await this.#host.request(this.#path('/rematch'), { body: {}, token: this.#token });
    if (this.#token) new Keepsakes(this.#host.storage, next.id).keep({ token: this.#token });
    return next;
  }

  /** The public record, for `homeward.loadGame`. */
  async record() {
    return (await this.#host.fetch(this.#path('/record'))).text().catch(unreachable);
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
    if (!this.#sealed()) return;
    let { receipt } = this.#kept.ticket;
    if (!receipt) return;
    try {
      receipt = await this.#receipts().reveal(receipt, this.status);
    } catch (error) {
      this.#distrust = error;
      throw error;
    }
    // The receipt is stored before the seed leaves, so that what it binds cannot be swapped.
    this.#kept.keep({ receipt, revealed: true });
    await this.#ask('/seed', { seed: receipt.seed });
  }

  #sealed() {
    return this.status.stage === 'revealing' && this.status.seats.some(({ seat, sealed }) => sealed && this.mine.includes(seat));
  }

  /**
   * Checks a game that has ended, against all that we asked for and were shown.
   * @returns {Promise<T.Verdict>}
   */
  async verify() {
    const [receipts, record] = [this.#receipts(), await this.record()];
    const { receipt, requests, leaves } = this.#kept.ticket;
    return receipts.verify({ receipt: receipt && { ...receipt, requests, leaves }, status: this.status, record, actions: [...this.#kept.shown, ...this.actions] });
  }

  #receipts() {
    if (!this.#host.receipts) throw badArgument('options.receipts', 'the host was made without them; use homeward.connect()');
    return this.#host.receipts;
  }

  /** Drops the connection and makes another, as when a phone wakes. */
  reconnect() {
    this.#feed.reconnect();
  }

  /** Stops following the table. Our seats stay ours. Until then, it keeps Node.js running. */
  close() {
    this.#feed.close();
    this.#closed = true;
    this.#news.dispatchEvent(new Event('change'));
  }

  get #played() {
    return Math.max(this.status.view.number, this.actions.length);
  }

  /** @param {string} rest */
  #path(rest) {
    return `games/${this.id}${rest}`;
  }

  /** @param {T.OwnRequest} request */
  #act(request) {
    // It is noted before it leaves, as the host may play it though its answer is lost.
    this.#kept.keep({ requests: [request] });
    return this.#ask('/actions', request);
  }

  /**
   * Makes a request whose answer is this table's status.
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    if (body) this.#feed.prefer();
    this.#sending++;
    try {
      this.#feed.take(await this.#host.request(this.#path(route), { body, token: this.#token }));
    } finally {
      this.#sending--;
      this.#catchUp();
    }
  }

  /** A stream leaves it to our own answers to tell of our choices. Another tab may have had those, or nobody. */
  #catchUp() {
    const last = this.actions.at(-1);
    if (this.#sending > 0 || this.lostAt !== null) return;
    if (last?.by === 'person' && last.number > this.status.view.number && this.mine.includes(last.seat)) this.#feed.reconnect();
  }

  #changed() {
    if (this.#closed) return;
    const { shown } = this.#kept;
    const news = this.actions.slice(shown.length);
    for (const action of news) this.#kept.note(action);
    if (news.length > 0 && this.mine.length > 0) this.#kept.keepShown();
    if (this.over || this.gone) this.#kept.retire();
    // If the seed does not arrive, the next change tries again.
    if (this.#sealed() && !this.#distrust && !this.#revealing) this.reveal().catch(() => this.#failedToReveal());
    this.#catchUp();
    this.#news.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event('change'));
  }

  /** Whoever waits hears of our distrust. After any other fault, a new stream has us try again. */
  #failedToReveal() {
    if (this.#distrust) this.#changed();
    else setTimeout(() => this.#feed.reconnect(), 1000);
  }
}

refuseExtraArguments(Table);
