// The log: an entry for each roll, with all that came of it, newest first.

import { die } from './dice.js';
import { $, html } from './dom.js';
import { list, tell } from './words.js';

const KEPT_ENTRIES = 200;

export function write(event, cast) {
  const log = $('#log');
  if (event.kind === 'rolled') {
    log.prepend(html('li', { 'data-colour': event.seat },
      html('span', {}, event.faces.map(die)),
      html('p', {}, html('b', {}, cast.name(event.seat)), ` rolls ${list(event.faces)}.`)));
    if (log.children.length > KEPT_ENTRIES) log.lastChild.remove();
  } else {
    log.querySelector('p')?.append(` ${tell(event, cast)}`);
  }
}

export function rewrite(events, cast) {
  $('#log').replaceChildren();
  for (const event of events) write(event, cast);
}
