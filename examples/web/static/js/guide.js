// The rules in force: scenes that the engine has played out, then every option.

import { tokenWord } from './cast.js';
import { $, html, picture, refill } from './dom.js';
import { itemsOf, SEATING } from './houserules.js';
import { presetNamed, settings } from './settings.js';
import { capital, heading, label, plural, sentence, tell } from './words.js';

const SCENES = {
  route: ['The way home', 'Round the board, then up the column of your own colour.'],
  enter: ['Starting'],
  capture: ['Landing on a rival'],
  safe: ['Safe cells', 'A rival stands on a safe cell.'],
  jump: ['Jumping', 'Ahead is a cell of its own colour.'],
  flight: ['Flying', 'Ahead is the start of its flight.'],
  pass: ['Passing a pair', 'Two rivals stand in the way.'],
  stack: ['Landing on a pair'],
  overshoot: ['Too high a roll', 'The end is nearer than the roll.'],
};

export function figure(source, title, text) {
  return html('figure', {}, picture(source), html('figcaption', {}, html('b', {}, title), text));
}

function scene({ name, picture: source, count, events = [], refusal }, seat, cast) {
  const [title, setting] = SCENES[name];
  const story = refusal ? [sentence(`a ${count} can’t be played: ${refusal}`)] : events.map((event) => tell(event, cast));
  return figure(source, title, [setting, count && !refusal && `${cast.name(seat)} plays a ${count}.`, ...story].filter(Boolean).join(' '));
}

function inForce(setting, values) {
  const value = values[setting.key];
  const items = setting.kind === 'list' ? itemsOf(setting, value) : [];
  return html('li', {},
    html('div', {}, html('b', {}, heading(setting.key, values)), html('span', {}, label(items.join(', ') || value))),
    html('p', {}, setting.help));
}

export async function showGuide(engine, rules) {
  const guide = await engine.call('guide', { rules, theme: settings.theme });
  const preset = presetNamed(guide.preset);
  const cast = { token: tokenWord(preset.name), name: capital };
  const { values } = guide;
  const options = preset.settings.filter(({ key }) => !SEATING.includes(key));
  const off = options.filter(({ key }) => values[key] === 'off');
  $('#guide-title').textContent = `Rules of ${preset.title}`;
  refill($('#guide-body'),
    html('p', { class: 'lead' },
      `Take turns to roll ${guide.dice > 1 ? 'the dice' : 'the die'} and move. Be the first to bring ${plural(Number(values.tokens), cast.token)} home.`),
    html('div', { class: 'scenes' }, guide.scenes.map((item) => scene(item, guide.seat, cast))),
    html('h3', {}, 'In force'),
    html('ul', { class: 'in-force' }, options.filter((setting) => !off.includes(setting)).map((setting) => inForce(setting, values))),
    off.length > 0 && html('p', { class: 'small' }, `Off: ${off.map(({ key }) => heading(key, values).toLowerCase()).join(', ')}.`),
    html('p', { class: 'small' }, 'As a rule text: ', html('code', {}, rules)));
  $('#guide').showModal();
  $('#guide-body').scrollTop = 0;
}
