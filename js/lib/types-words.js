// @ts-check
// The data of languages, and of the guide to a game's rules.

/** @import { Rules } from './rules.js' */
/** @import { BySeat, GameEvent, Seat, Token, TokenRefusal } from './types.js' */

/**
 * @typedef {object} PrinterOptions
 * @property {string} [language] A tag such as "de" or "zh-CN". The default is English.
 * @property {string | Rules} [rules] For the game's own words.
 * @property {BySeat<string>} [names]
 * @property {boolean} [asTyped] Names an option as a rule text does, and not by its title.
 */

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} [name]
 * @property {string} [source]
 * @property {Record<string, string>} [messages]
 * @property {Record<string, Record<string, string>>} [games]
 */

/**
 * A part of a game's rules.
 * @typedef {object} RulebookSection
 * @property {string} group The same in every language. It is empty for the opening, and so is the title.
 * @property {string} title
 * @property {string[]} sentences
 */

/**
 * The pictures for a page of rules.
 * @typedef {object} Guide
 * @property {{ face: number, chance: number, counts: string, again: boolean, offers?: string[] }[]} [throws] For an unusual die.
 * @property {Scene[]} [scenes]
 */

/**
 * A situation of the first seat's first token, or one for each offer, and what the rules make of it.
 * @typedef {object} Scene
 * @property {'enter' | 'capture' | 'safe' | 'partner' | 'own' | 'overtake' | 'together' | 'pass' | 'stack' | 'jump' | 'flight' | 'slide' | 'fork' | 'back' | 'lap' | 'held' | 'overshoot' | 'offer'} name
 * @property {string} group That of the section which it pictures.
 * @property {string} position
 * @property {Token[]} tokens
 * @property {string} counts
 * @property {{ events: GameEvent[] }[]} [ways] With a refusal, the move that was meant, if any.
 * @property {TokenRefusal} [refusal]
 */

export {};
