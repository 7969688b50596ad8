// @ts-check
// The page's players, and how a record keeps them.

/** @import { BySeat, Game, Rules, Seat } from 'homeward' */

/** @typedef {BySeat<{ name?: string, level: string, plane?: string }>} Players A plane is the page's name for a drawing. */

export const PERSON = 'person';
export const LEVELS = ['easy', 'medium', 'hard'];
const LONGEST_NAME = 100; // that a record takes

/**
 * Whether the page draws a game's tokens as planes.
 * @param {Rules} rules
 */
const flies = (rules) => rules.board().plan.piece === 'plane';

/** Drops what may come with a pasted name, and a record would refuse. */
const recordable = (name = '') => [...name.replace(/[^\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}\p{Join_Control}]/gu, '')].slice(0, LONGEST_NAME).join('').trim();

/**
 * @param {Rules} rules
 * @param {Players} players
 * @returns {BySeat<string>}
 */
export const namesOf = (rules, players) => Object.fromEntries(rules.seats.map((seat) => [seat, recordable(players[seat]?.name)]));

/**
 * Writes the players into a game, so that opening its record seats them again.
 * @param {Game} game
 * @param {Players} players
 */
export function seatPlayers(game, players) {
  const { rules } = game;
  const level = (/** @type {Seat} */ seat) => players[seat]?.level ?? PERSON;
  game.set({
    names: namesOf(rules, players),
    people: rules.seats.filter((seat) => level(seat) === PERSON),
    bots: Object.fromEntries(rules.seats.filter((seat) => level(seat) !== PERSON).map((seat) => [seat, level(seat)])),
    tags: flies(rules) ? Object.fromEntries(rules.seats.map((seat) => [`plane.${seat}`, players[seat]?.plane ?? ''])) : {},
  });
}

/**
 * Reads a seat of a record that does not say who held it. There a computer's name ends in its level.
 * @param {string} recorded
 */
function playerNamed(recorded) {
  const [, name, level] = /^(.*) \((\w+)\)$/.exec(recorded) ?? [];
  return LEVELS.includes(level) ? { name: name === 'Computer' ? '' : name, level } : { name: recorded, level: PERSON };
}

/**
 * @param {Game} game
 * @returns {Players}
 */
export function playersOf(game) {
  const { names, people, bots, tags } = game.labels();
  return Object.fromEntries(game.rules.seats.map((seat) => {
    const [name = '', bot, plane] = [names[seat], bots[seat], tags[`plane.${seat}`]];
    const person = people.includes(seat) ? { name, level: PERSON } : playerNamed(name);
    // Any other bot might think for ever.
    return [seat, { ...bot ? { name, level: LEVELS.includes(bot) ? bot : 'hard' } : person, ...plane && { plane } }];
  }));
}
