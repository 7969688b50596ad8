// The rows in which each colour is ticked, named, and given a player and a plane.

import { list } from './counts.js';
import { html, select } from './dom.js';
import { PLANES } from './pieces.js';
import { catalogue, PERSON } from './settings.js';
import { capital, plural } from './words.js';

const NAME_LENGTH = 20;

/** Returns the list that says who plays a seat. */
export function levelSelect(id, name, value, onchange) {
  const computers = catalogue.levels.map((level) => ({ value: level, label: `${capital(level)} computer` }));
  return select({ id, label: `${name} is played by`, value, onchange, options: [{ value: PERSON, label: 'Person' }, ...computers] });
}

export function playerRow(seat, cast, onchange) {
  const player = cast.players[seat];
  const colour = capital(seat);
  const flies = cast.token === 'plane';
  const controls = [
    html('input', {
      type: 'text', id: `name-${seat}`, 'aria-label': `${colour}’s name`, placeholder: colour, value: player.name,
      maxlength: NAME_LENGTH, autocomplete: 'off', oninput: (event) => onchange({ name: event.target.value }),
    }),
    levelSelect(`level-${seat}`, colour, player.level, (level) => onchange({ level })),
    flies && select({
      id: `plane-${seat}`, label: `${colour}’s plane`, value: player.plane, onchange: (plane) => onchange({ plane }),
      options: [...Object.entries(PLANES).map(([value, { title }]) => ({ value, label: title })), { value: 'random', label: 'Random' }],
    }),
  ].filter(Boolean);
  for (const control of controls) control.disabled = !player.plays;
  return html('div', { class: `player${flies ? ' flies' : ''}${player.plays ? '' : ' out'}`, 'data-colour': seat },
    html('label', {},
      html('input', {
        type: 'checkbox', id: `plays-${seat}`, 'aria-label': `${colour} plays`, checked: player.plays,
        onchange: (event) => onchange({ plays: event.target.checked }),
      }),
      cast.portrait(seat)),
    controls);
}

/** Returns who plays whom, as in "Red against 3 computers". */
export function lineup(seats, cast) {
  const people = seats.filter(cast.isPerson).map(cast.name);
  const computers = plural(seats.length - people.length, 'computer');
  if (people.length === 0) return computers;
  return people.length === seats.length ? `${list(people)} on this device` : `${list(people)} against ${computers}`;
}
