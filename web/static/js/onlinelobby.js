// @ts-check
// The screen before an online game: its rules, its link and its seats.

import { ask } from './dialogs.js';
import { $, html, refill } from './dom.js';
import { clauses, knows, languageTag, list, say, sentences } from './messages.js';
import { notify } from './notice.js';
import { presetNamed, seatNamed } from './settings.js';

/** @import { Seat, SeatStatus, Setting, Status, Table } from 'homeward' */

/** @typedef {{ preset: { name: string }, values: Record<string, string> }} TableRules As the host describes them. */

/**
 * @typedef {object} Lobby
 * @property {TableRules} rules
 * @property {(seat: Seat) => Element} portrait
 * @property {(seat: Seat) => unknown} sit
 * @property {(seat: Seat) => unknown} move
 */

/**
 * @param {Status} status
 * @param {string} seat
 */
export const typedName = (status, seat) => status.view.seats.find((each) => each.seat === seat)?.name ?? '';

/**
 * A player without a name goes by their colour, in the language of each who looks.
 * @param {Status} status
 * @param {string} seat
 * @returns {string}
 */
export const nameAt = (status, seat) => typedName(status, seat) || seatNamed(seat).title;

/**
 * @param {Status} status
 * @param {SeatStatus[]} seats
 */
const naming = (status, seats) => ({ names: list(seats.map(({ seat }) => nameAt(status, seat))), n: seats.length });

/**
 * Words a time in the largest unit that measures it whole.
 * @param {number} seconds
 */
function spokenTime(seconds) {
  const [unit, size] = Object.entries({ day: 86400, hour: 3600, minute: 60 }).find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(languageTag(), { style: 'unit', unit, unitDisplay: 'long' });
}

/** @param {Status['setup']} setup */
function describeClocks({ turnSeconds, gameSeconds }) {
  return [
    turnSeconds ? say('page.lobby.each-turn', { time: spokenTime(turnSeconds) }) : say('page.lobby.no-clock'),
    gameSeconds && say('page.lobby.in-all', { time: spokenTime(gameSeconds) }),
  ].filter(Boolean).join(' · ');
}

/**
 * Returns a line for each option that is not as its preset has it.
 * @param {TableRules} rules
 */
function describeRules({ preset, values }) {
  const settings = /** @type {(Setting & { labels?: Record<string, string> })[]} */ (presetNamed(preset.name).groups.flat());
  const lines = settings.filter((setting) => values[setting.key] !== setting.default).map(({ key, kind, title, labels }) => {
    const items = values[key].split(',').map((item) => labels?.[item] ?? item);
    const switched = say(values[key] === 'on' ? 'page.lobby.rule-on' : 'page.lobby.rule-off');
    return say('page.lobby.rule', { title, value: kind === 'switch' ? switched : clauses(items) });
  });
  return lines.length > 0 ? lines : [say('page.lobby.usual-rules')];
}

/** @param {Table} table */
const mayStart = ({ status, mine }) => Boolean(status.you?.owner || (status.setup.anyoneStarts && mine.length > 0));

/** @param {Table} table */
function describeStage(table) {
  const { status, mine } = table;
  const awaited = naming(status, status.seats.filter(({ sealed }) => sealed));
  if (status.stage === 'revealing') return say('page.lobby.starting', awaited);
  if (status.stage === 'cancelled') return say(status.ending?.code === 'seed-withheld' ? 'page.lobby.cancelled' : 'page.lobby.called-off', awaited);
  if (mayStart(table)) return say('page.lobby.seated');
  if (mine.length === 0) return say('page.lobby.standing');
  const owner = status.seats.find((each) => each.owner);
  return owner ? say('page.lobby.await-owner', { name: nameAt(status, owner.seat) }) : say('page.lobby.await-start');
}

/**
 * @param {SeatStatus} held
 * @param {boolean} own
 */
function describeHolder({ person, connected, owner, bot, kept }, own) {
  if (own) return say('page.lobby.you');
  if (person && !connected) return say('page.lobby.closed');
  if (person) return say(owner ? 'page.lobby.owner' : 'page.lobby.ready');
  if (kept) return say('page.lobby.kept');
  return bot ? say('page.lobby.bot', { level: knows(`page.level.${bot}`) ? say(`page.level.${bot}`) : bot }) : say('page.lobby.empty');
}

/**
 * @param {Table} table
 * @param {SeatStatus} held
 * @param {Lobby} lobby
 */
function seatButtons({ status, mine }, { seat, person, bot, kept }, { sit, move }) {
  const free = status.stage === 'open' && !person && (kept ? status.you?.kept?.includes(seat) : !bot || status.setup.takeOver);
  if (!free) return [];
  if (mine.length === 0) return [html('button', { id: `sit-${seat}`, onclick: () => sit(seat) }, say('page.lobby.sit'))];
  return [
    mine.length === 1 && html('button', { id: `move-${seat}`, onclick: () => move(seat) }, say('page.lobby.move')),
    html('button', { id: `sit-too-${seat}`, class: 'link', onclick: () => sit(seat) }, say('page.lobby.sit-too')),
  ];
}

async function copyLink() {
  $('#lobby-link').select();
  // There is no clipboard on a page that came by plain HTTP from another machine.
  const copied = await navigator.clipboard?.writeText($('#lobby-link').value).then(() => true, () => false);
  notify(say(copied ? 'page.lobby.copied' : 'page.lobby.selected'));
}

/** What the seats show. A button that is replaced between a press and its release gets no click. */
let shown = '';

/**
 * @param {Table} table
 * @param {Lobby} lobby
 */
export function showLobby(table, lobby) {
  const { status, mine, id } = table;
  const open = status.stage === 'open';
  $('#lobby-heading').textContent = presetNamed(lobby.rules.preset.name).title;
  $('#lobby-clocks').textContent = describeClocks(status.setup);
  refill($('#lobby-rules'), describeRules(lobby.rules).map((line) => html('li', {}, line)));
  $('#lobby-link').value = new URL(`?table=${id}`, location.href).href;
  $('#lobby-local').hidden = !['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  $('#copy-link').onclick = copyLink;
  const showing = JSON.stringify([id, open, status.seats, status.view.seats, status.you, languageTag()]);
  if (showing !== shown) {
    refill($('#lobby-seats'), status.seats.map((held) => {
      const { seat } = held;
      const own = mine.includes(seat);
      return html('li', { 'data-colour': seat }, lobby.portrait(seat),
        html('div', {}, html('b', {}, nameAt(status, seat)), html('small', { class: held.person && !held.connected && !own && 'absent' }, describeHolder(held, own))),
        html('div', { class: 'choices' }, seatButtons(table, held, lobby)));
    }));
  }
  shown = showing;
  $('#lobby-stage').textContent = describeStage(table);
  $('#lobby-you').hidden = !open;
  $('#start-table').hidden = !open || !mayStart(table);
  $('#retry-table').hidden = status.stage !== 'cancelled' || !(mine.length > 0 || status.rematch);
}

/**
 * Starts the game, but asks first if that would leave someone out.
 * @param {Table} table
 */
export async function startTable(table) {
  // The game cannot begin without a word from each player's page.
  const unconnected = () => table.status.seats.filter(({ seat, person, connected }) => person && !connected && !table.mine.includes(seat));
  const { status, mine } = table;
  const [absent, kept] = [unconnected(), status.seats.filter((each) => each.kept && !each.person)];
  const standing = (status.watchers ?? 0) - (mine.length === 0 ? 1 : 0);
  const missing = [
    kept.length > 0 && say('page.lobby.early.kept', naming(status, kept)),
    absent.length > 0 && say('page.lobby.early.closed', naming(status, absent)),
    standing > 0 && status.seats.some(({ person }) => !person) && say('page.lobby.early.standing', { n: standing }),
  ];
  if (missing.some(Boolean)) {
    const text = sentences([...missing, say('page.lobby.early.text')]);
    if (!await ask({ title: say('page.lobby.early.title'), text, yes: say('page.lobby.start'), no: say('page.lobby.early.no') })) return;
  }
  for (const { seat } of unconnected()) await table.unseat(seat);
  await table.start();
}
