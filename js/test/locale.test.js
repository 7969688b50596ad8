// @ts-check

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { load } from 'homeward';
import { errorOf } from './common.js';

const homeward = await load();

test("events have the players' names and the game's words", () => {
  const game = homeward.newGame('aeroplane players=2', { names: { red: 'Ann' } });
  game.roll(6);
  const events = game.move(game.moves[0]);
  assert.match(game.printer().event(events[0]), /^Ann’s plane 1 /);
  assert.match(game.printer('de-AT').events(events)[0], /Flugzeug.*Ann|Ann.*Flugzeug/);
  const chinese = game.printer('zh');
  assert.match(chinese.sentence(chinese.event(events[0])), /飞机.*。$/);
});

test('an error is worded from its code and arguments, whole or by its faults', () => {
  const game = homeward.newGame('ludo/classic players=2 enter=5,6', { position: 'red=1,-,-,- blue=-,-,-,- turn=red' });
  game.roll(2);
  const spanish = game.printer('es');
  assert.match(spanish.error(errorOf(() => game.find('red', 1, 2))), /5 o 6/);

  const error = errorOf(() => homeward.rules('ludo', { dice: 9, tokns: 1 }));
  const lines = error.faults.map((fault) => spanish.error(fault));
  assert.equal(spanish.error(error), lines.join('\n'));
  assert.equal(spanish.error(JSON.parse(JSON.stringify(error))), lines.join('\n'));
  assert.ok(lines.every((line) => !error.message.includes(line)));

  const damaged = errorOf(() => homeward.loadGame(game.save().replace('ludo/classic', 'chess')));
  assert.deepEqual([damaged.code, damaged.args.line], ['bad-record', '2']);
  assert.doesNotMatch(spanish.error(damaged), /unknown/);
});

test('settings, explanations and remarks', () => {
  const rules = homeward.rules('ludo/classic again=off third=furthest');
  const [english, german] = ['en', 'de'].map((language) => {
    const printer = homeward.printer({ language, rules });
    const setting = printer.preset().settings.find(({ key }) => key === 'third');
    return [setting?.title, setting?.labels.furthest, printer.explain('tokens'), printer.remark(rules.remarks()[0]), printer.fact('rounds'), printer.seat('red')];
  });
  english.forEach((text, i) => assert.ok(text && german[i] && text !== german[i], `${text}`));
});

test('a catalogue adds a language to one engine, and what it lacks is English', async () => {
  const own = await load();
  own.addCatalogue({ language: 'fr', name: 'Français', messages: { 'seat.red': 'Rouge', 'app.hello': 'Bonjour, {seat:seat}' } });
  const printer = own.printer({ language: own.matchLanguage(['xx', 'fr-CA']) });
  assert.deepEqual([printer.text('app.hello', { seat: 'red' }), printer.seat('blue')], ['Bonjour, Rouge', 'Blue']);
  assert.deepEqual(Object.keys(printer.messages('app.')), ['app.hello']);
  assert.ok(own.checkLanguage('fr').some((line) => line.includes('seat.blue')));
  assert.deepEqual(own.checkLanguage('de'), []);
  assert.equal(homeward.matchLanguage('fr'), 'en');
});
