// @ts-check
// The Rules page: the sentences that the game and its options state, each section over its diagrams.

import { castOf } from './cast.js';
import { spokenCounts } from './counts.js';
import { diagram } from './diagram.js';
import { openDialog } from './dialogs.js';
import { die } from './dice.js';
import { $, html, refill } from './dom.js';
import { capital, percent, pieces, say, sentence } from './messages.js';
import { presetNamed, settings } from './settings.js';
import { thumbnail } from './theme.js';

/** @import { Engine } from './engine.js' */
/** @import { Scene } from './diagram.js' */

/** @typedef {{ face: number, chance: number, counts: string, again: boolean, name?: string, offers?: string[] }} Throw */
/** @typedef {{ group: string, title: string, sentences: string[], scenes: Scene[], route?: string, throws?: Throw[] }} Section */

/**
 * Returns a picture over a caption.
 * @param {string} source
 * @param {string} title
 * @param {unknown} text
 */
export const figure = (source, title, text) => html('figure', {}, thumbnail(source), html('figcaption', {}, html('b', {}, title), text));

/**
 * @param {Throw} each
 * @param {{ look: string, shows: object }} dice
 */
const throwCard = ({ face, chance, counts, again, name, offers = [] }, dice) => html('li', {},
  die(face, dice), name && html('span', {}, capital(name)),
  html('b', {}, capital(spokenCounts(counts) || (offers[0] ?? say('page.guide.no-move')))),
  offers.slice(counts ? 0 : 1).map((offer) => html('span', {}, say('page.guide.or', { offer }))),
  html('small', {}, say('page.guide.chance', { case: dice.look, share: percent(chance) })), again && html('small', {}, say('page.guide.again', { case: dice.look })));

/** @param {string[]} sentences */
const listOf = (sentences) => html('ul', { class: 'stated' }, sentences.map((text) => html('li', {}, text)));

/**
 * @param {Engine} engine
 * @param {string} rules
 * @param {object} players
 */
export async function showGuide(engine, rules, players) {
  const guide = await engine.call('guide', { rules, players, theme: settings.theme });
  const preset = presetNamed(guide.preset);
  const cast = castOf(preset.name, players, { dice: guide.scenery.dice });
  const section = (/** @type {Section} */ { title, sentences, scenes, route, throws }) => html('section', { class: !title && 'lead' },
    title && html('h3', {}, title),
    listOf(sentences),
    throws && html('ul', { class: 'throws', 'data-colour': guide.seat, 'aria-label': say('page.guide.throws') }, throws.map((each) => throwCard(each, cast.dice))),
    Boolean(route || scenes.length) && html('div', { class: 'scenes' },
      route && figure(route, say('page.guide.route'), cast.say('page.guide.route-text', { seat: cast.name(guide.seat) })),
      scenes.map((scene) => diagram(scene, guide.scenery, cast))));
  refill($('#guide-title'), say('page.guide.title', { game: preset.title }), guide.changed && html('small', {}, ' ', say('page.guide.changed')));
  refill($('#guide-body'),
    guide.sections.map(section),
    guide.remarks.length > 0 && html('section', {}, html('h3', {}, say('page.guide.notes')), listOf(guide.remarks.map(sentence))),
    html('p', { class: 'small' }, pieces('page.guide.rule-text', { text: html('code', {}, guide.rules) })));
  openDialog($('#guide'));
  $('#guide-body').scrollTop = 0;
}
