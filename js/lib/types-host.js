// @ts-check
// The data of hosted tables.

/** @import { Action, BySeat, Reason, Seat, View } from './types.js' */

/**
 * @typedef {object} HostOptions
 * @property {Receipts} [receipts]
 * @property {TicketStorage} [storage] Keeps one player's seats, for the last 20 tables. The default is a new Map.
 * @property {typeof fetch} [fetch] In place of the global one, as to add your own sign-in.
 */

/** @typedef {{ get(key: string): unknown, set(key: string, value: unknown): unknown }} TicketStorage Its values can be written as JSON. */
/** @typedef {{ body?: object, token?: string, signal?: AbortSignal }} RequestOptions */

/**
 * @template R
 * @typedef {object} Setup
 * @property {R} rules
 * @property {BySeat<string>} [bots]
 * @property {number} [turnSeconds]
 * @property {number} [gameSeconds]
 * @property {boolean} [passOnMiss]
 * @property {number} [misses]
 * @property {boolean} [resign]
 * @property {boolean} [onlyMove]
 * @property {Record<string, string>} [tags]
 */

/**
 * @typedef {object} Status
 * @property {string} id
 * @property {number} revision
 * @property {'open' | 'revealing' | 'playing' | 'ended' | 'cancelled'} stage
 * @property {boolean} started
 * @property {Setup<string>} setup
 * @property {Seat[]} people
 * @property {{ seat: Seat, person?: boolean, bot?: string, kept?: boolean, sealed?: boolean, misses?: number, away?: boolean }[]} seats
 * @property {View} view
 * @property {string} now
 * @property {string} [turnEnds]
 * @property {string} [gameEnds]
 * @property {string[]} commitments
 * @property {boolean} unseeded
 * @property {string} [secret]
 * @property {Reason} [ending]
 * @property {string} [rematch] The id of the next table.
 * @property {Action[]} [actions]
 */

/** @typedef {{ seed: string, rules?: string, host?: string, players?: string[] }} Receipt */
/** @typedef {{ id: string, token: string, receipt?: Receipt, commitment?: string, seats?: Seat[] }} Ticket */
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
