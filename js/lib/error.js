// @ts-check

/** @import { Fault } from './types.js' */

/** What every call throws. Nothing has changed, and the engine lives on. */
export class HomewardError extends Error {
  /**
   * @param {Fault} fault
   * @param {ErrorOptions} [options]
   */
  constructor({ code, text, args = {}, cell, faults = [] }, options) {
    super(text, options);
    this.name = 'HomewardError';
    /** Stable, unlike the message. */
    this.code = code;
    /** What the message speaks of. */
    this.args = args;
    /** The cell at fault, if one is. */
    this.cell = cell;
    /** Each thing that is wrong, as with the options of a rule text. */
    this.faults = faults;
  }

  /** @returns {Fault} */
  toJSON() {
    return { code: this.code, text: this.message, args: this.args, cell: this.cell, faults: this.faults };
  }
}

/** An answer in which a host says no. */
export class Refusal extends HomewardError {
  /**
   * @param {Fault} fault
   * @param {number} status
   */
  constructor(fault, status) {
    super(fault);
    /** The HTTP status. */
    this.status = status;
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
export function unreachable(cause) {
  throw new HomewardError({ code: 'unreachable', text: 'the server cannot be reached' }, { cause });
}
