// @ts-check

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { load } from 'homeward';
import { coded, playOut } from './common.js';

const homeward = await load();
const DUEL = 'ludo/classic players=2 tokens=2';
/** @param {import('homeward').GameEvent[]} events */
const kinds = (events) => events.map(({ kind }) => kind);

test("a seed gives the game of the README's Go program", () => {
  const game = playOut(homeward.newGame('ludo/parcheesi players=2 third=lose-turn', { seed: 1 }));
  assert.equal(`${game.winner} wins after ${game.rolls} rolls`, 'blue wins after 104 rolls');
});

test('a seed keeps all its 64 bits', () => {
  for (const seed of [2n ** 64n - 1n, '18446744073709551615']) assert.match(homeward.newGame(DUEL, { seed }).save(), /seeded 18446744073709551615\n/);
  assert.match(homeward.newGame(DUEL, { seed: 0 }).save(), /seeded 0\n/);
});

test('games that take turns leave each other alone', () => {
  const games = ['aeroplane players=2 tokens=1', 'yut players=2', DUEL].map((rules, seed) => homeward.newGame(rules, { seed, bots: { red: 'easy', blue: 'random' } }));
  const alone = games.map((game) => game.clone());
  while (games.some((game) => !game.over)) for (const game of games) if (!game.over) game.step();
  for (const game of alone) while (!game.over) game.step();
  assert.deepEqual(games.map((game) => game.save()), alone.map((game) => game.save()));
});

test('a position, scripted dice and a given roll', () => {
  const game = homeward.newGame('ludo players=2 tokens=2', { position: 'red=1,- blue=1,- turn=blue', rolls: [[1, 2]] });
  assert.equal(game.turn, 'blue');
  assert.deepEqual(game.roll([4, 3])[0].faces, [4, 3]);
  assert.equal(game.history()[0].given, true);
  assert.deepEqual(kinds(game.pass()), ['passed', 'turn-began']);
  assert.deepEqual(game.roll()[0].faces, [1, 2]);
  game.pass();
  assert.throws(() => game.roll(), coded('no-dice'));
});

test('finding a move, or why there is none', () => {
  const game = homeward.newGame(DUEL, { position: 'red=1,- blue=-,- turn=red' });
  game.roll(3);
  const move = game.find('red', 0, 3);
  assert.deepEqual(game.moves, [move]);
  assert.throws(() => game.find('red', 1, 3), { code: 'cannot-enter', args: { case: 'faces', faces: '6' } });
  assert.deepEqual(game.refusals().map(({ reasons }) => reasons[0].code), ['cannot-enter', 'not-your-turn', 'not-your-turn']);
  assert.deepEqual(game.preview(move), game.move(move));
  assert.equal(game.view().seats[0].places[0], 4);
});

test('resigning, and ending on score', () => {
  const game = homeward.newGame('ludo/classic players=3', { position: 'red=-,-,-,- yellow=1,-,-,- blue=9,-,-,- turn=red' });
  assert.ok(kinds(game.resign('red')).includes('resigned'));
  assert.equal(game.winner, undefined);
  const [scored] = game.endOnScore({ code: 'bedtime', text: 'it is late' });
  assert.equal(scored.reason?.code, 'bedtime');
  assert.equal(game.winner, 'blue');
  assert.throws(() => game.roll(), coded('over'));
});

test('undo and redo, by action and by turn', () => {
  const game = homeward.newGame(DUEL, { position: 'red=1,- blue=1,- turn=red', rolls: [2] });
  const start = game.position;
  game.roll();
  const events = game.move(game.moves[0]);
  game.undo();
  assert.equal(game.phase, 'moving');
  assert.deepEqual(game.redo(), events);
  game.undoTurn();
  assert.equal(game.position, start);
  assert.throws(() => game.undo(), coded('no-undo'));
  assert.throws(() => game.since(2), coded('stale'));
  assert.deepEqual(kinds(game.redoTurn()), ['rolled', ...kinds(events)]);
});

test('a server checks requests, and a client replays what it missed', () => {
  const [server, client] = [homeward.newGame(DUEL, { seed: 3 }), homeward.newGame(DUEL)];
  assert.throws(() => server.do({ number: 1, seat: 'blue', kind: 'roll' }), coded('not-your-turn'));
  assert.equal(server.do({ number: 1, seat: 'red', kind: 'roll' }).before, server.rules.start);
  assert.throws(() => server.do({ number: 1, seat: 'red', kind: 'roll' }), coded('stale'));
  for (const action of playOut(server).since(0)) client.apply(action);
  assert.equal(client.position, server.position);
  assert.deepEqual(client.history(2), server.history().slice(-2));
});

test('a record in either form keeps the labels and the dice', () => {
  const labels = { names: { red: '<b>Zoë</b> 飞' }, people: /** @type {const} */ (['red']), bots: { blue: 'mcts playouts=10' }, tags: { room: '7' } };
  const game = homeward.newGame(DUEL, { ...labels, seed: 5, tags: { old: 'x' } });
  game.set({ tags: { old: '', room: '7' } });
  game.roll();
  const typed = `\ufeff${game.save().replaceAll('\n', '\r\n')}`;
  const copies = [game.save(), typed, game.save('json'), JSON.parse(JSON.stringify(game))].map((record) => homeward.loadGame(record));
  assert.doesNotMatch(game.public().save(), /seeded/);
  playOut(game);
  for (const copy of copies) {
    assert.deepEqual(copy.labels(), labels);
    assert.equal(playOut(copy).save(), game.save());
  }
});

test('verifiable dice', () => {
  const secret = '12'.repeat(32);
  const published = playOut(homeward.newGame(DUEL, { dice: `verifiable ${secret}` })).public();
  published.verify(secret);
  assert.throws(() => published.verify('13'.repeat(32)), coded('bad-dice'));
});

test('a game that is freed or dropped is let go', async () => {
  const own = await load();
  const [kept, freed] = [own.newGame(DUEL), own.newGame(DUEL)];
  assert.equal(freed.phase, 'rolling');
  freed.free();
  freed.free();
  for (const use of [() => freed.roll(), () => freed.phase, () => freed.rules]) assert.throws(use, coded('freed'));
  for (let i = 0; i < 100; i++) own.newGame(DUEL).clone();
  assert.ok(own.liveGames > 1);
  for (let tries = 0; own.liveGames > 1 && tries < 100; tries++) {
    /** @type {() => void} */ (globalThis.gc)();
    await setTimeout(10);
  }
  assert.equal(own.liveGames, 1);
  assert.equal(kept.roll()[0].kind, 'rolled');
});

test('every preset, and the options with offers, play to the end by their choices', () => {
  const presets = homeward.variants().flatMap((variant) => variant.presets.map(({ name }) => name));
  for (const text of [...presets, 'ludo/classic pairs=on decline=on roll-off=on bank=all', 'ludo/maedn capture-back=on column-jump=off']) {
    const game = homeward.newGame(`${text} players=2 tokens=2`, { seed: 1, bots: { blue: 'easy' }, autoRoll: true });
    while (!game.over) {
      if (!game.waiting) game.step();
      else game.move(game.view().choices.filter(({ events }) => events).at(-(game.rolls % 2))?.move ?? '');
    }
    assert.equal(homeward.loadGame(game.save()).position, game.position, text);
  }
});

test('offers are listed, worded and played', () => {
  const game = homeward.newGame('cardrace players=2 tokens=1', { position: 'red=56 blue=10 turn=red', rolls: [11] });
  game.roll();
  const { choices, dice } = game.view();
  assert.deepEqual(choices.map(({ token, move, events }) => [token, move, events?.[0].kind]), [[0, 'red1:56-40/11@swap=blue1', 'chose'], [-1, 'red@decline', 'chose']]);
  assert.equal(dice?.weights?.[10], 3);
  assert.match(game.rules.scenery('night', game.position).picture, />×3</);
  assert.deepEqual(game.rules.offers.map(({ pick }) => pick), ['steps', 'token', 'rival', 'rival', 'nothing']);
  assert.equal(game.printer('de').offer('swap'), 'mit einem Gegner tauschen');
  assert.throws(() => game.printer('de').offer('swop'), coded('bad-argument', /did you mean "swap"/));
  assert.deepEqual(kinds(game.move('red@decline')), ['chose', 'turn-began']);
});

test('a list of rolls may have one die where the position has one', () => {
  const game = homeward.newGame('parques players=2 tokens=1', { position: 'red=66 blue=- turn=red', rolls: [2, 3] });
  assert.equal(game.view().dice?.n, 1);
  assert.deepEqual(game.roll()[0].faces, [2]);
  game.move(game.moves[0]);
  assert.throws(() => game.roll(), coded('no-dice'));
});
