// Describes tokens and the moves on offer. What has happened is worded by the engine.

import { countsOf, isUnderside } from './counts.js';
import { clauses, list, say, sentence } from './messages.js';

/** Returns the number of rounds after which a game ends on score, if it has one. */
export const roundsOf = ({ facts }) => facts?.find(({ key }) => key === 'rounds')?.max;

/** Returns the arguments that pick a message's form for the game's dice, shells or sticks. */
export const byDice = ({ dice }) => ({ case: dice.look, n: dice.n });

/** Returns a token's name, with its owner's if that might be in doubt. */
export const tokenName = ({ seat, token }, cast, withOwner) =>
  cast.say(withOwner ? 'page.token-of' : 'page.token', { seat: cast.name(seat), number: token + 1 });

/** Returns an event as a sentence, or "" if it needs none. A name keeps its spelling. */
export function tell({ text }, cast) {
  return Object.keys(cast.players).some((seat) => text.startsWith(cast.name(seat))) ? say('page.sentence', { clause: text }) : sentence(text);
}

/** Tells a player what became of a token while they were waiting. */
export function mourn({ kind, token, by, reason }, cast) {
  const number = token + 1;
  if (kind === 'captured') return cast.say('page.turn.captured', { seat: cast.name(by), number });
  return cast.say(reason ? 'page.turn.went-back-because' : 'page.turn.went-back', { number, why: reason?.text });
}

/**
 * Returns what a move does, from its previewed events: the key of its message, the
 * steps that it spends, and what comes of it. Faces are those of the roll.
 */
export function summarise({ events, way = '', fork = [] }, cast, faces = []) {
  const find = (kind) => events.find((event) => event.kind === kind);
  const counts = countsOf(events[0].counts);
  const victims = [...new Set(events.filter(({ kind }) => kind === 'captured').map(({ seat }) => cast.name(seat)))];
  const effects = [
    isUnderside(counts[0], faces) && 'page.effect.under',
    victims.length && 'page.effect.captures',
    events.some(({ kind, reason }) => kind === 'sent-back' && reason?.code !== 'finished') && 'page.effect.goes-back',
    find('won') && !find('scored') ? 'page.effect.wins' : find('came-home') && 'page.effect.home',
    find('flew') ? 'page.effect.flies' : find('jumped') && 'page.effect.jumps',
    !find('flew') && fork.some((other) => other.events.some(({ kind }) => kind === 'flew')) && 'page.effect.stays-down',
    find('bounced') && 'page.effect.bounces',
    find('slipped') && 'page.effect.slips',
    events.some((event) => event.carried) && 'page.effect.stack',
  ];
  const args = { names: list(victims), n: find('bounced')?.path?.length ?? 0 };
  const key = counts[0].source === 'bonus' ? 'page.move.bonus' : counts[0].steps < 0 ? 'page.move.back' : 'page.move.steps';
  return {
    key: find('entered') ? 'page.move.enter' : key,
    steps: `${counts.map(({ steps }) => Math.abs(steps)).join('+')}${way && ` ${way}`}`,
    effects: clauses(effects.map((effect) => effect && cast.say(effect, args))),
    captures: victims.length > 0,
  };
}

/** Returns a move in one line, as in "Plane 2: move 4, jumps". In a team, the token may not be the roller's own. */
export function describe(move, cast, faces) {
  const { key, steps, effects } = summarise(move, cast, faces);
  return say('page.move.line', { token: tokenName(move.events[0], cast, cast.teams), move: clauses([cast.say(key, { steps }), effects]) });
}
