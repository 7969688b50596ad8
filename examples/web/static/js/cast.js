// Who sits at a table: each seat's name, player and drawing, and the dice that they throw.

import { portrait } from './pieces.js';
import { PERSON, presetNamed, seatNamed } from './settings.js';
import { capital } from './words.js';

/** Partners and dice are the engine's, and are needed only to tell of play. */
export function castOf(preset, players, { partners = {}, dice } = {}) {
  const token = presetNamed(preset).flies ? 'plane' : 'pawn';
  const drawing = (seat) => (token === 'plane' ? players[seat].plane.replace('random', 'classic') : 'pawn');
  return {
    players,
    partners,
    dice,
    teams: Object.keys(partners).length > 0,
    token,
    drawing,
    name: (seat) => players[seat].name.trim() || capital(seat),
    isPerson: (seat) => players[seat].level === PERSON,
    portrait: (seat) => portrait(drawing(seat), seatNamed(seat)),
  };
}
