// @ts-check

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { load } from 'homeward';
import { coded } from './common.js';

const homeward = await load();

/** Red can capture with its first token, or not. */
function choice() {
  const game = homeward.newGame('ludo/classic players=2 tokens=2', { position: 'red=15,3 blue=44,- turn=red' });
  game.roll(3);
  return { game, capture: game.moves.find((move) => game.preview(move).some(({ kind }) => kind === 'captured')) };
}

test('bots and hints find a capture, and change nothing', () => {
  const { game, capture } = choice();
  const before = game.save();
  assert.equal(game.moves.length, 2);
  assert.deepEqual([game.choose('medium'), game.choose(' Hard '), game.hint({ depth: 2 })], [capture, capture, capture]);
  const [best, worse] = game.rank();
  assert.deepEqual([best.loss, worse.loss > 0], [0, true]);
  const { red = 0, blue = 0, ...others } = game.chances();
  assert.ok(Math.abs(red + blue - 1) < 1e-6 && red > 0.5);
  assert.deepEqual(others, {});
  assert.equal(game.save(), before);
});

test('a time limit stops a search that would not end', () => {
  const { game } = choice();
  assert.ok(game.moves.includes(game.choose('mcts playouts=1000000', { timeLimit: 20 })));
  assert.throws(() => game.rank({ depth: 8, timeLimit: 1 }), coded('time-limit'));
});

test('a review marks the move that was worse', () => {
  const { game, capture } = choice();
  const [before, [, worse]] = [game.position, game.rank()];
  game.move(worse.move);
  const { seats, slips: [slip, ...more] } = game.review();
  assert.deepEqual([slip.before, slip.played.move, slip.best.move, slip.roll, more], [before, worse.move, capture, 1, []]);
  assert.deepEqual(seats.map(({ errors, chances }) => [errors, chances.length]), [[1, 2], [0, 2]]);
});

test('step plays all that needs no person, and undoChoice takes it back', () => {
  const game = homeward.newGame('ludo/classic players=2 tokens=1', { position: 'red=1 blue=1 turn=red', rolls: [2, 3], bots: { blue: 'medium' }, onlyMove: true });
  assert.throws(() => game.step(), coded('waiting'));
  assert.equal(game.canUndoChoice, false);
  game.roll();
  const actors = [];
  while (!game.waiting) actors.push(game.step().by);
  assert.deepEqual(actors, ['host', 'bot', 'bot']);
  game.undoChoice();
  assert.equal(game.position, 'red=1 blue=1 turn=red');
  game.redoChoice();
  assert.equal(game.position, 'red=3 blue=4 turn=red');
  game.set({ autoRoll: true });
  assert.equal(game.waiting, false);
});

test('a seed repeats the bots, and another does not', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const game = homeward.newGame('ludo/points players=2', { seed });
    return Array.from({ length: 20 }, () => {
      game.roll(2);
      const move = game.choose('random');
      game.move(move);
      return move;
    });
  });
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});
