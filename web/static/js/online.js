// @ts-check
// Online play: takes the page from a new table or a link, through the lobby, to
// the game and its rematch.

import { castOf } from './cast.js';
import { ask } from './dialogs.js';
import { $ } from './dom.js';
import { say, sentence } from './messages.js';
import { notify } from './notice.js';
import { explainOnline, OnlineDriver } from './onlinedriver.js';
import { connect, HOST, keepName, lastName, noteTable, Refusal, runningTables } from './onlinehost.js';
import { showLobby, startTable, typedName } from './onlinelobby.js';
import { askToOpen } from './onlineopen.js';
import { describeConnection, offerTakeOvers, showOnlinePanel } from './onlinepanel.js';
import { spendPress } from './press.js';
import { cleanPlayers, PERSON, presetNamed } from './settings.js';

/** @import { Host, Seat, Status, Table, Verdict } from 'homeward' */
/** @import { TableRules } from './onlinelobby.js' */

/**
 * What online play needs of the page.
 * @typedef {object} Page
 * @property {import('./onlinehost.js').Engine} engine
 * @property {{ driver: object, halt(): unknown, nudge(): void, begin: Page['play'], resume(): Promise<void>, showResult(): void }} game
 * @property {(source: object, players: object, driver: OnlineDriver) => Promise<void>} play
 * @property {(name: string, focus: string) => void} showScreen
 * @property {() => Promise<void>} goOffline Shows the game of this device, or the set-up screen.
 */

/**
 * The page's stay at one table.
 * @typedef {object} Stay
 * @property {Table} table
 * @property {TableRules} rules
 * @property {Set<string>} doing The work in hand, which is not begun twice.
 * @property {OnlineDriver} [driver]
 * @property {string} [staged] Who played each seat when the screen was last set.
 * @property {boolean} [running] We sit at it, and it is not over.
 * @property {Verdict} [verdict]
 */

const TICK_MS = 200;
const RETRY_MS = 2000;
// The screen jumps to the present rather than act out more than this many
// actions, or use up more than this share of our turn.
const MOST_BEHIND = 40;
const SHARE_OF_TURN = 1 / 3;

/** @param {string} name */
const onScreen = (name) => document.body.dataset.screen === name;

/** @param {unknown} error */
const mayPass = (error) => (error instanceof Refusal ? error.status === 429 || error.status >= 500 : /** @type {{ code?: string }} */ (error).code === 'unreachable');

export class Online {
  #page;
  #host;
  /** @type {Stay | undefined} */
  #stay;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    $('#play-online').hidden = !HOST;
    if (!HOST) return;
    this.#host = connect(page.engine);
    /** @type {Record<string, (table: Table) => Promise<unknown>>} */
    const clicks = {
      'start-table': startTable,
      'leave-table': () => this.#quit(),
      'come-back': (table) => table.comeBack(),
      'retry-table': () => this.#rematch(),
      'join-rematch': () => this.#rematch(),
      resign,
    };
    for (const [id, action] of Object.entries(clicks)) $(`#${id}`).onclick = () => this.#once(id, action);
    $('#play-here').onclick = () => this.#quit();
    $('#lobby-name').onchange = () => {
      const name = keepName($('#lobby-name').value);
      if (this.#stay?.running) this.#attempt(this.#stay.table.rename(name));
    };
    // Closing a dialog goes back in the history, perhaps to before the table.
    addEventListener('popstate', () => onScreen('connecting') || this.#showAddress());
    // A phone that wakes or loses its network may hold a connection that is long dead.
    for (const type of ['online', 'offline', 'visibilitychange']) addEventListener(type, () => document.hidden || this.#stay?.table.reconnect());
    // The panel draws the seats afresh at each action.
    new MutationObserver(() => this.#showPanel()).observe($('#seats'), { childList: true });
    setInterval(() => this.#stay && this.#tick(this.#stay), TICK_MS);
  }

  /** The table's rules and players, while the page is at one. */
  get seating() {
    return this.#stay && [this.#stay.table.status.view.rules, playersOf(this.#stay.table.status)];
  }

  /** The page is at a table whose game has not begun. */
  get inLobby() {
    return this.#stay?.table.status.started === false;
  }

  /** Goes to the table in the page's address, or else back to a game that is running. Resolves to whether it has set the screen. */
  async followLink() {
    const host = this.#host;
    if (!host) return false;
    const linked = new URLSearchParams(location.search).get('table')?.trim();
    for (const id of linked ? [linked] : runningTables()) {
      try {
        if (await this.#rejoin(host, id, Boolean(linked))) return true;
      } catch (error) {
        notify(say('page.failed.join', { why: await explainOnline(this.#page.engine, error) }));
      }
      noteTable(id, false);
    }
    this.#showAddress();
    return false;
  }

  /**
   * Waits out an outage, unless the player goes elsewhere meanwhile.
   * @param {Host} host
   * @param {string} id
   * @param {boolean} linked Otherwise it is wanted only if we still play there.
   */
  async #rejoin(host, id, linked) {
    const waiting = () => onScreen('loading') || onScreen('connecting');
    while (waiting()) {
      try {
        const table = await host.join(id);
        if (waiting() && (linked || isRunning(table))) await this.#enter(table);
        else table.close();
        return this.#stay !== undefined || !waiting();
      } catch (error) {
        if (!mayPass(error)) throw error;
        if (onScreen('loading')) this.#page.showScreen('connecting', '#connecting-heading');
        await new Promise((wake) => { setTimeout(wake, RETRY_MS); });
      }
    }
    return true;
  }

  /**
   * Opens a table, and sits down where the set-up screen has its first person.
   * Its computers keep their levels, but give way to any friend.
   * @param {string} rules
   * @param {Record<string, { level: string, name: string }>} players
   * @param {Seat[]} seats Those in play.
   */
  async open(rules, players, seats) {
    const host = this.#host;
    if (!host || !await this.mayLeave()) return;
    const own = seats.find((seat) => players[seat].level === PERSON);
    const answers = await askToOpen(own ? players[own].name : '');
    if (!answers) return;
    const { name, ...clocks } = answers;
    const bots = Object.fromEntries(seats.filter((seat) => players[seat].level !== PERSON).map((seat) => [seat, players[seat].level]));
    await this.#attempt(host.open({ rules, bots, takeOver: true, onlyMove: true, ...clocks }).then(async (table) => {
      // The lobby comes second, or its Start could give our own seat to a computer.
      if (own) await this.#attempt(table.sit(own, name));
      await this.#enter(table);
    }));
  }

  /** Resolves to whether the page may leave its table. It asks a player whose game is not over. */
  async mayLeave() {
    const table = this.#stay?.table;
    if (!table || !isRunning(table) || table.status.view.seats.every(({ seat, rank }) => rank > 0 || !table.mine.includes(seat))) return true;
    const text = say(table.status.started ? 'page.online.leave.playing' : 'page.online.leave.waiting');
    return ask({ title: say('page.online.leave.title'), text, yes: say('page.lobby.leave'), no: say('page.online.leave.no') });
  }

  /** Gets up from the table, so that the others need not wait. */
  leave() {
    const table = this.#stay?.table;
    this.#stay = undefined;
    this.#showAddress();
    if (!table) return;
    if (isRunning(table)) table.leave().catch(() => null); // the clock does the same in the end
    table.close();
    noteTable(table.id, false);
    $('#result-online').textContent = '';
    $('#play-again').hidden = false;
  }

  /** Shows the lobby afresh in another language. */
  reword() {
    if (this.#stay) this.#changed(this.#stay);
  }

  /** @param {Promise<unknown>} work */
  #attempt(work) {
    return work.catch(async (error) => notify(sentence(await explainOnline(this.#page.engine, error))));
  }

  /**
   * @param {string} name
   * @param {(table: Table) => Promise<unknown>} work
   */
  async #once(name, work) {
    const stay = this.#stay;
    if (!stay || stay.doing.has(name)) return;
    stay.doing.add(name);
    await this.#attempt(work(stay.table));
    stay.doing.delete(name);
  }

  async #quit() {
    this.leave();
    await this.#page.goOffline();
  }

  #showAddress() {
    const address = new URL(location.href);
    if (this.#stay) address.searchParams.set('table', this.#stay.table.id);
    else address.searchParams.delete('table');
    if (HOST && address.href !== location.href) history.replaceState(history.state, '', address);
  }

  /**
   * Shows a table, and takes the seats that are ours: those kept for a rematch, and those that a bot has played for us.
   * @param {Table} table
   */
  async #enter(table) {
    /** @type {TableRules | undefined} */
    let rules;
    try {
      rules = await this.#host?.request(`rules?rules=${encodeURIComponent(table.status.setup.rules)}`);
      if (!rules || !presetNamed(rules.preset.name)) throw new Error(say('page.old-page'));
    } catch (error) {
      table.close();
      throw error;
    }
    this.leave();
    this.#page.game.halt();
    const stay = { table, rules, doing: new Set(), staged: '' };
    this.#stay = stay;
    const comeBack = () => table.away && this.#attempt(table.comeBack());
    table.addEventListener('change', () => this.#changed(stay));
    table.addEventListener('reset', () => { stay.staged = ''; });
    table.addEventListener('reconnect', comeBack);
    $('#lobby-name').value = typedName(table.status, table.mine[0]) || lastName();
    this.#changed(stay);
    if (!table.status.started) this.#page.showScreen('lobby', '#lobby-heading');
    this.#showAddress();
    comeBack();
    for (const seat of table.status.you?.kept ?? []) await this.#attempt(table.sit(seat, lastName()));
  }

  /**
   * Changes our seats at a press. The second half of a double tap does nothing.
   * @param {(table: Table) => Promise<unknown>} change
   */
  #reseat(change) {
    if (spendPress()) this.#once('seat', change);
  }

  /** @param {Stay} stay */
  #changed(stay) {
    const { table, rules } = stay;
    const { status } = table;
    if (stay.running !== isRunning(table)) noteTable(table.id, stay.running = isRunning(table));
    /** @param {Seat} seat */
    const sit = (seat) => this.#reseat(() => table.sit(seat, keepName($('#lobby-name').value)));
    if (!status.started) {
      const { portrait } = castOf(rules.preset.name, playersOf(status));
      showLobby(table, { rules, portrait, sit, move: (seat) => this.#reseat(() => table.changeSeat(seat)) });
    } else if (table.actions.length >= status.view.number) {
      this.#stage(stay);
      offerTakeOvers(table, sit);
    }
    if (status.stage === 'revealing') this.#once('reveal', () => table.reveal());
    if (status.stage === 'ended' && table.over && !stay.verdict) this.#once('verify', async () => { stay.verdict = await table.verify(); });
    this.#tick(stay);
  }

  /**
   * Sets the game's screen at the start, and again if its players or its past have changed.
   * @param {Stay} stay
   */
  #stage(stay) {
    const { engine, game, play } = this.#page;
    const { table, driver } = stay;
    const players = playersOf(table.status);
    const staged = JSON.stringify([players, table.mine]);
    if (staged === stay.staged) return;
    stay.staged = staged;
    stay.driver ??= new OnlineDriver(engine, table, () => this.#once('rematch', () => this.#rematch()));
    this.#attempt(driver && game.driver === driver ? game.begin({}, players, driver) : play({}, players, stay.driver));
  }

  #showPanel() {
    const stay = this.#stay;
    if (stay && this.#page.game.driver === stay.driver) showOnlinePanel(stay.table, stay.verdict);
  }

  /** @param {Stay} stay */
  #tick({ table, driver }) {
    const { game } = this.#page;
    const connection = describeConnection(table);
    if ($('#lobby-connection').textContent !== connection) $('#lobby-connection').textContent = connection;
    this.#showPanel();
    if (!driver || driver.behind <= 0 || game.driver !== driver || !onScreen('game')) return;
    const { view, turnEnds, setup: { turnSeconds = 0 } } = table.status;
    const pressed = turnEnds && table.mine.includes(view.turn) && table.secondsUntil(turnEnds) < turnSeconds * (1 - SHARE_OF_TURN);
    // One or two behind is our own roll being shown.
    if (driver.behind > MOST_BEHIND || (pressed && driver.behind > 2)) {
      this.#once('catch up', async () => {
        const ended = table.status.stage === 'ended';
        await game.resume();
        if (ended && table === this.#stay?.table) game.showResult();
      });
    } else {
      game.nudge();
    }
  }

  async #rematch() {
    const [host, last] = [this.#host, this.#stay?.table];
    if (!host || !last) return;
    const id = last.mine.length > 0 ? (await last.rematch()).id : last.status.rematch;
    if (id) await this.#enter(await host.join(id));
  }
}

/** @param {Table} table */
const isRunning = ({ mine, gone, status }) => mine.length > 0 && !gone && status.stage !== 'ended' && status.stage !== 'cancelled';

/** @param {Status} status */
function playersOf(status) {
  const players = cleanPlayers(Object.fromEntries(status.seats.map(({ seat, person, bot }) => [seat, { name: typedName(status, seat), level: person ? PERSON : bot }])));
  // A bot that the page has no level for is no person, whichever its seat.
  for (const { seat, person } of status.seats) {
    if (!person && players[seat].level === PERSON) players[seat].level = 'medium';
  }
  return players;
}

/** @param {Table} table */
async function resign(table) {
  if (!await ask({ title: say('page.resign.title'), text: say('page.resign.text'), yes: say('page.resign.yes'), no: say('page.resign.no') })) return;
  for (const seat of table.mine) {
    const { stage, view } = table.status;
    if (stage === 'playing' && view.seats.some((each) => each.seat === seat && each.rank === 0)) await table.resign(seat);
  }
}
