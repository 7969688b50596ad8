// What survives a reload. Storage may be blocked, full or damaged; the game goes on.

import { say } from './messages.js';
import { notify } from './notice.js';

// Copies of the game in other folders of the host keep their own.
const prefix = `homeward:${new URL('..', import.meta.url).pathname}:`;
let warned = false;

/** Returns what was stored, which may be of any shape, or null. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    if (!warned) notify(say('page.notice.no-storage'));
    warned = true;
  }
}

// Tabs share one stored game. A tab writes only over the record that it knows.
let known = recall('game')?.record;
let standAside;

function overtaken() {
  const stored = recall('game')?.record;
  return typeof stored === 'string' && stored !== known;
}

export function recallGame() {
  const game = recall('game');
  known = game?.record;
  return game;
}

export function keepGame(game) {
  if (overtaken()) { // a tab that was asleep has not been told
    standAside();
    return;
  }
  remember('game', game);
  recallGame();
}

/** Has a function called when another tab has stored a newer game. */
export function whenOvertaken(listener) {
  standAside = listener;
  addEventListener('storage', () => overtaken() && standAside());
}
