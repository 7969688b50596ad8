// @ts-check
// What the page remembers of the events that have gone by.

/** @import { GameEvent } from './driver.js' */

export class Story {
  /** @type {GameEvent | null} The latest roll. */
  roll = null;
  /** @type {GameEvent | null} Set if the game ended on score. */
  scored = null;
  /** @type {GameEvent[]} */
  #losses = [];

  /** @param {GameEvent} event */
  note(event) {
    if (event.kind === 'rolled') {
      this.roll = event;
      this.#losses = this.#losses.filter(({ seat }) => seat !== event.seat);
    } else if (event.kind === 'scored') {
      this.scored = event;
    } else if (event.kind === 'captured' || (event.kind === 'sent-back' && event.reason?.code !== 'finished')) {
      this.#losses.push(event);
    }
  }

  /**
   * Returns the events that have sent a seat's tokens back since it last rolled.
   * @param {string} seat
   */
  losses(seat) {
    return this.#losses.filter((event) => event.seat === seat);
  }
}
