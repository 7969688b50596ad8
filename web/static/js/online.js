// @ts-check
// Online play: takes the page from a new table or a link, through the lobby, to
// the game and its rematch.

import { castOf } from './cast.js';
import { ask } from './dialogs.js';
import { $ } from './dom.js';
import { say, sentence } from './messages.js';
import { notify } from './notice.js';
import { explainOnline, OnlineDriver } from './onlinedriver.js';
import { chooseClocks, showLobby, typedName } from './onlinelobby.js';
import { describeConnection, showOnlinePanel } from './onlinepanel.js';
import { HOST, OnlineTable, Refusal, request } from './onlinetable.js';
import { cleanPlayers, PERSON, presetNamed } from './settings.js';
import { recall, remember } from './storage.js';

/** @typedef {import('./onlinetable.js').Status} Status */

/**
 * What online play needs of the page.
 * @typedef {object} Page
 * @property {import('./onlinetable.js').Engine} engine
 * @property {{ driver: object, halt(): unknown, nudge(): void, resume(): Promise<void>, showResult(): void }} game
 * @property {(source: object, players: object, driver: OnlineDriver) => Promise<void>} play
 * @property {(name: string, focus: string) => void} showScreen
 * @property {() => Promise<void>} goOffline Shows the game of this device, or the set-up screen.
 */

const TICK_MS = 200;
// The screen jumps to the present rather than act out more than this many
// actions, or use up more than this share of our turn.
const MOST_BEHIND = 40;
const SHARE_OF_TURN = 1 / 3;

export class Online {
  #page;
  /** @type {OnlineTable | null} */
  #table = null;
  /** @type {OnlineDriver | null} */
  #driver = null;
  /** @type {import('./onlinetable.js').Verdict | null} */
  #verdict = null;
  #preset = '';
  /** The work in hand, which is not begun twice. @type {Set<string>} */
  #doing = new Set();
  #ticker = 0;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    $('#play-online').hidden = !HOST;
    $('#lobby-name').value = String(recall('name') ?? '');
    const clicks = {
      'start-table': () => this.#table?.send('start'),
      'leave-table': () => this.#quit(),
      'come-back': () => this.#table?.send('return'),
      'retry-table': () => this.#rematch(),
      'join-rematch': () => this.#rematch(),
      resign: () => this.#resign(),
    };
    for (const [id, action] of Object.entries(clicks)) $(`#${id}`).onclick = () => this.#attempt(action());
    // Closing a dialog goes back in the history, perhaps to before the table.
    addEventListener('popstate', () => this.#showAddress());
    // The panel draws the seats afresh at each action.
    new MutationObserver(() => this.#showPanel()).observe($('#seats'), { childList: true });
  }

  /** The table's rules and players, while the page is at one. */
  get seating() {
    return this.#table && [this.#table.status.setup.rules, this.#players(this.#table.status)];
  }

  /** Goes to the table in the page's address, and resolves to whether it did. */
  async followLink() {
    const id = new URLSearchParams(location.search).get('table')?.trim().toLowerCase();
    if (!HOST || !id) return false;
    try {
      await this.#enter(await request(`games/${encodeURIComponent(id)}`));
    } catch (error) {
      notify(say('page.failed.join', { why: await explainOnline(this.#page.engine, error) }));
      if (error instanceof Refusal) this.#showAddress();
      return false;
    }
    if (this.#table?.away) this.#attempt(this.#table.send('return'));
    return true;
  }

  /**
   * Opens a table, and sits down where the set-up screen has its first person.
   * @param {string} rules
   * @param {Record<string, { level: string, name: string }>} players
   */
  async open(rules, players) {
    const clocks = await chooseClocks();
    if (!clocks) return;
    await this.#attempt(request('games', { rules, ...clocks }).then(async (/** @type {Status} */ status) => {
      await this.#enter(status);
      const own = status.seats.find(({ seat }) => players[seat].level === PERSON);
      if (own) await this.#table?.sit(own.seat, players[own.seat].name.trim() || $('#lobby-name').value.trim());
    }));
  }

  /** Gets up from the table, so that the others need not wait. */
  leave() {
    const table = this.#table;
    if (!table) return;
    if (table.mine.length > 0) table.send('leave').catch(() => null); // the clock does the same in the end
    table.close();
    clearInterval(this.#ticker);
    this.#table = null;
    this.#showAddress();
    $('#result-online').textContent = '';
  }

  /** Shows the lobby afresh in another language. */
  reword() {
    if (this.#table) this.#changed(this.#table);
  }

  /** @param {Promise<unknown> | undefined} work */
  #attempt(work) {
    return work?.catch(async (error) => notify(sentence(await explainOnline(this.#page.engine, error))));
  }

  async #quit() {
    this.leave();
    await this.#page.goOffline();
  }

  #showAddress() {
    const address = new URL(location.href);
    if (this.#table) address.searchParams.set('table', this.#table.id);
    else address.searchParams.delete('table');
    if (HOST && address.href !== location.href) history.replaceState(history.state, '', address);
  }

  /** @param {Status} status */
  async #enter(status) {
    const { preset } = await request(`rules?rules=${encodeURIComponent(status.setup.rules)}`);
    if (!presetNamed(preset.name)) throw new Error(say('page.old-page'));
    this.leave();
    this.#page.game.halt();
    const table = new OnlineTable(this.#page.engine, status);
    [this.#table, this.#driver, this.#verdict, this.#preset] = [table, null, null, preset.name];
    this.#doing = new Set();
    table.addEventListener('change', () => this.#changed(table));
    table.addEventListener('reconnect', () => table.away && this.#attempt(table.send('return')));
    this.#ticker = window.setInterval(() => this.#tick(table), TICK_MS);
    this.#changed(table);
    if (!status.started) this.#page.showScreen('lobby', '#lobby-heading');
    this.#showAddress();
  }

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} work
   */
  #once(name, work) {
    const doing = this.#doing;
    if (doing.has(name)) return;
    doing.add(name);
    this.#attempt(work())?.finally(() => doing.delete(name));
  }

  /** @param {Status} status */
  #players(status) {
    const players = status.seats.map(({ seat, person, bot }) => [seat, { name: typedName(status, seat), level: person ? PERSON : bot }]);
    const seated = cleanPlayers(Object.fromEntries(players));
    for (const { seat, person } of status.seats) {
      if (!person && seated[seat].level === PERSON) seated[seat].level = 'medium';
    }
    return seated;
  }

  /** @param {OnlineTable} table */
  #changed(table) {
    const { status } = table;
    const complete = table.actions.length >= status.view.number;
    if (!status.started) {
      const { portrait } = castOf(this.#preset, this.#players(status));
      showLobby(table, { title: presetNamed(this.#preset).title, portrait, sit: (seat) => this.#attempt(this.#sit(seat)) });
    } else if (complete && !this.#driver) {
      this.#driver = new OnlineDriver(this.#page.engine, table, async () => { await this.#attempt(this.#rematch()); });
      this.#attempt(this.#page.play({}, this.#players(status), this.#driver));
    }
    if (status.stage === 'revealing' && status.seats.some(({ seat, sealed }) => sealed && table.mine.includes(seat))) {
      this.#once('reveal', () => table.reveal());
    }
    if (status.stage === 'ended' && complete && !this.#verdict) {
      this.#once('verify', async () => {
        const verdict = await table.verify();
        if (table === this.#table) this.#verdict = verdict;
      });
    }
    this.#tick(table);
  }

  #showPanel() {
    if (this.#table && this.#page.game.driver === this.#driver) showOnlinePanel(this.#table, this.#verdict);
  }

  /** @param {OnlineTable} table */
  #tick(table) {
    const { game } = this.#page;
    const driver = this.#driver;
    $('#lobby-connection').textContent = describeConnection(table);
    this.#showPanel();
    if (!driver?.behind || game.driver !== driver || document.body.dataset.screen !== 'game') return;
    const { view, turnEnds, setup: { turnSeconds = 0 } } = table.status;
    const pressed = turnEnds && table.mine.includes(view.turn) && table.secondsUntil(turnEnds) < turnSeconds * (1 - SHARE_OF_TURN);
    // One or two behind is our own roll being shown.
    if (driver.behind > MOST_BEHIND || (pressed && driver.behind > 2)) {
      this.#once('catch up', async () => {
        const ended = table.status.stage === 'ended';
        await game.resume();
        if (ended && table === this.#table) game.showResult();
      });
    } else {
      game.nudge();
    }
  }

  /** @param {string} seat */
  async #sit(seat) {
    const name = $('#lobby-name').value.trim();
    remember('name', name);
    await this.#table?.sit(seat, name);
  }

  async #resign() {
    const table = this.#table;
    const question = { title: say('page.resign.title'), text: say('page.resign.text'), yes: say('page.resign.yes'), no: say('page.resign.no') };
    if (!table || !await ask(question)) return;
    for (const seat of table.mine) {
      const { stage, view } = table.status;
      if (stage === 'playing' && view.seats.some((each) => each.seat === seat && each.rank === 0)) {
        await table.send('actions', { number: view.number + 1, kind: 'resign', seat });
      }
    }
  }

  async #rematch() {
    const last = this.#table;
    if (!last) return;
    const { mine, status, ticket } = last;
    if (mine.length === 0 && !status.rematch) throw new Error(say('page.players-only'));
    const next = status.rematch ? await request(`games/${status.rematch}`) : await last.rematch();
    await this.#enter(next);
    for (const seat of next.stage === 'open' ? mine : []) await this.#table?.sit(seat, typedName(status, seat), ticket?.token);
  }
}
