// The rules in force: the aim, scenes that the engine has played out, then every option.

import { castOf } from './cast.js';
import { countsOf, spokenCounts } from './counts.js';
import { diagram } from './diagram.js';
import { openDialog } from './dialogs.js';
import { die } from './dice.js';
import { $, html, refill } from './dom.js';
import { capital, either, joined, percent, pieces, say, sentence, sentences } from './messages.js';
import { presetNamed, settings } from './settings.js';
import { thumbnail } from './theme.js';
import { byDice, roundsOf } from './words.js';

/** Returns a picture over a caption. */
export const figure = (source, title, text) => html('figure', {}, thumbnail(source), html('figcaption', {}, html('b', {}, title), text));

function aim({ toWin, tokens, seats, partners }, cast) {
  const which = cast.say(toWin > 0 && toWin < tokens ? 'page.guide.some-tokens' : 'page.guide.all-tokens', { enough: toWin, n: tokens });
  const teams = seats.filter((seat, i) => seats.indexOf(partners[seat]) > i)
    .map((seat) => say('page.guide.team', { seat: cast.name(seat), partner: cast.name(partners[seat]) }));
  if (teams.length === 0) return cast.say(toWin > 0 ? 'page.guide.race' : 'page.guide.aim', { which });
  return sentences([...teams, cast.say('page.guide.team-race', { which })]);
}

const limit = (rounds) => rounds && say('page.guide.rounds', { n: rounds });

const shut = ({ facts }, cast) => facts?.some(({ key }) => key === 'captured') && cast.say('page.guide.shut');

function entry({ entries }, cast) {
  const all = (entries ?? []).map((text) => countsOf(text).map(({ steps }) => steps));
  const single = all.filter((steps) => steps.length === 1).flat().sort((a, b) => a - b);
  const sums = all.filter((steps) => steps.length > 1).map((steps) => steps.join('+'));
  const ways = joined('page.guide.entry-or', [
    single.length > 0 && say(cast.dice.n > 1 ? 'page.guide.entry-die' : 'page.guide.entry-count', { faces: either(single) }),
    sums.length > 0 && say('page.guide.entry-sum', { sums: either(sums) }),
  ]);
  return ways && cast.say('page.guide.entry', { ways });
}

const throwCard = ({ face, chance, counts, again }, dice) => html('li', {},
  die(face, dice), html('b', {}, capital(spokenCounts(counts)) || say('page.guide.no-move')),
  html('small', {}, say('page.guide.chance', { share: percent(chance) })), again && html('small', {}, say('page.guide.again')));

export async function showGuide(engine, rules, players) {
  const guide = await engine.call('guide', { rules, players, theme: settings.theme });
  const preset = presetNamed(guide.preset);
  const cast = castOf(preset.name, players, { dice: guide.scenery.dice });
  const remarks = (guide.remarks ?? []).map(({ text }) => sentence(text));
  const section = (title, texts) => texts.length > 0 && html('section', {},
    html('h3', {}, title), html('ul', {}, texts.map((text) => html('li', {}, text))));
  refill($('#guide-title'), say('page.guide.title', { game: preset.title }), guide.changed && html('small', {}, ' ', say('page.guide.changed')));
  refill($('#guide-body'),
    html('p', { class: 'lead' }, sentences([say('page.guide.turns', byDice(cast)), aim(guide, cast), shut(guide, cast), limit(roundsOf(guide)), entry(guide, cast)])),
    guide.throws && html('ul', { class: 'throws', 'data-colour': guide.seats[0], 'aria-label': say('page.guide.throws') }, guide.throws.map((each) => throwCard(each, cast.dice))),
    html('div', { class: 'scenes' },
      figure(guide.route, say('page.guide.route'), cast.say('page.guide.route-text', { seat: cast.name(guide.seats[0]) })),
      guide.scenes?.map((scene) => diagram(scene, guide.scenery, cast))),
    html('div', { class: 'in-force' }, guide.sections?.map((each) => section(each.title, each.sentences)), section(say('page.guide.notes'), remarks)),
    html('p', { class: 'small' }, pieces('page.guide.rule-text', { text: html('code', {}, guide.rules) })));
  openDialog($('#guide'));
  $('#guide-body').scrollTop = 0;
}
