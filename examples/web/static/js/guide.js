// The rules in force: scenes that the engine has played out, then every option.

import { tokenWord } from './cast.js';
import { $, html, picture, refill } from './dom.js';
import { SEATING } from './houserules.js';
import { presetNamed, settings } from './settings.js';
import { itemsOf, label, narrate, plural } from './words.js';

const SCENES = {
  route: ['The way home', 'Out of the yard, round the board, then up the column of your own colour.'],
  enter: ['Starting', ''],
  capture: ['Landing on a rival', 'A captured token starts again.'],
  safe: ['A rival on a safe cell', ''],
  jump: ['Jumping', 'The cell ahead is of your colour.'],
  flight: ['Flying', 'Your colour’s flight is ahead.'],
  pass: ['Passing a pair', 'Two rivals stand in the way.'],
  stack: ['Landing on a pair', 'Two rivals share a cell.'],
  overshoot: ['Too high a roll', 'The end is only a few steps away.'],
};

/** Returns a picture, widened to a square, over a caption. */
export function figure(source, title, text) {
  const image = picture(source);
  const [x, y, width, height] = image.getAttribute('viewBox').split(' ').map(Number);
  const side = Math.max(width, height);
  image.setAttribute('viewBox', [x - (side - width) / 2, y - (side - height) / 2, side, side].join(' '));
  image.querySelector('svg')?.setAttribute('overflow', 'visible'); // a close-up's own frame
  return html('figure', {}, image, html('figcaption', {}, html('b', {}, title), text));
}

function scene({ name, picture: source, count, events, refusal }, cast) {
  const [title, situation] = SCENES[name];
  if (!count) return figure(source, title, situation);
  const outcome = refusal ? `can’t move: ${refusal}` : narrate(events, cast);
  return figure(source, title, `${situation} With a ${count}, your ${cast.token} ${outcome}.`);
}

function inForce(setting, values) {
  const value = values[setting.key];
  const items = setting.kind === 'list' ? itemsOf(setting, value) : [];
  return html('li', {},
    html('div', {}, html('b', {}, setting.title), html('span', {}, label(items.join(', ') || value))),
    html('p', {}, setting.valueHelp?.[value] ?? setting.help));
}

export async function showGuide(engine, rules) {
  const guide = await engine.call('guide', { rules, theme: settings.theme });
  const preset = presetNamed(guide.preset);
  const cast = { token: tokenWord(preset.name) };
  const { values } = guide;
  const options = preset.settings.filter(({ key }) => !SEATING.includes(key));
  const off = options.filter(({ key }) => values[key] === 'off');
  $('#guide-title').textContent = `Rules of ${preset.title}`;
  refill($('#guide-body'),
    html('p', { class: 'lead' },
      `Take turns to roll ${guide.dice > 1 ? 'the dice' : 'the die'} and move. Be the first to bring ${plural(Number(values.tokens), cast.token)} home.`),
    html('div', { class: 'scenes' }, guide.scenes.map((item) => scene(item, cast))),
    html('h3', {}, 'In force'),
    html('ul', { class: 'in-force' }, options.filter((setting) => !off.includes(setting)).map((setting) => inForce(setting, values))),
    off.length > 0 && html('p', { class: 'small' }, `Off: ${off.map(({ title }) => title.toLowerCase()).join(', ')}.`),
    html('p', { class: 'small' }, 'As a rule text: ', html('code', {}, rules)));
  $('#guide').showModal();
  $('#guide-body').scrollTop = 0;
}
