// @ts-check
// Plays at the real server, which .ci/npm builds.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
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

/**
 * Starts a server on loopback. Its tables are closed with it.
 * @param {TestContext} t
 */
async function serve(t) {
  const dir = await mkdtemp(join(tmpdir(), 'homeward-'));
  /** @type {Table[]} */
  const tables = [];
  /** @type {(addr: string, folder: string) => import('node:child_process').ChildProcessWithoutNullStreams} */
  const run = (addr, folder) => spawn(env.HOMEWARD_SERVER ?? '', ['serve', '-addr', addr, '-dir', join(dir, folder)]);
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
  const friend = await at(homeward.connect(new URL(address)).join(` ${owner.id.toUpperCase()}\n`));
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
  const next = await at(homeward.connect(address).join(id));
  await assert.rejects(next.sit('blue'), coded('seat-taken', /kept/));
  await next.sit('blue', '', friend.ticket?.token);
  assert.deepEqual(next.mine, ['blue']);
});

test('a client with no engine plays, leaves, comes back and resigns', async (t) => {
  const { address, at } = await serve(t);
  const table = await at(new Host(address).open({ rules: RULES, turnSeconds: 600 }));
  await assert.rejects(table.start(), coded('unauthorised'));
  await assert.rejects(table.sit('red', '', 'short'), coded('bad-request', /token/));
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
  await restart();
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
    return String(url).includes('/record') ? new Response((await response.text()).replace(/dice pledge \w+/, '$& "one more"')) : response;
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
