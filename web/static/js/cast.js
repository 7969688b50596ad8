// Who sits at a table: each seat's name, player and drawing, and the dice that they throw.

import { pieces, say } from './messages.js';
import { portrait } from './pieces.js';
import { PERSON, presetNamed, seatNamed } from './settings.js';

/** @typedef {ReturnType<typeof castOf>} Cast */

/**
 * Words are those of the moment's language.
 * @param {string} preset
 * @param {any} players
 * @param {{ partners?: Record<string, string>, dice?: any }} [game] The engine's, and needed only to tell of play.
 */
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
