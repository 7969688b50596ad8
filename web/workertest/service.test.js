// @ts-check
// Runs the page's worker in Node.js. See .ci/npm.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';

import { load } from 'homeward';
import { Service } from '../static/js/worker/service.js';

/** @import { Session } from '../static/js/worker/session.js' */
/** @typedef {ReturnType<Session['look']>} Update */

const homeward = await load();
const ALL_SEATS = homeward.seats().map(({ name }) => name);
const RED_AGAINST_BLUE = { red: { level: 'person' }, blue: { level: 'medium' } };

function newWorker() {
  const service = new Service(homeward);
  /** @type {(method: string, request?: object) => any} */
  const call = (method, request = {}) => {
    const { result, error } = structuredClone(service.answer(method, request));
    assert.equal(error, undefined, method);
    return result;
  };
  return { service, call };
}

test('undo skips what no person chose', () => {
  const { call } = newWorker();
  const record = homeward.newGame('ludo/classic players=2 tokens=1', { position: 'red=1 blue=1 turn=red', rolls: [2, 3] }).save();
  const start = call('begin', { record, players: RED_AGAINST_BLUE }).view;
  let rolled = call('roll').view;
  while (!rolled.waiting) rolled = call('step').view;
  assert.equal(rolled.position, 'red=3 blue=4 turn=red');
  const { position, undoable, redoable } = call('undo').view;
  assert.deepEqual([position, undoable, redoable], [start.position, false, true]);
  assert.equal(call('redo').view.position, rolled.position);
});

test('play goes on when a record has no more rolls', () => {
  for (const dice of ['script 1', `pledge ${'1'.repeat(64)}`]) {
    const { call } = newWorker();
    const record = homeward.newGame('ludo/classic players=2 enter=6', { dice }).save();
    call('begin', { record, players: RED_AGAINST_BLUE });
    /** @type {Update['view']} */
    let view = call('roll').view;
    while (view.rolls < 2) view = call(view.waiting ? 'roll' : 'step').view;
    assert.equal(view.rolls, 2);
  }
});

test('a record seats the same players', () => {
  const { call } = newWorker();
  const { record } = call('begin', {
    rules: 'aeroplane',
    players: {
      red: { name: ' Player\u202e 1\n', level: 'person' },
      yellow: { name: 'Yellow (easy)', level: 'person', plane: 'ufo' },
      blue: { level: 'hard' },
      green: { name: 'é'.repeat(200), level: 'medium' },
    },
  });
  assert.deepEqual(call('players', { record }), {
    red: { name: 'Player 1', level: 'person' },
    yellow: { name: 'Yellow (easy)', level: 'person', plane: 'ufo' },
    blue: { name: '', level: 'hard' },
    green: { name: 'é'.repeat(100), level: 'medium' },
  });
  assert.equal(call('players', { record: record.replace('"medium"', '"mine"').replace(/\bmedium\b/, 'mine') }).green.level, 'hard');
});

test('a record of version 1 has levels in its names', async () => {
  const record = await readFile(new URL('testdata/record-v1.txt', import.meta.url), 'utf8');
  assert.deepEqual(newWorker().call('players', { record }), {
    red: { name: 'Player 1', level: 'person' },
    yellow: { name: '', level: 'medium' },
    blue: { name: 'Ace', level: 'hard' },
    green: { name: '', level: 'person' },
  });
});

test('a refusal changes nothing', () => {
  const { service, call } = newWorker();
  assert.equal(service.answer('roll', {}).error?.text, 'no game has begun');
  const before = call('begin', { rules: 'ludo players=2', players: RED_AGAINST_BLUE });
  for (const [method, request] of Object.entries({
    begin: { record: 'homeward record 1' }, move: { move: 'red1:1-7/6' }, step: {}, hint: {}, review: {}, guide: { rules: 'chess' }, undo: {}, redo: {}, dance: {},
  })) {
    assert.ok(service.answer(method, request).error?.text, method);
    assert.deepEqual(call('look'), before, method);
  }
});

test('compose', () => {
  const { call } = newWorker();
  /** @type {(options: object, seats?: string[]) => any} */
  const compose = (options, seats = ALL_SEATS) => call('compose', { preset: 'ludo', options, seats });
  assert.equal(homeward.rules(compose({}).rules).text, 'ludo', 'seats that the board lacks are left out');
  assert.equal(compose({}, ['red', 'purple']).faults[0].code, 'too-few-colours');

  const crowded = compose({ arms: '6', tokens: '6' });
  assert.deepEqual(crowded.offered, ALL_SEATS);
  assert.equal(crowded.faults.length, 1);
  assert.ok(crowded.faults[0].keys.includes('tokens'));
  assert.equal(homeward.rules(compose({ arms: '6', tokens: '6' }, ALL_SEATS.slice(4)).rules).text, 'ludo seats=purple,orange tokens=6 arms=6');

  const parked = compose({ arms: '6', board: '40' });
  assert.ok(parked.faults.length > 0);
  assert.deepEqual(parked.offered, ALL_SEATS, 'the seats follow the arms, though the options do not fit');
  assert.equal(compose({ dice: '9', room: '0' }).faults.length, 2);
});

test('all that the library words comes in the chosen language', () => {
  const { service, call } = newWorker();
  call('language', { language: 'zh' });
  /** @param {string} text */
  const isChinese = (text) => assert.match(text.replace('Ann', ''), /^[^a-z]*\p{Script=Han}[^a-z]*$/u);

  const { presets, seats, languages } = call('catalogue');
  const aeroplane = presets.find((/** @type {{ name: string }} */ { name }) => name === 'aeroplane');
  [aeroplane.title, aeroplane.words['word.token'], aeroplane.groups[0][0].help, seats[0].title].forEach(isChinese);
  assert.ok(languages.some((/** @type {{ name: string }} */ { name }) => name === 'Deutsch'));
  isChinese(call('compose', { preset: 'aeroplane', options: { takeoff: '' }, seats: ALL_SEATS }).faults[0].text);

  const players = { red: { name: 'Ann', level: 'person' }, blue: { level: 'easy' } };
  const { sections } = call('guide', { rules: 'ludo/maedn players=2', players });
  [sections[1].title, sections[0].sentences[0], sections.at(-1).scenes.at(-1).refusal.text].forEach(isChinese);

  call('begin', { record: homeward.newGame('aeroplane players=2', { rolls: [1] }).save(), players });
  isChinese(service.answer('hint', {}).error?.text ?? '');
  /** @type {Update} */
  const { events, view } = call('roll');
  assert.match(events[0].text, /Ann/);
  [events[0].text, events[1].reason?.text ?? '', view.refusals[0].text].forEach(isChinese);
});

test('a catalogue from the page adds a language', () => {
  const { call } = newWorker();
  call('language', { language: 'fr', catalogue: { language: 'fr', name: 'Français', messages: { 'seat.red': 'Rouge' } } });
  assert.deepEqual(call('catalogue').seats.slice(0, 2).map((/** @type {{ title: string }} */ { title }) => title), ['Rouge', 'Yellow']);
});

test('a review shows the worst moves of people', () => {
  const game = homeward.newGame('ludo/classic players=2', { seed: 1, bots: { red: 'random', blue: 'random' } });
  while (!game.over) game.step();
  /** @type {{ slips: { seat: string, loss: number, best: { picture: string } }[] }} */
  const { slips } = newWorker().call('review', { record: game.save(), players: RED_AGAINST_BLUE });
  assert.deepEqual(slips.map(({ seat }) => seat), Array(5).fill('red'));
  assert.equal(slips[0].loss, Math.max(...game.review().slips.filter(({ seat }) => seat === 'red').map(({ loss }) => loss)));
  assert.match(slips[0].best.picture, /^<svg/);
});
