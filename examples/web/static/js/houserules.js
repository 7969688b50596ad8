// A control for each option, made from the option's own description.

import { html, select } from './dom.js';
import { heading, label, sentence } from './words.js';

// The list of players stands for these.
export const SEATING = ['players', 'seats'];
// These are not folded away.
export const IN_PLAIN_SIGHT = ['takeoff', 'enter', 'third', 'tokens'];

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, i) => String(min + i));

/** Returns the items of a list, which may be given by a word such as "even". */
export const itemsOf = (setting, value) => (setting.words?.[value] ?? value).split(',').filter(Boolean);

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

/** Returns the row for a setting, given every option's value and the faults among them. */
export function houseRule(setting, values, faults, onchange) {
  const { key } = setting;
  const title = heading(key, values);
  return html('div', { class: values[key] === setting.default ? 'rule' : 'rule changed' },
    html('div', {}, html('b', {}, title), html('p', {}, setting.help)),
    CONTROLS[setting.kind]({ setting, value: values[key], id: `rule-${key}`, title, onchange }),
    faults.filter(({ keys }) => keys?.includes(key)).map(({ text }) => html('p', { class: 'fault' }, sentence(text))));
}
