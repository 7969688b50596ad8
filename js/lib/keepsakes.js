// @ts-check
// What a player keeps of one table, in order to check its dice: their seed, what
// they asked for, and what they were shown.

/** @import { Action } from './types.js' */
/** @import { Ticket, TicketStorage } from './types-host.js' */

// Only the tickets of games that are over are ever thrown away, and not the latest.
const KEPT_ENDED = 20;

/**
 * The storage may be shared with other tabs, damaged, or keep nothing.
 * @template Item
 * @param {Item[] | unknown} stored
 * @returns {Item[]}
 */
const listOf = (stored) => (Array.isArray(stored) ? stored : []);

/**
 * @template Item
 * @param {(Item[] | undefined)[]} lists
 * @returns {Item[]}
 */
const union = (...lists) => [...new Map(lists.flatMap(listOf).map((item) => [JSON.stringify(item), /** @type {Item} */ (item)])).values()];

export class Keepsakes {
  #storage;
  #id;
  /** @type {Ticket} */
  #ticket = {};
  /** The first that we were told of each action, across reloads. @type {Omit<Action, 'events'>[]} */
  shown;

  /**
   * @param {TicketStorage} storage
   * @param {string} id
   */
  constructor(storage, id) {
    this.#storage = storage;
    this.#id = id;
    const stored = /** @type {{ id?: string, actions?: unknown } | undefined} */ (storage.get('shown'));
    this.shown = stored?.id === id ? [...listOf(stored.actions)] : [];
  }

  /**
   * What this tab and the others have kept.
   * @returns {Ticket}
   */
  get ticket() {
    // Earlier releases kept one list, with a token for each table.
    const listed = () => /** @type {(Ticket & { id?: string })[]} */ (listOf(this.#storage.get('tickets'))).find((ticket) => ticket?.id === this.#id);
    const [own, stored] = [this.#ticket, /** @type {Ticket} */ (this.#storage.get(`ticket ${this.#id}`) ?? listed() ?? {})];
    const newer = own.revealed ? { ...stored, ...own } : { ...own, ...stored };
    return { ...newer, requests: union(stored.requests, own.requests), leaves: union(stored.leaves, own.leaves) };
  }

  /** @param {Ticket} additions Its lists are added to those kept. */
  keep(additions) {
    const { ticket } = this;
    this.#ticket = { ...ticket, ...additions, requests: union(ticket.requests, additions.requests), leaves: union(ticket.leaves, additions.leaves) };
    this.#storage.set(`ticket ${this.#id}`, this.#ticket);
  }

  /** Throws the ticket away. */
  drop() {
    this.#storage.set(`ticket ${this.#id}`, null);
  }

  /** Notes that the game is over, so that its ticket may go in time. */
  retire() {
    const ended = listOf(this.#storage.get('ended')).map(String);
    if (ended.includes(this.#id) || !this.#storage.get(`ticket ${this.#id}`)) return;
    ended.unshift(this.#id);
    for (const id of ended.splice(KEPT_ENDED)) new Keepsakes(this.#storage, id).drop();
    this.#storage.set('ended', ended);
  }

  /** @param {Action} action */
  note({ number, seat, kind, roll, move, by, reason }) {
    if (number === this.shown.length + 1) this.shown.push({ number, seat, kind, roll, move, by, reason });
  }

  keepShown() {
    this.#storage.set('shown', { id: this.#id, actions: this.shown });
  }
}
