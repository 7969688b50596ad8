// Puts what the engine reports into English. A cast is { name(seat), token, teams, dice },
// where token is the game's word for one: "plane" or "pawn".

import { countsOf, isUnderside, list, spokenCounts, spokenSteps } from './counts.js';
import { catalogue } from './settings.js';

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => `${capital(text)}.`;
export const label = (word) => capital(word.replaceAll('-', ' '));
export const plural = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;
export const ordinal = (n) => n + (['st', 'nd', 'rd'][n - 1] ?? 'th');
export const either = (items) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map(String));

/** Returns the items of a setting's value. A list may be given by a word such as "even". */
export const itemsOf = (setting, value) => (setting.words?.[value] ?? value).split(',').filter(Boolean);

/** Returns a text of the library's in the page's words for a token and a seat. */
export const withTokenWord = (text, cast) => text
  .replace(/\b([Tt])oken/g, (_, initial) => (initial === 'T' ? capital(cast.token) : cast.token))
  .replace(/\b([Ss])eat(?=s?\b)/g, (_, initial) => (initial === 'S' ? 'Player' : 'player'))
  .replaceAll("'", '’');

/** Returns a reason of the library's with the players' names for their colours. */
export const named = (text, cast) =>
  withTokenWord(text, cast).replace(/\b[a-z]+\b/g, (word) => (catalogue.seats.some(({ name }) => name === word) ? cast.name(word) : word));

/** Returns the number of rounds after which a game ends on score, if it has one. */
export const roundsOf = ({ facts }) => facts?.find(({ key }) => key === 'rounds')?.max;

export const owned = ({ seat, token }, cast) => `${cast.name(seat)}’s ${cast.token} ${token + 1}`;
export const entering = (cast) => (cast.token === 'plane' ? ['Take off', 'takes off'] : ['Come out', 'comes out']);

// In a team, the token that moves may not be the roller's own.
const token = (event, cast) => (cast.teams ? owned(event, cast) : `${cast.token} ${event.token + 1}`);
const because = (event, cast) => (event.reason ? `: ${named(event.reason.text, cast)}` : '');

export function rollWords({ dice: { look, n } }) {
  const lots = { cowries: 'shells', sticks: 'sticks' }[look];
  return lots ? { verb: 'throw', order: `throw the ${lots}` } : { verb: 'roll', order: `roll the ${n > 1 ? 'dice' : 'die'}` };
}

/** Returns what a seat does in a roll, with what that gives unless it is just the faces. */
export function rolled({ faces, counts }, cast) {
  const steps = countsOf(counts).map((count) => count.steps);
  const { verb } = rollWords(cast);
  if (steps.length === 0 || String(steps.toSorted()) === String(faces.toSorted())) return `${verb}s ${list(faces)}`;
  // Shells and sticks are read by what they count.
  return `${verb}s ${verb === 'roll' ? `${list(faces)}, which gives ` : ''}${spokenCounts(counts, faces)}`;
}

function stepped(e, cast) {
  const [count] = countsOf(e.counts);
  const steps = count?.steps < 0 ? spokenSteps(count.steps) : e.path?.length ?? 0;
  return `${token(e, cast)} moves ${steps}${count?.source === 'bonus' ? ' with the bonus' : ''}`;
}

const EVENTS = {
  rolled: (e, cast) => `${cast.name(e.seat)} ${rolled(e, cast)}`,
  entered: (e, cast) => `${token(e, cast)} ${entering(cast)[1]}${countsOf(e.counts).length > 1 ? ` with both dice, ${e.counts}` : ''}`,
  stepped,
  bounced: (e) => `it bounces back ${e.path?.length ?? 0}`,
  slipped: () => 'it slips on',
  jumped: () => 'it jumps ahead',
  flew: () => 'it flies across',
  crashed: () => 'it crashes into a stack',
  captured: (e, cast) => `it captures ${owned(e, cast)}`,
  'sent-back': (e, cast) => `${owned(e, cast)} goes back${because(e, cast)}`,
  'came-home': (e, cast) => `${token(e, cast)} is home`,
  bonus: (e) => `that earns ${spokenCounts(e.counts)}`,
  'counts-lost': (e, cast) => `no move${e.counts ? ` for ${spokenCounts(e.counts)}` : ''}${because(e, cast)}`,
  'roll-again': (e, cast) => `${e.reason?.code === 'kept' ? 'that is kept, and earns ' : ''}another ${rollWords(cast).verb}`,
  'turn-lost': (e, cast) => `no move${because(e, cast)}`,
  'turn-began': () => '',
  passed: (e, cast) => `${cast.name(e.seat)}’s turn is passed${because(e, cast)}`,
  finished: (e, cast) => `${cast.name(e.seat)} has finished`,
  resigned: (e, cast) => `${cast.name(e.seat)} resigns`,
  scored: (e, cast) => `the game ends on score${because(e, cast)}`,
  won: (e, cast) => `${cast.name(e.seat)} wins`,
};

const carried = (e, cast) => (e.kind === 'stepped' ? `${token(e, cast)} goes with it` : '');
// A rule may add kinds of event, each about a token.
const added = (e, cast) => `${token(e, cast)}: ${e.kind.replaceAll('-', ' ')}`;

/** Returns an event as a sentence, or "" if it needs none. */
export function tell(event, cast) {
  const text = (event.carried && event.kind !== 'sent-back' ? carried : EVENTS[event.kind] ?? added)(event, cast);
  return text ? sentence(text) : '';
}

/** Tells a player what became of a token while they were waiting. */
export function mourn(event, cast) {
  const yours = `your ${cast.token} ${event.token + 1}`;
  return event.kind === 'captured' ? `${cast.name(event.by)} captured ${yours}.` : sentence(`${yours} went back${because(event, cast)}`);
}

/**
 * Returns what a move does, from its previewed events: its verb, what it spends,
 * and what comes of it. Faces are those of the roll.
 */
export function summarise({ events, way = '', fork = [] }, cast, faces = []) {
  const find = (kind) => events.find((event) => event.kind === kind);
  const counts = countsOf(events[0].counts);
  const victims = [...new Set(events.filter(({ kind }) => kind === 'captured').map(({ seat }) => cast.name(seat)))];
  const effects = [
    isUnderside(counts[0], faces) && 'under a die',
    victims.length && `captures ${list(victims)}`,
    events.some(({ kind, reason }) => kind === 'sent-back' && reason?.code !== 'finished') && 'goes back',
    find('won') && !find('scored') ? 'wins' : find('came-home') && 'gets home',
    find('flew') ? 'flies' : find('jumped') && 'jumps',
    !find('flew') && fork.some((other) => other.events.some(({ kind }) => kind === 'flew')) && 'does not fly',
    find('bounced') && `bounces back ${find('bounced').path?.length ?? 0}`,
    find('slipped') && 'slips on',
    events.some((event) => event.carried) && 'as a stack',
  ];
  const verb = counts[0].source === 'bonus' ? 'Bonus' : counts[0].steps < 0 ? 'Back' : 'Move';
  return {
    verb: find('entered') ? `${entering(cast)[0]} with` : verb,
    spends: `${counts.map(({ steps }) => Math.abs(steps)).join('+')}${way && ` ${way}`}`,
    effects: effects.filter(Boolean).join(', '),
    captures: victims.length > 0,
  };
}

/** Returns a move in one line, as in "Plane 2: move 4, jumps". */
export function describe(move, cast, faces) {
  const { verb, spends, effects } = summarise(move, cast, faces);
  return `${capital(token(move.events[0], cast))}: ${verb.toLowerCase()} ${spends}${effects && `, ${effects}`}`;
}
