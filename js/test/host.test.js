// @ts-check
// Plays at the real server, which .ci/npm builds.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { env } from 'node:process';
import { test } from 'node:test';

import { Host, load } from 'homeward';
import { coded, untyped } from './common.js';

/** @import { TestContext } from 'node:test' */
/** @import { Table } from 'homeward' */

const homeward = await load();
const RULES = 'ludo/classic players=3 tokens=1 enter=1,2,3,4,5,6 finish=any';
const ADMIN_TOKEN = 'the-token-of-the-app';

/**
 * Starts a server on loopback. Its tables are closed with it.
 * @param {TestContext} t
 */
async function serve(t) {
  const dir = await mkdtemp(join(tmpdir(), 'homeward-'));
  await writeFile(join(dir, 'token'), `${ADMIN_TOKEN}\n`);
  /** @type {Table[]} */
  const tables = [];
  /** @type {(addr: string, folder: string) => import('node:child_process').ChildProcessWithoutNullStreams} */
  const run = (addr, folder) => spawn(env.HOMEWARD_SERVER ?? '', ['serve', '-addr', addr, '-dir', join(dir, folder), '-admin-token-file', join(dir, 'token')]);
  let server = run('127.0.0.1:0', 'games');
  const address = String(await once(server.stdout, 'data')).trim().replace('listening on ', '');
  const stop = async () => { if (server.kill('SIGKILL')) await once(server, 'exit'); };
  t.after(async () => {
    for (const table of tables) table.close();
    await stop();
    await rm(dir, { recursive: true });
  });
  return {
    address,
    stop,
    async restart(folder = 'games') {
      server = run(new URL(address).host, folder);
      await once(server.stdout, 'data');
    },
    /** @param {Promise<Table>} opening */
    async at(opening) {
      const table = await opening;
      tables.push(table);
      return table;
    },
  };
}

/**
 * Plays our turns, and resolves to the actions that the table gave.
 * @param {Table} table
 */
async function play(table) {
  const given = [];
  for await (const actions of table.changes()) {
    given.push(...actions);
    if (!table.myTurn) continue;
    const { moves } = table.status.view;
    await (moves.length > 0 ? table.move(moves[0]) : table.roll());
  }
  return given;
}

/** @type {(table: Table, ready: () => unknown) => Promise<void>} */
async function until(table, ready) {
  while (!ready()) await once(table, 'change');
}

test('two players and a bot play a game with fair dice, and a rematch', async (t) => {
  const { address, at } = await serve(t);
  const owner = await at(homeward.connect(address).open({ rules: homeward.rules(RULES) }));
  const friends = homeward.connect(new URL(address));
  const friend = await at(friends.join(` ${owner.id.toUpperCase()}\n`));
  const watcher = await at(homeward.connect(address).join(owner.id));
  await owner.sit('red', 'Zoë 飞');
  await assert.rejects(friend.sit('red'), { code: 'seat-taken', status: 409 });
  await friend.sit('blue');
  assert.deepEqual([owner.mine, friend.mine, watcher.mine], [['red'], ['blue'], []]);
  await assert.rejects(owner.verify(), coded('not-over'));
  await owner.start();

  const seen = await Promise.all([owner, friend, watcher].map(play));
  const game = homeward.loadGame(await owner.record());
  assert.equal(game.labels().names.red, 'Zoë 飞');
  for (const actions of seen) assert.deepEqual(actions.map(({ events }) => events), game.history().map(({ events }) => events));
  assert.deepEqual([await owner.verify(), await friend.verify(), (await watcher.verify()).code], [{ dice: 'fair' }, { dice: 'fair' }, 'unvouched']);

  const { id } = await owner.rematch();
  await until(friend, () => friend.status.rematch === id);
  await assert.rejects((await at(homeward.connect(address).join(id))).sit('blue'), coded('seat-taken', /kept/));
  assert.equal(await (await at(friends.join(id))).sit(), 'blue');
});

test('a room is found, arranged, talked at and started by those who came', async (t) => {
  const { address, at } = await serve(t);
  const [first, second] = [homeward.connect(address), homeward.connect(address)];
  const setup = { rules: RULES, id: 'Room-7', public: true };
  const owner = await at(first.open(setup));
  assert.equal((await at(first.open(setup))).id, owner.id);
  await assert.rejects(second.open(setup), coded('exists'));
  assert.equal(await owner.sit(undefined, 'Player 1'), 'red');
  assert.deepEqual((await second.tables()).tables.map(({ id, names }) => [id, names]), [['Room-7', { red: 'Player 1' }]]);

  const friend = await at(second.join('room-7'));
  await friend.sit();
  await owner.unseat('yellow');
  await until(friend, () => friend.mine.length === 0);
  await friend.sit();
  await friend.changeSeat('blue');
  await friend.rename('Player 2');
  await until(owner, () => owner.status.seats[2].connected && owner.status.view.seats[2].name === 'Player 2');
  const heard = once(owner, 'message');
  await friend.say('👋');
  assert.deepEqual((await heard)[0].data, { seat: 'blue', text: '👋' });

  await assert.rejects(friend.start(), coded('not-owner'));
  await assert.rejects(friend.cancel(), coded('not-owner'));
  await owner.start({ noBots: true });
  await Promise.all([owner, friend].map(play));
  assert.deepEqual([owner.status.seats.length, await friend.verify()], [2, { dice: 'fair' }]);
  assert.deepEqual((await second.myTables({ limit: 1 })).tables.map(({ stage, you }) => [stage, you]), [['ended', { seats: ['blue'] }]]);
});

test('strangers who ask for a quick match together play one game', async (t) => {
  const { address, at } = await serve(t);
  const tables = await Promise.all([1, 2, 3].map((n) => at(homeward.connect(address).quickMatch({ rules: RULES }, `Player ${n}`))));
  assert.deepEqual(tables.flatMap(({ mine }) => mine).sort(), ['blue', 'red', 'yellow']);
  await Promise.all(tables.map(play));
  for (const table of tables) assert.deepEqual([table.id, await table.verify()], [tables[0].id, { dice: 'fair' }]);
});

test('the dice still pass their check after a newcomer takes over a bot', async (t) => {
  const { address, at } = await serve(t);
  const owner = await at(homeward.connect(address).open({ rules: RULES, takeOver: true }));
  await owner.sit('red');
  await owner.start();
  await until(owner, () => owner.myTurn);
  const late = await at(homeward.connect(address).join(owner.id));
  await late.sit('blue', 'Player 2');
  await Promise.all([owner, late].map(play));
  assert.deepEqual([await owner.verify(), (await late.verify()).code], [{ dice: 'fair' }, 'unvouched']);
});

test('a player keeps their seat and seed at any number of tables', async (t) => {
  const { address, at } = await serve(t);
  const storage = new Map();
  const ids = [];
  while (ids.length < 25) {
    const table = await homeward.connect(address, { storage }).open({ rules: RULES });
    await table.sit('red');
    table.close();
    ids.push(table.id);
  }
  const first = await at(homeward.connect(address, { storage }).join(ids[0]));
  await first.start();
  await play(first);
  assert.deepEqual(await first.verify(), { dice: 'fair' });
});

test('a seat that was stored in the first form of storage is still ours, in its rematch too', async (t) => {
  const { address, at } = await serve(t);
  const [token, { receipt, commitment }] = ['a-token-for-one-table', await homeward.receipts.create()];
  const earlier = new Host(address, { token });
  const { id } = await at(earlier.open({ rules: RULES }));
  await earlier.request(`games/${id}/seats/red`, { body: { commitment } });

  const host = homeward.connect(address, { storage: new Map([['tickets', [{ id, token, receipt, commitment }]]]) });
  const table = await at(host.join(id));
  await table.start();
  await play(table);
  assert.deepEqual(await table.verify(), { dice: 'fair' });
  assert.deepEqual((await at(host.join((await table.rematch()).id))).status.you?.kept, ['red']);
});

test('the app counts, announces, calls off, settles, erases and deletes', async (t) => {
  const { address, at } = await serve(t);
  const [player, { admin }] = [new Host(address), new Host(address, { token: ADMIN_TOKEN })];
  const table = await at(player.open({ rules: RULES }));
  await table.sit('red', 'Player 1');
  await table.start();
  await until(table, () => table.status.seats[0].connected);
  await assert.rejects(player.admin.stats(), coded('not-admin'));
  assert.deepEqual(await admin.stats(), { tables: 1, loaded: 1, streams: 1, actions: 0 });
  const heard = once(table, 'message');
  await admin.announce(table.id, 'back soon');
  assert.deepEqual((await heard)[0].data, { seat: 'none', text: 'back soon' });
  await admin.cancel(table.id);
  await until(table, () => table.over);
  assert.deepEqual((await admin.results()).results.map((result) => [result.table, result.stage]), [[table.id, 'cancelled']]);
  await admin.markSettled(table.id);
  assert.deepEqual(await admin.results(), { results: [] });
  await admin.erase(player.token);
  assert.doesNotMatch(await table.record(), /Player 1/);
  await admin.delete(table.id);
  await until(table, () => table.gone);
});

test('a client with no engine plays, leaves, comes back and resigns', async (t) => {
  const { address, at } = await serve(t);
  const table = await at(new Host(address).open({ rules: RULES, turnSeconds: 600 }));
  await assert.rejects(table.start(), coded('unauthorised'));
  await assert.rejects(new Host(address, { token: 'short' }).open({ rules: RULES }), coded('bad-request', /token/));
  await table.sit('red');
  const other = await at(new Host(address).join(table.id));
  await other.sit('blue');
  await table.start();
  assert.ok(Math.abs(table.secondsUntil(table.status.turnEnds ?? '') - 600) < 60);
  await until(other, () => other.status.started);
  await assert.rejects(other.roll(), (error) => {
    assert.match(homeward.printer({ language: 'de' }).error(untyped(error)), /Rot/);
    return coded('not-your-turn')(error);
  });
  await other.leave();
  assert.equal(other.away, true);
  await other.comeBack();
  assert.equal(other.away, false);
  await other.resign();
  assert.equal(other.status.view.seats[2].resigned, true);
  await assert.rejects(table.verify(), coded('bad-argument', /homeward.connect/));
});

test('a game goes on across a restart of the server and of the client', async (t) => {
  const { address, at, stop, restart } = await serve(t);
  const storage = new Map();
  const first = await at(homeward.connect(address, { storage }).open({ rules: RULES }));
  await first.sit('red');
  await first.start();
  await until(first, () => first.myTurn);
  await first.roll();
  await stop();
  await until(first, () => first.lostAt);
  await assert.rejects(first.move(first.status.view.moves[0]), coded('unreachable'));
  const deadline = new Date(Date.now() + 600_000).toISOString();
  const left = first.secondsUntil(deadline);
  await restart();
  assert.ok(!first.lostAt || first.secondsUntil(deadline) === left, 'no clock runs while the connection is lost');
  await until(first, () => !first.lostAt);

  const second = await at(homeward.connect(address, { storage: new Map(JSON.parse(JSON.stringify([...storage]))) }).join(first.id));
  await play(second);
  await until(first, () => first.over);
  assert.deepEqual(first.actions, second.actions);
  assert.deepEqual(await second.verify(), { dice: 'fair' });
});

test('a record that is not the game that was played fails its check', async (t) => {
  const { address, at } = await serve(t);
  /** @type {typeof fetch} */
  const forge = async (url, init) => {
    const response = await fetch(url, init);
    return String(url).includes('/record') ? new Response((await response.text()).replace(/dice pledge\S* \w+/, '$& "one more"')) : response;
  };
  const table = await at(homeward.connect(address, { fetch: forge }).open({ rules: RULES }));
  await table.sit('red');
  await table.start();
  await play(table);
  assert.equal((await table.verify()).dice, 'false');
});

test('waiting ends when a table is closed or lost', async (t) => {
  const { address, at, stop, restart } = await serve(t);
  const host = new Host(address);
  await assert.rejects(host.join('nothing'), coded('no-game'));
  await assert.rejects(host.open(untyped({ rules: RULES, turnSecs: 5 })), coded('bad-request', /turnSecs/));
  const [closed, lost] = [await at(host.open({ rules: RULES })), await at(host.open({ rules: RULES }))];
  const waiting = play(closed);
  closed.close();
  assert.deepEqual(await waiting, []);
  await stop();
  await restart('empty');
  await assert.rejects(play(lost), coded('no-game'));
});
