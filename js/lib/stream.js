// @ts-check
// Reads a host's server-sent events. EventSource would not do: Node.js has none, and it sends no token.

import { isPlainObject } from './arguments.js';

/** @typedef {{ event?: string, data?: string }} ServerEvent A heartbeat has neither. */

/**
 * Yields the events that have arrived together. A host writes each field on one line.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<ServerEvent[]>}
 */
export async function* eventsOf(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n\n');
    unfinished = events.pop() ?? '';
    yield events.map((event) => Object.fromEntries(event.split('\n').map((line) => /^(\w*): ?(.*)$/s.exec(line)?.slice(1) ?? [])));
  }
}

/**
 * Returns a value with the patch of a "change" event applied, and leaves the value as it is.
 * @template Value
 * @param {Value} value
 * @param {unknown} patch
 * @returns {Value}
 */
export function patched(value, patch) {
  if (!isPlainObject(patch)) return /** @type {Value} */ (patch);
  const next = /** @type {Record<string, unknown>} */ (Array.isArray(value) ? [...value] : { ...value });
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) Reflect.deleteProperty(next, key);
    else next[key] = patched(next[key], change);
  }
  return /** @type {Value} */ (next);
}

/**
 * Resolves after a time, or as soon as a signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', end);
  });
}
