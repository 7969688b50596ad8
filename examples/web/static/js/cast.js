// Who sits at a table: each seat's name, player and drawing.

import { portrait } from './pieces.js';
import { PERSON, presetNamed, seatNamed } from './settings.js';
import { capital } from './words.js';

/** Returns the word for a token, given the name of a preset. */
export const tokenWord = (preset) => (presetNamed(preset).variant === 'aeroplane' ? 'plane' : 'pawn');

export function castOf(preset, players) {
  const token = tokenWord(preset);
  const drawing = (seat) => (token === 'plane' ? players[seat].plane.replace('random', 'classic') : 'pawn');
  return {
    players,
    token,
    drawing,
    name: (seat) => players[seat].name.trim() || capital(seat),
    isPerson: (seat) => players[seat].level === PERSON,
    portrait: (seat) => portrait(drawing(seat), seatNamed(seat)),
  };
}
