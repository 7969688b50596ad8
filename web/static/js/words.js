// Names tokens, and makes sentences of the events that the engine has worded.

import { say, sentence } from './messages.js';

/** Returns the arguments that pick a message's form for the game's dice, shells, sticks or cards. */
export const byDice = ({ look, n }) => ({ case: look, n });

/** Returns a token's name, with its owner's if that might be in doubt. */
export const tokenName = ({ seat, token = 0 }, cast, withOwner) =>
  cast.say(withOwner ? 'page.token-of' : 'page.token', { seat: cast.name(seat), number: token + 1 });

/** Returns an event as a sentence, or "" if it needs none. A name keeps its spelling. */
export function tell({ text }, cast) {
  return Object.keys(cast.players).some((seat) => text.startsWith(cast.name(seat))) ? say('page.sentence', { clause: text }) : sentence(text);
}

/** Tells a player what became of a token while they were waiting. */
export function mourn({ kind, token, by, reason }, cast) {
  const number = token + 1;
  if (kind === 'captured') return cast.say('page.turn.captured', { seat: cast.name(by), number });
  return cast.say(reason ? 'page.turn.went-back-because' : 'page.turn.went-back', { number, why: reason?.text });
}
