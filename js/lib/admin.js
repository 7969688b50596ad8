// @ts-check

import { checkText, refuseExtraArguments } from './arguments.js';

/** @import { Host } from './host.js' */
/** @import * as T from './types-host.js' */

/** The calls of an app's own back end, as `host.admin`. A server refuses them to anyone else. */
export class Admin {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Counts tables, streams and actions.
   * @returns {Promise<T.Stats>}
   */
  stats() {
    return this.#host.request('admin/stats');
  }

  /**
   * Lists the tables that are over and not yet settled, oldest first.
   * @param {string} [after] The `next` of the page before.
   * @returns {Promise<T.ResultPage>}
   */
  results(after) {
    return this.#host.request(`admin/results?${new URLSearchParams({ after: after ?? '' })}`);
  }

  /**
   * Says that the app is done with a table's result.
   * @param {string} id
   */
  async markSettled(id) {
    await this.#host.fetch(`${pathOf(id)}/settled`, { body: {} });
  }

  /**
   * Sends a short message to all who follow a table now.
   * @param {string} id
   * @param {string} text
   */
  async announce(id, text) {
    await this.#host.fetch(`${pathOf(id)}/messages`, { body: { text } });
  }

  /**
   * Calls a table off, in play too.
   * @param {string} id
   */
  async cancel(id) {
    await this.#host.fetch(`${pathOf(id)}/cancel`, { body: {} });
  }

  /**
   * Deletes a table for good.
   * @param {string} id
   */
  async delete(id) {
    await this.#host.fetch(pathOf(id), { method: 'DELETE' });
  }

  /**
   * Takes a person's id and names out of all their games.
   * @param {string} key Their user id, or their token.
   */
  async erase(key) {
    await this.#host.fetch('admin/erase', { body: { key } });
  }
}

refuseExtraArguments(Admin);

/** @param {string} id */
const pathOf = (id) => `admin/games/${encodeURIComponent(checkText('id', id))}`;
