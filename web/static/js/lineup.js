// The rows in which each colour is ticked, named, and given a player and a plane.

import { html, select } from './dom.js';
import { list, say } from './messages.js';
import { PLANES } from './pieces.js';
import { catalogue, PERSON, seatNamed } from './settings.js';

const NAME_LENGTH = 20;

/** Returns the list that says who plays a seat. */
export function levelSelect(id, name, value, onchange) {
  const options = [PERSON, ...catalogue.levels].map((level) => ({ value: level, label: say(`page.player.${level}`) }));
  return select({ id, label: say('page.setup.played-by', { seat: name }), value, onchange, options });
}

export function playerRow(seat, cast, onchange) {
  const player = cast.players[seat];
  const colour = seatNamed(seat).title;
  const { flies } = cast;
  const controls = [
    html('input', {
      type: 'text', id: `name-${seat}`, 'aria-label': say('page.setup.name', { seat: colour }), placeholder: colour, value: player.name,
      maxlength: NAME_LENGTH, autocomplete: 'off', oninput: (event) => onchange('name', event.target.value),
    }),
    levelSelect(`level-${seat}`, colour, player.level, (level) => onchange('level', level)),
    flies && select({
      id: `plane-${seat}`, label: say('page.setup.plane', { seat: colour }), value: player.plane, onchange: (plane) => onchange('plane', plane),
      options: [...Object.keys(PLANES), 'random'].map((value) => ({ value, label: say(`page.plane.${value}`) })),
    }),
  ].filter(Boolean);
  for (const control of controls) control.disabled = !player.plays;
  return html('div', { class: `player${flies ? ' flies' : ''}${player.plays ? '' : ' out'}`, 'data-colour': seat },
    html('label', {},
      html('input', {
        type: 'checkbox', id: `plays-${seat}`, 'aria-label': say('page.setup.plays', { seat: colour }), checked: player.plays,
        onchange: (event) => onchange('plays', event.target.checked),
      }),
      cast.portrait(seat)),
    controls);
}

/** Returns who plays whom, as in "Red against 3 computers". */
export function lineup(seats, cast) {
  const people = seats.filter(cast.isPerson).map(cast.name);
  const n = seats.length - people.length;
  if (people.length === 0) return say('page.setup.computers', { n });
  return say(n === 0 ? 'page.setup.people' : 'page.setup.against', { names: list(people), n });
}
