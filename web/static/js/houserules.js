// A control for each option, made from the option's own description.

import { html, select } from './dom.js';
import { say } from './messages.js';

// These are not folded away.
export const IN_PLAIN_SIGHT = ['takeoff', 'enter', 'third', 'tokens'];

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, i) => String(min + i));

const labelOf = (setting, value) => setting.labels?.[value] ?? value;

function listControl({ setting, value, id, title, onchange }) {
  // A list may be given by a word such as "even".
  const items = (setting.words?.[value] ?? value).split(',');
  const toggle = (item, on) => {
    const text = setting.values.filter((other) => (other === item ? on : items.includes(other))).join(',');
    onchange(Object.keys(setting.words ?? {}).find((word) => setting.words[word] === text) ?? text);
  };
  return html('div', { class: 'chips', role: 'group', 'aria-label': title },
    setting.values.map((item) => html('label', {},
      html('input', { type: 'checkbox', id: `${id}-${item}`, checked: items.includes(item), onchange: (event) => toggle(item, event.target.checked) }),
      html('span', {}, labelOf(setting, item)))));
}

const menu = ({ setting, value, id, title, onchange }, values) =>
  select({ id, label: title, value, onchange, options: values.map((item) => ({ value: item, label: labelOf(setting, item) })) });

const CONTROLS = {
  list: listControl,
  choice: (field) => menu(field, field.setting.values),
  number: (field) => menu(field, [...Object.keys(field.setting.words ?? {}), ...range(field.setting.min ?? 0, field.setting.max)]),
  switch: ({ value, id, title, onchange }) => html('input', {
    type: 'checkbox', role: 'switch', id, 'aria-label': title, checked: value === 'on',
    onchange: (event) => onchange(event.target.checked ? 'on' : 'off'),
  }),
};

/** Returns the row for a setting, with the faults that it has a part in and the remarks that are about it. */
export function houseRule(setting, value, { faults, remarks }, onchange) {
  const { key, title } = setting;
  const meant = setting.kind === 'choice' && setting.valueHelp?.[value];
  return html('div', { class: value === setting.default ? 'rule' : 'rule changed' },
    html('div', {}, html('b', { 'data-changed': say('page.setup.changed') }, title), html('p', {}, setting.help), meant && html('p', { class: 'meaning' }, meant)),
    CONTROLS[setting.kind]({ setting, value, id: `rule-${key}`, title, onchange }),
    faults.filter(({ keys }) => keys?.includes(key)).map(({ text }) => html('p', { class: 'fault' }, text)),
    remarks.filter(({ keys }) => keys?.[0] === key).map(({ text }) => html('p', { class: 'remark' }, text)));
}
