// @ts-check
// What the page remembers of the events that have gone by.

/** @import { GameEvent } from './driver.js' */

export class Story {
  /** @type {GameEvent | null} The latest roll. */
  roll = null;
  /** @type {GameEvent | null} Set if the game ended on score. */
  scored = null;
  /** @type {Map<string, number[]>} Each seat's faces in the latest round of a roll-off, until play begins. */
  rollOff = new Map();
  /** @type {GameEvent | null} Says why it is this seat's turn, if a rule chose it, until it rolls. */
  verdict = null;
  /** @type {GameEvent[]} */
  #losses = [];

  /** @param {GameEvent} event */
  note(event) {
    if (event.kind === 'rolled') {
      const opening = event.reason?.code === 'roll-off';
      if (this.verdict || !opening) this.rollOff.clear();
      if (opening) this.rollOff.set(event.seat, event.faces);
      this.roll = event;
      this.verdict = null;
      this.#losses = this.#losses.filter(({ seat }) => seat !== event.seat);
    } else if (event.kind === 'turn-began') {
      this.verdict = event.text ? event : null;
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
