// @ts-check

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { load } from 'homeward';
import { coded, playOut, untyped } from './common.js';

// .ci/npm builds it from bind/testdata/stranger, in a module of its own.
const STRANGER = new URL('../../stranger/engine/engine.js', import.meta.url).href;

test('loading sets no global', async () => {
  const before = Reflect.ownKeys(globalThis);
  playOut((await load()).newGame('ludo/quick players=2'));
  assert.deepEqual(Reflect.ownKeys(globalThis), before);
});

test('the engine loads from bytes, from a module and from any host', async (t) => {
  const bytes = await readFile(new URL(import.meta.resolve('homeward/engine.wasm')));
  const server = createServer(({ url }, response) => {
    response.writeHead(url === '/missing' ? 404 : 200, { 'Content-Type': `application${url}` }).end(bytes);
  }).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await new Promise((listening) => { server.once('listening', listening); });
  const address = `http://127.0.0.1:${untyped(server.address()).port}`;
  for (const wasm of [bytes, await WebAssembly.compile(bytes), `${address}/wasm`, new URL(`${address}/octet-stream`)]) {
    assert.equal((await load({ wasm })).newGame('yut').turn, 'red');
  }
  await assert.rejects(load({ wasm: `${address}/missing` }), coded('no-engine', /404/));
  await assert.rejects(load({ wasm: bytes.subarray(0, 100) }), coded('no-engine'));
  await assert.rejects(load(untyped({ wsam: bytes })), coded('bad-argument', /wsam/));
  await assert.rejects(load(untyped({ engine: 'engine.js' })), coded('bad-argument', /options.engine/));
});

test("a stranger's engine plays their game, beside ours", async () => {
  const [ours, theirs] = await Promise.all([load(), load({ engine: await import(STRANGER) })]);
  const [ludo, ur] = [ours.newGame('ludo'), theirs.newGame('ur tokens=2', { seed: 1, bots: { red: 'medium', yellow: 'hard' } })];
  while (!ur.over) ur.step();
  assert.equal(ludo.number, 0);
  assert.match(ur.draw(), /^<svg/);
  assert.match(ur.printer('de').preset().title, /Spiel von Ur/, 'its package brings its own words');
  assert.throws(() => ours.loadGame(ur.save()), coded('bad-record', /unknown game "ur"/));
});

test('a panic changes nothing, and only the end of the program stops the engine', async () => {
  const homeward = await load({ engine: await import(STRANGER) });
  const game = homeward.newGame('faulty', { position: 'red=1 yellow=- turn=red' });
  game.roll(2);
  const before = game.save();
  assert.throws(() => game.move('red1:1-3/2'), coded('panic', /a bug in the rule/));
  assert.equal(game.save(), before);
  game.undo();
  game.roll(3);
  assert.throws(() => game.move('red1:1-4/3'), coded('no-engine'));
  await setTimeout(400); // a timer that Go had set comes due, and must not throw
  assert.throws(() => homeward.variants(), coded('no-engine'));
});

test('an engine with rules alone plays, and says what it lacks', async () => {
  const homeward = await load({ engine: await import(new URL('../../small/engine.js', STRANGER).href) });
  const game = playOut(homeward.newGame('ludo/quick players=2'));
  assert.equal(homeward.loadGame(game.save()).view().winner, game.winner);
  for (const call of [() => game.draw(), () => game.step(), () => homeward.languages(), () => game.set({ bots: { red: 'easy' } })]) {
    assert.throws(call, coded('unknown-call', /built without bots, pictures, receipts, words/));
  }
});
