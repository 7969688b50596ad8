// The rules in force: the aim, scenes that the engine has played out, then every option.

import { castOf } from './cast.js';
import { countsOf, list, spokenCounts } from './counts.js';
import { diagram } from './diagram.js';
import { openDialog } from './dialogs.js';
import { die } from './dice.js';
import { $, html, picture, refill } from './dom.js';
import { reword } from './houserules.js';
import { presetNamed, settings } from './settings.js';
import { capital, either, entering, plural, rollWords, roundsOf, withTokenWord } from './words.js';

/** Returns a picture over a caption. */
export const figure = (source, title, text) => html('figure', {}, picture(source), html('figcaption', {}, html('b', {}, title), text));

function aim({ toWin, tokens, seats, partners }, cast) {
  const all = [`your ${cast.token}`, `both your ${cast.token}s`][tokens - 1] ?? `all ${tokens} of your ${cast.token}s`;
  const enough = toWin > 0 && toWin < tokens ? `${toWin} of your ${plural(tokens, cast.token)}` : all;
  const teams = seats.filter((seat, i) => seats.indexOf(partners[seat]) > i).map((seat) => `${cast.name(seat)} plays with ${cast.name(partners[seat])}`);
  if (teams.length === 0) return toWin > 0 ? `Be the first to bring ${enough} home.` : `Bring ${all} home.`;
  return `${list(teams)}. Bring ${enough} home, and from then on move your partner’s. The first team in which both have finished wins. Partners never capture each other.`;
}

const limit = (rounds) => rounds && `If no one has won after ${plural(rounds, 'round')}, the highest score wins.`;

const shut = ({ facts }, cast) => facts?.some(({ key }) => key === 'captured') && `Your way home is shut until you have captured a ${cast.token}.`;

function entry({ entries }, cast) {
  const all = (entries ?? []).map((text) => countsOf(text).map(({ steps }) => steps));
  const single = all.filter((steps) => steps.length === 1).flat().sort((a, b) => a - b);
  const sums = all.filter((steps) => steps.length > 1).map((steps) => steps.join('+'));
  const ways = [
    single.length > 0 && `${cast.dice.n > 1 ? 'a die that shows' : 'a count of'} ${either(single)}`,
    sums.length > 0 && `both dice when they show ${either(sums)}`,
  ].filter(Boolean);
  return ways.length > 0 && `A ${cast.token} ${entering(cast)[1]} with ${ways.join(', or with ')}.`;
}

const throwCard = ({ face, chance, counts, again }, dice) => html('li', {},
  die(face, dice), html('b', {}, capital(spokenCounts(counts)) || 'No move'),
  html('small', {}, `${Math.round(chance * 100)}% of throws`), again && html('small', {}, 'Throw again'));

export async function showGuide(engine, rules, players) {
  const guide = await engine.call('guide', { rules, theme: settings.theme });
  const preset = presetNamed(guide.preset);
  const cast = castOf(preset.name, players, { dice: guide.scenery.dice });
  const remarks = (guide.remarks ?? []).map((remark) => reword(remark, preset).text);
  const section = (title, sentences) => sentences.length > 0 && html('section', {},
    html('h3', {}, title), html('ul', {}, sentences.map((text) => html('li', {}, withTokenWord(text, cast)))));
  refill($('#guide-title'), `Rules of ${preset.title}`, guide.changed && html('small', {}, ' with your house rules'));
  refill($('#guide-body'),
    html('p', { class: 'lead' }, [`Take turns to ${rollWords(cast).order} and move.`, aim(guide, cast), shut(guide, cast), limit(roundsOf(guide)), entry(guide, cast)].filter(Boolean).join(' ')),
    guide.throws && html('ul', { class: 'throws', 'data-colour': guide.seats[0], 'aria-label': 'What each throw counts' }, guide.throws.map((each) => throwCard(each, cast.dice))),
    html('div', { class: 'scenes' },
      figure(guide.route, 'The way home', `${cast.name(guide.seats[0])}’s ${cast.token}s follow the arrows. The others go the same way round.`),
      guide.scenes?.map((scene) => diagram(scene, guide.scenery, cast))),
    html('div', { class: 'in-force' }, guide.sections?.map(({ title, sentences }) => section(title, sentences)), section('Notes', remarks)),
    html('p', { class: 'small' }, 'As a rule text: ', html('code', {}, guide.rules)));
  openDialog($('#guide'));
  $('#guide-body').scrollTop = 0;
}
