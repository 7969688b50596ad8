// Builds elements. Strings always become text, never markup.

export const $ = (selector) => document.querySelector(selector);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name.startsWith('--')) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** Returns the element for a picture from package svg. */
export function picture(source) {
  const image = document.adoptNode(new DOMParser().parseFromString(source, 'image/svg+xml').documentElement);
  // The style sheets size it.
  image.removeAttribute('width');
  image.removeAttribute('height');
  return image;
}

/** Returns a symbol of index.html. */
export const icon = (name) => svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `#i-${name}` }));

/** Replaces an element's children, and keeps the focus on the control with the same id. */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren();
  fill(element, {}, children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Returns a row of radio buttons, one for each { value, label }. */
export function radios({ name, label, style = 'segments', options, value, onchange }) {
  return html('div', { class: style, role: 'radiogroup', 'aria-label': label },
    options.map((option) => html('label', {},
      html('input', {
        type: 'radio', name, id: `${name}-${option.value}`, value: option.value,
        checked: option.value === value, onchange: () => onchange(option.value),
      }),
      html('span', {}, option.label))));
}

/** Returns a drop-down list of { value, label }. */
export function select({ id, label, options, value, onchange }) {
  return html('select', { id, 'aria-label': label, onchange: (event) => onchange(event.target.value) },
    options.map((option) => html('option', { value: option.value, selected: option.value === value }, option.label)));
}
