// @ts-check
// The page's only way to the rules: calls to worker/service.js, in a worker.

import { HomewardError } from '../lib/error.js';

/** The last request for a language, which a new worker repeats. @type {object | undefined} */
let language;

export class Engine {
  #worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  /** @type {Map<number, { resolve(result: unknown): void, reject(error: Error): void }>} */
  #waiting = new Map();
  #calls = 0;
  /** @type {Error | null} */
  #failure = null;

  /** @param {(share: number) => void} [onprogress] Is told how much of the engine has been fetched. */
  constructor(onprogress) {
    this.#worker.onmessage = ({ data: { id, result, error, fetched } }) => {
      if (fetched) onprogress?.(fetched);
      if (error) this.#waiting.get(id)?.reject(new HomewardError(error));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    };
    this.#worker.onerror = () => {
      this.#failure = new HomewardError({ code: 'no-engine', text: 'the engine could not be loaded' });
      for (const { reject } of this.#waiting.values()) reject(this.#failure);
    };
    if (language) this.call('language', language).catch(() => null); // the first worker has reported any fault
  }

  /**
   * Resolves to the method's result. Calls are answered in order.
   * @param {string} method
   * @param {object} [request]
   * @returns {Promise<any>}
   */
  call(method, request = {}) {
    if (method === 'language') language = request;
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      const id = ++this.#calls;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, method, request });
    });
  }

  /** Stops the worker, even in the middle of a call, which is then never answered. */
  close() {
    this.#worker.terminate();
  }
}
