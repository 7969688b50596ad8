// @ts-check
// What a player keeps of one table: the secrets of their seats, and what they were shown.

/** @import * as T from './types.js' */

const KEPT_TICKETS = 20;

export const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, '0')).join('');

/** The storage may be shared with other tabs, damaged, or keep nothing. */
export class Keepsakes {
  #storage;
  #id;
  /** @type {T.Ticket | undefined} */
  #ticket;
  /** The first that we were told of each action, across reloads. @type {Omit<T.Action, 'events'>[]} */
  shown;

  /**
   * @param {T.TicketStorage} storage
   * @param {string} id
   */
  constructor(storage, id) {
    this.#storage = storage;
    this.#id = id;
    const stored = /** @type {{ id?: string, actions?: unknown } | undefined} */ (storage.get('shown'));
    this.shown = stored?.id === id && Array.isArray(stored.actions) ? [...stored.actions] : [];
  }

  /** @returns {T.Ticket[]} */
  #tickets() {
    const stored = this.#storage.get('tickets');
    return Array.isArray(stored) ? stored.filter((ticket) => typeof ticket?.token === 'string' && (typeof ticket.receipt?.seed === 'string' || Array.isArray(ticket.seats))) : [];
  }

  /** Until its seed is revealed, another tab may have a newer one. */
  get ticket() {
    if (!this.#ticket?.receipt?.players) this.#ticket = this.#tickets().find(({ id }) => id === this.#id) ?? this.#ticket;
    return this.#ticket;
  }

  /** @param {T.Ticket} ticket */
  keep(ticket) {
    this.#storage.set('tickets', [ticket, ...this.#tickets().filter(({ id }) => id !== this.#id)].slice(0, KEPT_TICKETS));
    this.#ticket = ticket;
    return ticket;
  }

  /** @param {T.Action} action */
  note({ number, seat, kind, roll, move, by, reason }) {
    if (number === this.shown.length + 1) this.shown.push({ number, seat, kind, roll, move, by, reason });
  }

  keepShown() {
    if (this.ticket) this.#storage.set('shown', { id: this.#id, actions: this.shown });
  }
}
