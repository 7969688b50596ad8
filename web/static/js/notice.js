// Messages for the eye and for screen readers.

import { $, html, refill } from './dom.js';

const NOTICE_MS = 8000;
const KEPT_ANNOUNCEMENTS = 20;
let timer;

/** Shows a message for a while, with a button if one is given. */
export function notify(text, button) {
  refill($('#notice'), text, button);
  clearTimeout(timer);
  timer = setTimeout(() => refill($('#notice')), NOTICE_MS);
}

/** Drops what has been said, as when it is in the wrong language. */
export function hush() {
  refill($('#notice'));
  refill($('#announcer'));
}

export function announce(text) {
  const announcer = $('#announcer');
  announcer.append(html('p', {}, text));
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild.remove();
}
