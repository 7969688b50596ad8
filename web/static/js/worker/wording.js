// @ts-check
// Puts the page's language in place of the English in what the library returns.

/** @import { GameEvent, Printer, Reason, TokenRefusal } from 'homeward' */

/**
 * @param {Printer} printer
 * @param {Reason} [reason]
 */
export const wordReason = (printer, reason) => reason && { ...reason, text: printer.error(reason) };

/**
 * @param {Printer} printer
 * @param {GameEvent[]} events
 * @returns {GameEvent[]}
 */
export function wordEvents(printer, events) {
  const texts = printer.events(events);
  return events.map((event, i) => {
    const { kind, reason } = event;
    // The page shows a new turn by its roll, unless there is news in why it is that seat's.
    const silent = kind === 'turn-began' && (!reason || reason.text === events[i - 1]?.reason?.text);
    const worded = reason && kind === 'chose' ? { ...reason, text: printer.offer(reason.code) } : wordReason(printer, reason);
    return { ...event, text: silent ? '' : texts[i], ...worded && { reason: worded } };
  });
}

/**
 * @param {Printer} printer
 * @param {TokenRefusal[]} refusals
 */
export function wordRefusals(printer, refusals) {
  /** Most tokens have the same reason. @type {Map<string, string>} */
  const worded = new Map();
  const word = (/** @type {Reason} */ reason) => worded.get(reason.text) ?? worded.set(reason.text, printer.error(reason)).get(reason.text);
  return refusals.map(({ reasons, ...refusal }) => {
    const texts = [...new Set(reasons.map(word))];
    return { ...refusal, texts, text: texts.join('; ') };
  });
}
