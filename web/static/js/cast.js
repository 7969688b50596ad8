// Who sits at a table: each seat's name, player and drawing, and the dice that they throw.

import { pieces, say } from './messages.js';
import { portrait } from './pieces.js';
import { PERSON, presetNamed, seatNamed } from './settings.js';

/** @typedef {ReturnType<typeof castOf>} Cast */

/** Partners and dice are the engine's, and are needed only to tell of play. Words are those of the moment's language. */
export function castOf(preset, players, { partners = {}, dice } = {}) {
  const { piece } = presetNamed(preset);
  const flies = piece === 'plane';
  // Among the planes, "disc" is taken.
  const drawing = (seat) => (flies ? players[seat].plane.replace('random', 'classic') : piece.replace('disc', 'chip'));
  return {
    players,
    partners,
    dice,
    teams: Object.keys(partners).length > 0,
    flies,
    drawing,
    say: (key, args) => say(key, args, presetNamed(preset)),
    pieces: (key, args) => pieces(key, args, presetNamed(preset)),
    name: (seat) => players[seat].name.trim() || seatNamed(seat).title,
    isPerson: (seat) => players[seat].level === PERSON,
    portrait: (seat) => portrait(drawing(seat), seatNamed(seat)),
  };
}
