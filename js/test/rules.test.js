// @ts-check

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { load } from 'homeward';
import { errorOf } from './common.js';

const homeward = await load();

test('options as an object are those of a text', () => {
  const rules = homeward.rules('aeroplane', { players: 4, teams: true, takeoff: [5, 6] });
  assert.equal(rules.text, homeward.rules(' Aeroplane TEAMS = on, takeoff=5,6\r\n').text);
  assert.deepEqual([rules.values().takeoff, rules.partners.red, rules.tokensEach], ['5,6', 'blue', 4]);
  assert.equal(homeward.newGame(rules).rules.fullText, rules.fullText);
});

test('each faulty option has its code, keys and arguments', () => {
  const { code, faults } = errorOf(() => homeward.rules('ludo', { tokns: 2, dice: 9 }));
  assert.equal(code, 'bad-rules');
  assert.deepEqual(faults.map(({ keys }) => keys), [['dice'], ['tokns']]);
  assert.deepEqual([faults[1].code, faults[1].args?.near], ['unknown-option', 'tokens']);
});

test('a remark on a mix', () => {
  assert.deepEqual(homeward.rules('ludo').remarks(), []);
  assert.deepEqual(homeward.rules('ludo/classic', { again: 'off', third: 'furthest' }).remarks().map(({ code, keys }) => [code, keys[0]]), [['no-effect', 'third']]);
});

test('every preset has settings, a board, a guide and tokens on their points', () => {
  const presets = homeward.variants().flatMap((variant) => variant.presets);
  assert.ok(presets.some(({ name }) => name === 'yut'));
  for (const { name, settings, groups } of presets) {
    assert.deepEqual(groups.flat().sort(), settings.map(({ key }) => key).sort());
    const rules = homeward.rules(name);
    const [{ plan, cells, routes }, scenery] = [rules.board(), rules.scenery()];
    assert.equal(plan.points.length, cells.length);
    assert.deepEqual(scenery.routes.red?.[1], plan.points[routes.red?.[1] ?? -1]);
    assert.equal(rules.tokens(rules.start).length, rules.seats.length * rules.tokensEach);
    const { position = '', tokens } = rules.guide().scenes?.[0] ?? {};
    assert.deepEqual(rules.tokens(position), tokens);
  }
});

test('each option of a picture changes it, and a name stays text', () => {
  const game = homeward.newGame('ludo/classic players=2', { position: 'red=1,9,-,- blue=-,-,-,- turn=red' });
  game.roll(3);
  const { moves } = game;
  const pictures = [
    game.rules.draw(), game.draw(), game.draw({ theme: 'night' }), game.draw({ trails: moves }), game.draw({ trails: moves, closeup: true }),
    game.draw({ choices: moves }), game.draw({ route: 'blue' }), game.draw({ title: 'Now' }), game.draw({ names: { red: '<b>' } }),
  ];
  assert.equal(new Set(pictures).size, pictures.length);
  assert.doesNotMatch(pictures.join(), /<b>/);
  assert.ok(pictures[2].includes(homeward.themes().find(({ name }) => name === 'night')?.colours.red ?? '?'));
  game.move(moves[0]);
  assert.notEqual(game.draw({ trails: game.history(1) }), game.draw());
});
