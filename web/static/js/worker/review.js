// @ts-check
// The chart of a game, and pictures of its worst moves.

import { PERSON } from './players.js';
import { wordEvents } from './wording.js';

/** @import { Game, Slip } from 'homeward' */
/** @import { Request } from './service.js' */

const WORST_MOVES = 5;
const LEAST_LOSS = 0.0005; // that shows as a tenth of a percentage point

/**
 * @param {Game} game
 * @param {string} language
 * @param {Request} request
 */
export function review(game, language, { players, theme }) {
  const [{ seats, slips }, printer] = [game.review(), game.printer(language)];
  const all = slips.filter(({ loss }) => loss >= LEAST_LOSS);
  const byPeople = all.filter(({ seat }) => players[seat]?.level === PERSON);
  /** @type {(position: string, outcome: Slip['best']) => object} */
  const show = (position, { move, events }) => ({
    events: wordEvents(printer, events), picture: game.rules.draw({ theme, position, trails: [move], choices: [move] }),
  });
  return {
    seats,
    slips: (byPeople.length > 0 ? byPeople : all).toSorted((a, b) => b.loss - a.loss).slice(0, WORST_MOVES)
      .map(({ seat, roll, loss, before, played, best }) => ({ seat, roll, loss, played: show(before, played), best: show(before, best) })),
  };
}
