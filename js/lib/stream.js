// @ts-check
// Reads server-sent events from a response, since Node.js has no EventSource.

/**
 * Yields the fields of each event, as a host writes them: each on one line.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<{ event?: string, data?: string, retry?: string }>}
 */
export async function* eventsOf(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  /** @type {Record<string, string>} */
  let fields = {};
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const [, name, value] = /^(\w+): ?(.*)$/s.exec(line) ?? [];
      if (name) fields[name] = value;
      if (line !== '') continue;
      yield fields;
      fields = {};
    }
  }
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
