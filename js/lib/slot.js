// @ts-check
// Over HTTP/1.1 a browser has six connections to a server for all its tabs, and
// a stream holds one. So only the tables that were used last keep a stream open.

const SLOTS = 4;

/** One table's place in the queue for those streams. Outside a browser there is no queue. */
export class Slot {
  /** The tables that have claimed a slot since this one did. @type {Set<number>} */
  #newer = new Set();
  #id = Math.random();
  #channel;
  #life = new AbortController();
  /** The tab is frozen. It would keep its connection and hear no claim, so it must make none. */
  asleep = false;

  /** @param {() => void} restart Closes the stream, and connects again if that is allowed. */
  constructor(restart) {
    if (!globalThis.location) return;
    // Web Locks would do this, but a page that came by plain HTTP has none.
    this.#channel = new BroadcastChannel('homeward streams');
    this.#channel.onmessage = ({ data: { id, claims } }) => {
      const { held } = this;
      if (claims) this.#newer.add(id);
      else this.#newer.delete(id);
      if (held && !this.held) restart();
    };
    const { signal } = this.#life;
    addEventListener('pagehide', () => this.#tell(false), { signal });
    addEventListener('pageshow', () => this.claim(), { signal });
    for (const type of ['freeze', 'resume']) {
      globalThis.document?.addEventListener(type, () => {
        this.asleep = type === 'freeze';
        if (this.asleep) this.#tell(false);
        else this.claim();
        restart();
      }, { signal });
    }
  }

  get held() {
    return this.#newer.size < SLOTS;
  }

  claim() {
    this.#newer.clear();
    this.#tell(true);
  }

  release() {
    this.#tell(false);
    this.#life.abort();
    this.#channel?.close();
    this.#channel = undefined;
  }

  /** @param {boolean} claims */
  #tell(claims) {
    this.#channel?.postMessage({ id: this.#id, claims });
  }
}
