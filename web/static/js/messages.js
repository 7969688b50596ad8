// @ts-check
// Words the page's own messages, from the catalogues in ../words. They have the
// format of package locale, and a message is looked up as it is there.

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string>} messages
 * @property {Record<string, Record<string, string>>} [games] Messages for one preset or variant.
 */

/**
 * The game that a message is about, with the engine's words for its token, its yard and so on.
 * @typedef {{ name: string, variant: string, words: Record<string, string> }} Preset
 */

/** @typedef {Record<string, string | number | undefined>} Args */

/** @type {(Catalogue & { plurals: Intl.PluralRules })[]} The language in use, then English. */
let catalogues = [];
let numbers = new Intl.NumberFormat();

/** Returns the tag for <html lang> and Intl, which may say more than a catalogue's language does. */
export const languageTag = () => catalogues[0].messages['page.tag'] ?? catalogues[0].language;

/**
 * @param {Catalogue} chosen
 * @param {Catalogue} english
 */
export function useCatalogues(chosen, english) {
  catalogues = [chosen, english].map((catalogue) => ({ ...catalogue, plurals: new Intl.PluralRules(catalogue.language) }));
  numbers = new Intl.NumberFormat(languageTag());
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} args
 * @param {Preset} [preset]
 */
function lookUp(key, args, preset) {
  return catalogues.flatMap(({ messages, games, plurals }) => {
    const forms = [args.case, args.n, typeof args.n === 'number' ? plurals.select(args.n) : undefined];
    const keys = forms.filter((form) => form !== undefined).map((form) => `${key}.${form}`).concat(key);
    const scopes = preset ? [games?.[preset.name], games?.[preset.variant], messages] : [messages];
    return scopes.flatMap((scope) => keys.map((each) => scope?.[each]));
  }).find((message) => message !== undefined);
}

/** @param {string} key */
export const knows = (key) => lookUp(key, {}) !== undefined;

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (initial) => initial.toUpperCase());

/**
 * @param {string} name such as "token", or "Token" for a capital
 * @param {Preset} [preset]
 */
function word(name, preset) {
  const text = preset?.words[`word.${name.toLowerCase()}`];
  return text && name !== name.toLowerCase() ? capital(text) : text;
}

/**
 * Returns a message in pieces, so that an argument may be an element. An argument is never read as a message.
 * @template [T=never]
 * @param {string} key
 * @param {Record<string, string | number | undefined | T>} [args]
 * @param {Preset} [preset]
 * @returns {(string | T)[]}
 */
export function pieces(key, args = {}, preset = undefined) {
  return (lookUp(key, args, preset) ?? key).split(/(\{\{|\{@?[\w-]+\})/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece === '{{') return '{';
    const value = (piece[1] === '@' ? word(piece.slice(2, -1), preset) : args[piece.slice(1, -1)]) ?? piece;
    return typeof value === 'number' ? numbers.format(value) : value;
  }).filter((piece) => piece !== '');
}

/**
 * @param {string} key
 * @param {Args} [args]
 * @param {Preset} [preset]
 */
export const say = (key, args, preset) => pieces(key, args, preset).join('');

/**
 * Joins texts by a message that has {first} and {second}. It skips those that are empty or missing.
 * @param {string} key
 * @param {unknown[]} texts
 */
export const joined = (key, texts) => texts.filter(Boolean).map(String).reduce((first, second) => (first ? say(key, { first, second }) : second), '');

/** @param {unknown[]} texts */
export const sentences = (texts) => joined('page.join.sentences', texts);

/** @param {unknown[]} texts */
export const clauses = (texts) => joined('page.join.clauses', texts);

/** @param {string} clause */
export const sentence = (clause) => clause && say('page.sentence', { clause: capital(clause) });

/** @param {(string | number)[]} items */
export const list = (items) => new Intl.ListFormat(languageTag()).format(items.map(String));

/** @param {(string | number)[]} items */
export const either = (items) => new Intl.ListFormat(languageTag(), { type: 'disjunction' }).format(items.map(String));

/**
 * @param {number} share
 * @param {Intl.NumberFormatOptions} [options]
 */
export const percent = (share, options) => share.toLocaleString(languageTag(), { style: 'percent', ...options }).replace('-', '−');

/**
 * Returns an error as a clause. The engine has worded the library's; the page words the rest by their codes.
 * @param {{ code?: string, message: string }} error
 */
export const explain = ({ code, message }) => (knows(`page.error.${code}`) ? say(`page.error.${code}`) : message);
