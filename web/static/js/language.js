// @ts-check
// Chooses the page's language, fetches its catalogue, and words what index.html holds.

import { html, refill } from './dom.js';
import { explain, languageTag, say, useCatalogues } from './messages.js';
import { hush, notify } from './notice.js';
import { recall, remember } from './storage.js';

/** @import { Engine } from './engine.js' */
/** @import { Catalogue } from './messages.js' */

const ENGLISH = 'en';
/** The scripts of living languages that run that way. Not every browser's Intl can say. */
const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Aran', 'Hebr', 'Mand', 'Mend', 'Nkoo', 'Rohg', 'Syrc', 'Thaa', 'Yezi'];
/** Where the message goes that an element of index.html names, by the attribute that names it. */
const PROPERTIES = { 'data-text': 'textContent', 'data-label': 'ariaLabel', 'data-content': 'content' };

/** @type {{ tag: string, name: string }[]} The web command lists the files of ../words. */
let languages = [];
/** @type {Catalogue} */
let english;
/** @type {Catalogue} */
let inUse;

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(new URL(`../words/${name}.json`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw Object.assign(new Error(`words/${name}.json could not be fetched`), { code: 'unreachable' });
  return response.json();
}

/**
 * Returns the tags that may serve a language, the closest first: for "zh-TW", itself, "zh-Hant" and "zh".
 * @param {string} tag
 */
function tagsFor(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [tag, `${language}-${script}`, language];
  } catch {
    return []; // what was stored is no tag
  }
}

/**
 * Returns the first of the wanted languages that the page has.
 * @param {unknown[]} wanted
 */
function match(wanted) {
  const tags = wanted.flatMap((tag) => tagsFor(String(tag))).map((tag) => tag.toLowerCase());
  return tags.map((each) => languages.find(({ tag }) => tag.toLowerCase() === each)?.tag).find(Boolean) ?? ENGLISH;
}

/** @returns {Promise<Catalogue>} */
const catalogueOf = async (/** @type {string} */ tag) => (tag === ENGLISH ? english : fetchWords(tag));

/** @param {unknown} error */
const refuse = (error) => notify(say('page.failed.language', { why: explain(/** @type {Error} */ (error)) }));

/** @param {Catalogue} catalogue */
function use(catalogue) {
  inUse = catalogue;
  useCatalogues(catalogue, english);
  document.documentElement.lang = languageTag();
  document.documentElement.dir = RIGHT_TO_LEFT.includes(new Intl.Locale(languageTag()).maximize().script ?? '') ? 'rtl' : 'ltr';
  for (const [attribute, property] of Object.entries(PROPERTIES)) {
    for (const element of document.querySelectorAll(`[${attribute}]`)) Object.assign(element, { [property]: say(String(element.getAttribute(attribute))) });
  }
  // Each language goes by its own name, so that a player who is lost can find theirs.
  for (const list of document.querySelectorAll('select.languages')) {
    refill(list, languages.map(({ tag, name }) => html('option', { value: tag, lang: tag, selected: tag === catalogue.language }, name)));
  }
}

/**
 * Changes the language of the page and its engine, or if it rejects, of neither.
 * @param {Engine} engine
 * @param {Catalogue | Promise<Catalogue>} wanted
 */
async function adopt(engine, wanted) {
  let next = inUse;
  try {
    const catalogue = await wanted;
    await engine.call('language', { language: catalogue.language, catalogue });
    next = catalogue;
  } finally {
    use(next);
  }
}

/**
 * Starts in the language that the player has chosen, or else in the browser's.
 * If its file is missing or damaged, the game says so and goes on in English.
 * @param {Engine} engine
 */
export async function startLanguage(engine) {
  [languages, english] = await Promise.all([fetchWords('languages'), fetchWords(ENGLISH)]);
  try {
    use(await catalogueOf(match([recall('language'), ...navigator.languages]))); // the engine takes longer to come
    await adopt(engine, inUse);
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === 'no-engine') throw error;
    await adopt(engine, english);
    refuse(error);
  }
}

/**
 * Takes up the player's choice, and resolves to whether it could.
 * @param {Engine} engine
 * @param {string} tag
 */
export async function switchLanguage(engine, tag) {
  try {
    await adopt(engine, catalogueOf(tag));
  } catch (error) {
    refuse(error);
    return false;
  }
  hush();
  remember('language', tag);
  return true;
}
