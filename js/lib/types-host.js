// @ts-check
// The data of hosted tables.

/** @import { Action, BySeat, Move, Reason, Seat, View } from './types.js' */

/**
 * @typedef {object} HostOptions
 * @property {Receipts} [receipts]
 * @property {TicketStorage} [storage] Keeps one player's token and receipts. The default is a new Map.
 * @property {string} [token] The bearer token, in place of a random one, as from your own sign-in. With "", none is sent.
 * @property {typeof fetch} [fetch] In place of the global one, as to add your own sign-in.
 */

/** @typedef {{ get(key: string): unknown, set(key: string, value: unknown): unknown }} TicketStorage Its values can be written as JSON. A key that is set to null may be deleted. */
/** @typedef {{ body?: object, method?: string, token?: string, signal?: AbortSignal }} RequestOptions */

/**
 * @template R
 * @typedef {object} Setup
 * @property {R} rules
 * @property {string} [id] Your own id for the table, such as a room code.
 * @property {boolean} [public] It is listed, and quick matches find it.
 * @property {boolean} [anyoneStarts] Anyone seated may start or cancel it.
 * @property {boolean} [takeOver] A person may take a bot's seat, in play too.
 * @property {boolean} [startWhenFull]
 * @property {number} [waitSeconds] It starts with bots this long after the first person sat down.
 * @property {BySeat<string>} [bots]
 * @property {number} [turnSeconds]
 * @property {number} [gameSeconds]
 * @property {boolean} [passOnMiss]
 * @property {number} [misses]
 * @property {boolean} [resign]
 * @property {boolean} [onlyMove]
 * @property {Record<string, string>} [tags]
 */

/** @typedef {'open' | 'revealing' | 'playing' | 'ended' | 'cancelled'} Stage */
/** @typedef {{ seats?: Seat[], kept?: Seat[], owner?: boolean }} Role What the one who asks is at a table. */
/** @typedef {{ seat: Seat | 'none', text: string }} Message Its seat is "none" if it is from the app. */

/**
 * @typedef {object} SeatStatus
 * @property {Seat} seat
 * @property {boolean} [person]
 * @property {string} [bot]
 * @property {boolean} [owner]
 * @property {boolean} [connected]
 * @property {boolean} [kept] It is only for its player in the last game.
 * @property {boolean} [sealed] Its seed has yet to be revealed.
 * @property {number} [misses]
 * @property {boolean} [away] A bot plays for its person.
 */

/**
 * @typedef {object} Status
 * @property {string} id
 * @property {number} revision
 * @property {Stage} stage
 * @property {boolean} started
 * @property {Setup<string>} setup
 * @property {Seat[]} people
 * @property {SeatStatus[]} seats
 * @property {Role} [you]
 * @property {number} [watchers] How many follow the table without a seat.
 * @property {View} view
 * @property {number} maxActions After this many, the game ends on score.
 * @property {string} now
 * @property {string} opened
 * @property {string} [lobbyEnds]
 * @property {string} [turnEnds]
 * @property {string} [gameEnds]
 * @property {string[]} commitments
 * @property {boolean} unseeded
 * @property {string} [secret]
 * @property {Reason} [ending]
 * @property {string} [rematch] The id of the next table.
 * @property {Action[]} [actions]
 */

/** @typedef {Pick<Status, 'id' | 'stage' | 'opened' | 'setup' | 'seats' | 'you'> & Pick<View, 'turn' | 'winner'> & { names: BySeat<string> }} TableSummary */
/** @typedef {{ tables: TableSummary[], next?: string }} TablePage */
/** @typedef {{ after?: string, limit?: number }} PageOptions `after` is the `next` of the page before. */
/** @typedef {{ seat: Seat, key?: string, name?: string, bot?: string, rank?: number, won?: boolean }} Player `key` is the app's id for the user. */
/** @typedef {Pick<Status, 'opened' | 'stage' | 'ending' | 'setup'> & { table: string, ended: string, players: Player[] | null }} TableResult */
/** @typedef {{ results: TableResult[], next?: string }} ResultPage */
/** @typedef {{ tables: number, loaded: number, streams: number, actions: number }} Stats */

/** @typedef {{ number: number, kind: 'roll' | 'move' | 'resign', seat?: Seat, move?: Move }} OwnRequest */
/** @typedef {{ seed: string, requests?: OwnRequest[], leaves?: number[], [bound: string]: unknown }} Receipt */

/**
 * What a player keeps of one table.
 * @typedef {object} Ticket
 * @property {Receipt} [receipt]
 * @property {string} [commitment]
 * @property {boolean} [revealed] The receipt is bound to the table.
 * @property {OwnRequest[]} [requests]
 * @property {number[]} [leaves] The number of the last action, each time that they left.
 * @property {string} [token] Set if an earlier release took the seat, with a token for this table alone.
 */

/** @typedef {{ dice: 'fair' | 'unproven' | 'false', code?: 'unseeded' | 'unvouched' | 'bad-dice', why?: string }} Verdict */
/** @typedef {{ receipt?: Receipt, status: Status, record: string, actions: Omit<Action, 'events'>[] }} Evidence */

/**
 * An engine's part in checking dice. Each may answer later, as from a worker.
 * @typedef {object} Receipts
 * @property {() => Answer<{ receipt: Receipt, commitment: string }>} create
 * @property {(receipt: Receipt, status: Status) => Answer<Receipt>} reveal
 * @property {(evidence: Evidence) => Answer<Verdict>} verify
 */

/**
 * @template V
 * @typedef {V | Promise<V>} Answer
 */

export {};
