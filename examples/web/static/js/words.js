// Puts what the engine reports into English. A cast is { name(seat), token },
// where token is the game's word for one: "plane" or "pawn".

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => `${capital(text)}.`;
export const label = (word) => capital(word.replaceAll('-', ' '));
export const plural = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;
export const ordinal = (n) => n + (['st', 'nd', 'rd'][n - 1] ?? 'th');
export const list = (items) => new Intl.ListFormat('en-GB').format(items.map(String));

/** Returns the items of a setting's value. A list may be given by a word such as "even". */
export const itemsOf = (setting, value) => (setting.words?.[value] ?? value).split(',').filter(Boolean);

const token = (event, cast) => `${cast.token} ${event.token + 1}`;
const owned = (event, cast) => `${cast.name(event.seat)}’s ${token(event, cast)}`;
const because = (event) => (event.reason ? `: ${event.reason.text}` : '');
const entering = (cast) => (cast.token === 'plane' ? ['Take off', 'takes off'] : ['Come out', 'comes out']);

const EVENTS = {
  rolled: (e, cast) => `${cast.name(e.seat)} rolls ${list(e.faces)}`,
  entered: (e, cast) => `${token(e, cast)} ${entering(cast)[1]}`,
  stepped: (e, cast) => `${token(e, cast)} moves ${e.to - e.from}`,
  bounced: () => 'it bounces back',
  slipped: () => 'it slips on',
  jumped: () => 'it jumps ahead',
  flew: () => 'it flies across',
  captured: (e, cast) => `it captures ${owned(e, cast)}`,
  'sent-back': (e, cast) => `${owned(e, cast)} goes back${because(e)}`,
  'came-home': (e, cast) => `${token(e, cast)} is home`,
  bonus: (e) => `bonus of ${list(e.steps)}`,
  'counts-lost': (e) => `no move${e.steps ? ` for ${list(e.steps)}` : ''}${because(e)}`,
  'roll-again': () => 'another roll',
  'turn-lost': (e) => `no move${because(e)}`,
  finished: (e, cast) => `${cast.name(e.seat)} has finished`,
  resigned: (e, cast) => `${cast.name(e.seat)} resigns`,
  won: (e, cast) => `${cast.name(e.seat)} wins`,
};

/** Returns an event as a sentence, or "" if it needs none. */
export function tell(event, cast) {
  const text = EVENTS[event.kind]?.(event, cast);
  return text ? sentence(text) : '';
}

/** Returns what a move does, from its previewed events: its action, and what comes of it. */
export function summarise({ events }, cast) {
  const has = (kind) => events.some((event) => event.kind === kind);
  const victims = [...new Set(events.filter(({ kind }) => kind === 'captured').map(({ seat }) => cast.name(seat)))];
  const effects = [
    victims.length && `captures ${list(victims)}`,
    has('sent-back') && 'goes back',
    has('won') ? 'wins' : has('came-home') && 'gets home',
    has('flew') ? 'flies' : has('jumped') && 'jumps',
    has('bounced') && 'bounces',
    has('slipped') && 'slips on',
  ];
  return {
    action: has('entered') ? entering(cast)[0] : `Move ${events[0].steps.join('+')}`,
    effects: effects.filter(Boolean).join(', '),
    captures: victims.length > 0,
  };
}

/** Returns what a token does in one sentence, as in "jumps 4 more and captures the rival". */
export function narrate(events, cast) {
  const captures = events.filter(({ kind }) => kind === 'captured').length;
  const deeds = {
    entered: () => entering(cast)[1],
    bounced: (e) => `bounces back by ${e.from - e.to}`,
    slipped: () => 'slips on to the next cell',
    jumped: (e) => `jumps ${e.to - e.from} more`,
    flew: () => 'flies across',
    captured: () => (captures > 1 ? 'captures both' : 'captures the rival'),
    'sent-back': () => 'goes back to its yard too',
    'came-home': () => 'is home',
    bonus: (e) => `earns a bonus of ${list(e.steps)}`,
    'roll-again': () => 'earns another roll',
  };
  return list([...new Set(events.flatMap((event) => deeds[event.kind]?.(event) ?? []))]) || 'moves as usual';
}

/** Returns a move in one line, as in "Plane 2: move 4, jumps". */
export function describe(move, cast) {
  const { action, effects } = summarise(move, cast);
  return `${capital(token(move.events[0], cast))}: ${action.toLowerCase()}${effects && `, ${effects}`}`;
}
