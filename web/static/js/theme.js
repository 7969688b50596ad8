// Dresses the page to match the board.

import { $, picture, radios } from './dom.js';
import { say } from './messages.js';
import { catalogue, change, settings } from './settings.js';

export function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  const { colours } = catalogue.themes.find(({ name }) => name === settings.theme);
  for (const [seat, colour] of Object.entries(colours)) root.style.setProperty(`--${seat}`, colour);
  $('meta[name="theme-color"]').content = getComputedStyle(root).getPropertyValue('--table-far');
}

/** Returns a tile for each theme. A choice is reported by the event "theme" on the document. */
export function themeTiles(name) {
  return radios({
    name,
    label: say('page.board'),
    style: 'tiles themes',
    value: settings.theme,
    options: catalogue.themes.map((theme) => ({ value: theme.name, label: [thumbnail(theme.picture), say(`page.theme.${theme.name}`)] })),
    onchange(theme) {
      change(['theme'], theme);
      applyTheme();
      document.dispatchEvent(new Event('theme'));
    },
  });
}

/** Returns a picture that only decorates the words beside it. */
export function thumbnail(source) {
  const element = picture(source);
  element.setAttribute('aria-hidden', 'true');
  for (const words of element.querySelectorAll('title, desc')) words.remove();
  return element;
}
