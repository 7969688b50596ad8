// A control for each option, made from the option's own description.

import { html, select } from './dom.js';
import { itemsOf, label, sentence } from './words.js';

// The list of players stands for these.
export const SEATING = ['players', 'seats'];
// These are not folded away.
export const IN_PLAIN_SIGHT = ['takeoff', 'enter', 'third', 'tokens'];

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, i) => String(min + i));

function listControl({ setting, value, id, title, onchange }) {
  const items = itemsOf(setting, value);
  const toggle = (item, on) => {
    const text = setting.values.filter((other) => (other === item ? on : items.includes(other))).join(',');
    onchange(Object.keys(setting.words ?? {}).find((word) => setting.words[word] === text) ?? text);
  };
  return html('div', { class: 'chips', role: 'group', 'aria-label': title },
    setting.values.map((item) => html('label', {},
      html('input', { type: 'checkbox', id: `${id}-${item}`, checked: items.includes(item), onchange: (event) => toggle(item, event.target.checked) }),
      html('span', {}, label(item)))));
}

const menu = ({ value, id, title, onchange }, values) =>
  select({ id, label: title, value, onchange, options: values.map((item) => ({ value: item, label: label(item) })) });

const CONTROLS = {
  list: listControl,
  choice: (field) => menu(field, field.setting.values),
  number: (field) => menu(field, range(field.setting.min ?? 0, field.setting.max)),
  switch: ({ value, id, title, onchange }) => html('input', {
    type: 'checkbox', role: 'switch', id, 'aria-label': title, checked: value === 'on',
    onchange: (event) => onchange(event.target.checked ? 'on' : 'off'),
  }),
};

/** Returns a fault with each key=value in its text put as the screen shows it. */
export function reword({ keys, text }, settings) {
  const shown = (whole, key, value) => {
    const setting = settings.find((other) => other.key === key);
    return setting ? `“${setting.title}: ${value.replaceAll('-', ' ').replaceAll(',', ', ')}”` : whole;
  };
  return { keys, text: sentence(text.replace(/([\w-]+)=([\w-]+(?:,[\w-]+)*)/g, shown)) };
}

/** Returns the row for a setting, with those of the faults that it has a part in. */
export function houseRule(setting, value, faults, onchange) {
  const { key, title } = setting;
  const meant = setting.kind === 'choice' && setting.valueHelp?.[value];
  return html('div', { class: value === setting.default ? 'rule' : 'rule changed' },
    html('div', {}, html('b', {}, title), html('p', {}, setting.help), meant && html('p', { class: 'meaning' }, `${label(value)}: ${meant}`)),
    CONTROLS[setting.kind]({ setting, value, id: `rule-${key}`, title, onchange }),
    faults.filter(({ keys }) => keys?.includes(key)).map(({ text }) => html('p', { class: 'fault' }, text)));
}
