// @ts-check

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Game, Homeward, HomewardError, Host, load, Printer, Rules } from 'homeward';
import { coded, errorOf, untyped } from './common.js';

const homeward = await load();
const DUEL = 'ludo/classic players=2';

function inMidTurn() {
  const game = homeward.newGame(DUEL, { seed: 1, names: { red: 'Ann' } });
  game.roll(6);
  return game;
}

test('a bad call names its cause, and changes nothing', () => {
  const game = inMidTurn();
  const [h, g, before, games] = [untyped(homeward), untyped(game), game.save(), homeward.liveGames];
  const loop = untyped({});
  loop.tags = loop;
  /** @type {Record<string, [() => unknown, RegExp][]>} */
  const calls = {
    'bad-argument': [
      [() => h.newGame(), /^rules: it is missing/],
      [() => h.newGame(7), /^rules: it must be a string, not a number/],
      [() => h.newGame(DUEL, 7), /^options: it must be an object/],
      [() => h.newGame(DUEL, { sead: 1 }), /unknown key "sead".*did you mean "seed"/],
      [() => h.newGame(DUEL, { Seed: 1 }), /unknown key "Seed"/],
      [() => h.newGame(DUEL, { seed: -1 }), /^options.seed: "-1" is not a whole number/],
      [() => h.newGame(DUEL, { seed: 1.5 }), /not a whole number/],
      [() => h.newGame(DUEL, { seed: 2n ** 64n }), /not a whole number/],
      [() => h.newGame(DUEL, { seed: 2 ** 60 }), /give a BigInt/],
      [() => h.newGame(DUEL, { seed: NaN }), /^seed: it cannot be NaN/],
      [() => h.newGame(DUEL, { seed: null }), /cannot be null/],
      [() => h.newGame(DUEL, { seed: 1, rolls: [] }), /only one of/],
      [() => h.newGame(DUEL, { rolls: [6, 7] }), /^options.rolls\[1\]: .* cannot show 7/],
      [() => h.newGame(DUEL, { names: new Map([['red', 'Ann']]) }), /^names: it cannot be a Map/],
      [() => h.newGame(DUEL, { names: { rde: 'Ann' } }), /unknown seat "rde"/],
      [() => h.newGame(DUEL, { names: { green: 'Ann' } }), /green is not in play/],
      [() => h.newGame(DUEL, { names: { red: '\ud800' } }), /half a character/],
      [() => h.newGame(DUEL, loop), /circular/],
      [() => h.loadGame('x'.repeat(1e8)), /more than \d+ characters/],
      [() => h.loadGame(before, { position: 'red=1' }), /unknown key "position"/],
      [() => h.rules(DUEL, { tokens: 2 }), /not in both/],
      [() => h.printer({ language: 'tlh' }), /unknown language "tlh"/],
      [() => h.printer().preset(), /without rules/],
      [() => g.printer().event({}), /not an event/],
      [() => g.printer().explain('tokns'), /did you mean "tokens"/],
      [() => g.move(), /^move: it is missing/],
      [() => g.move(0), /^move: it must be a string/],
      [() => g.undo(2), /undo takes at most 0, not 1/],
      [() => g.find('red', 0), /^counts: it is missing/],
      [() => g.find('red', '0', 6), /^token: it must be a whole number, not a string/],
      [() => g.resign(), /^seat: it is missing/],
      [() => g.do({ number: 2, kind: 'resign' }), /^request.seat: it is missing/],
      [() => g.set({ names: { red: 'Bo' }, tags: { 'No Good': 'x' } }), /the tag "No Good"/],
      [() => g.set({ seed: 2 }), /unknown key "seed"/],
      [() => g.save('xml'), /unknown form "xml"/],
      [() => g.hint({ depth: 99 }), /depth/],
      [() => g.draw({ theme: 'nihgt' }), /did you mean "night"/],
      [() => g.draw({ route: 'green' }), /green is not in play/],
      [() => new Host('localhost:8080'), /not an http or https address/],
      [() => h.connect('http://127.0.0.1', { store: 1 }), /unknown key "store"/],
      [() => new (untyped(Game))('ludo'), /homeward.newGame/],
    ],
    'bad-rules': [[() => h.newGame('chess'), /unknown game "chess"/], [() => h.newGame('ludo tokens=99'), /tokens/]],
    'bad-position': [[() => h.newGame(DUEL, { position: 'red=999' }), /999/], [() => h.newGame(DUEL, { position: '' }), /position/]],
    'bad-record': [[() => h.loadGame('hello'), /line 1/]],
    'bad-bot': [[() => g.choose('hrad'), /did you mean "hard"/], [() => g.set({ bots: { blue: 'hrad' } }), /hrad/]],
    'bad-catalogue': [[() => h.addCatalogue({ langauge: 'fr' }), /langauge/]],
    'must-move': [[() => g.roll(), /played first/]],
    'no-count': [[() => g.move('red1:yard-0/5'), /count/], [() => g.draw({ trails: ['red1:yard-0/5'] }), /count/]],
  };
  for (const [code, cases] of Object.entries(calls)) {
    for (const [call, message] of cases) assert.throws(call, coded(code, message), String(call));
  }
  assert.equal(game.save(), before);
  assert.ok(homeward.liveGames <= games);
  assert.deepEqual(errorOf(() => h.newGame(DUEL, { seed: 'x' })).args, { name: 'options.seed' });
});

test('no value in any place of any method gets past the checks', () => {
  const junk = [null, NaN, -1, 2 ** 70, 1n, '', 'x', true, [], [null], [[]], {}, { x: {} }, Symbol('x'), () => 1, new Date(), new Uint8Array(1)];
  /** @type {[{ prototype: object }, () => object][]} */
  const subjects = [[Homeward, () => homeward], [Game, inMidTurn], [Rules, () => homeward.rules(DUEL)], [Printer, () => inMidTurn().printer()]];
  let refused = 0;
  for (const [type, make] of subjects) {
    for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(type.prototype))) {
      if (typeof method !== 'function' || name === 'constructor') continue;
      const subject = make();
      for (const args of junk.flatMap((value) => [[value], [DUEL, value], ['red', 0, value]])) {
        try {
          method.apply(subject, args);
        } catch (error) {
          assert.ok(error instanceof HomewardError && error.code && !['panic', 'no-engine'].includes(error.code), `${name}(${args.map(String)}): ${error}`);
          refused++;
        }
      }
    }
  }
  assert.ok(refused > 1000);
});
