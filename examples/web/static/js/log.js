// The log: an entry for each roll, with all that came of it, newest first.

import { die } from './dice.js';
import { $, html } from './dom.js';
import { rolled, tell } from './words.js';

const KEPT_ENTRIES = 200;

export function write(event, cast) {
  const log = $('#log');
  if (event.kind === 'rolled') {
    log.prepend(html('li', { 'data-colour': event.seat },
      html('span', {}, event.faces.map((face) => die(face, cast.dice))),
      html('p', {}, html('b', {}, cast.name(event.seat)), ` ${rolled(event, cast)}.`)));
    if (log.children.length > KEPT_ENTRIES) log.lastChild.remove();
  } else if (tell(event, cast)) {
    if (!log.firstChild) log.append(html('li', {}, html('p'))); // a record may start in the middle of a roll
    log.querySelector('p').append(` ${tell(event, cast)}`);
  }
}

export function rewrite(events, cast) {
  $('#log').replaceChildren();
  for (const event of events) write(event, cast);
}
