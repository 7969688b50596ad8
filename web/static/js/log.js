// The log: an entry for each roll, with all that came of it, newest first.

import { die } from './dice.js';
import { $, html } from './dom.js';
import { say, sentences } from './messages.js';
import { tell } from './words.js';

const KEPT_ENTRIES = 200;
/** What is said of an action that a person did not choose, by who did. */
const STAND_INS = { clock: 'page.log.by-clock', bot: 'page.log.by-bot' };

/** Returns a text with the first mention of a name in bold. */
function stress(text, name) {
  const at = text.indexOf(name);
  return at < 0 ? text : [text.slice(0, at), html('b', {}, name), text.slice(at + name.length)];
}

/** Adds a sentence to the newest entry. */
function add(text) {
  const entry = $('#log p');
  entry.append(sentences([entry.textContent, text]).slice(entry.textContent.length));
}

export function write(event, cast) {
  const log = $('#log');
  if (event.kind === 'rolled') {
    log.prepend(html('li', { 'data-colour': event.seat },
      html('span', {}, event.faces.map((face) => die(face, cast.dice))),
      html('p', {}, stress(tell(event, cast), cast.name(event.seat)))));
    if (log.children.length > KEPT_ENTRIES) log.lastChild.remove();
  } else if (tell(event, cast)) {
    if (!log.firstChild) log.append(html('li', {}, html('p'))); // a record may start in the middle of a roll
    add(tell(event, cast));
  }
  const standIn = STAND_INS[event.actor];
  if (standIn && cast.isPerson(event.seat) && log.firstChild && !log.firstChild.classList.contains('stood-in')) {
    log.firstChild.classList.add('stood-in');
    add(say(standIn, { seat: cast.name(event.seat) }));
  }
}

export function rewrite(events, cast) {
  $('#log').replaceChildren();
  for (const event of events) write(event, cast);
}
