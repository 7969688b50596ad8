// The page's only way to the rules: calls to internal/engine, in a worker.

export class Engine {
  #worker = new Worker(new URL('worker.js', import.meta.url));
  #waiting = new Map();
  #calls = 0;
  #failure = null;

  constructor() {
    this.#worker.onmessage = ({ data: { id, result, error } }) => {
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve(result);
    };
    this.#worker.onerror = () => {
      this.#failure = new Error('the engine could not be loaded');
      for (const { reject } of this.#waiting.values()) reject(this.#failure);
    };
  }

  /** Resolves to the method's result. Calls are answered in order. */
  call(method, request = {}) {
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
