// What the player has chosen, checked against what the engine offers.

import { PLANES } from './pieces.js';
import { recall, remember } from './storage.js';

export const PERSON = 'person';
/** How long things take at each speed, as a multiple of normal. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** The engine's presets, themes, seats and levels. */
export const catalogue = {};
/** @type {Record<string, any>} */
export const settings = {};

const oneOf = (value, allowed, fallback = allowed[0]) => (allowed.includes(value) ? value : fallback);
const copyOf = (stored) => (typeof stored === 'object' ? { ...stored } : {});
const names = (list) => list.map(({ name }) => name);

export const seatNamed = (name) => catalogue.seats.find((seat) => seat.name === name);
export const presetNamed = (name) => catalogue.presets.find((preset) => preset.name === name);

export function loadSettings(offered) {
  Object.assign(catalogue, offered);
  const stored = recallSettings();
  Object.assign(settings, {
    preset: oneOf(stored.preset, names(catalogue.presets)),
    houseRules: Object.fromEntries(catalogue.presets.map((each) => [each.name, cleanOptions(stored.houseRules?.[each.name], each)])),
    players: cleanPlayers(stored.players),
    theme: oneOf(stored.theme, names(catalogue.themes)),
    speed: oneOf(stored.speed, Object.keys(SPEEDS), 'normal'),
  });
}

/** Settings of version 1 hold the options of one preset. */
function recallSettings() {
  const { options, ...stored } = copyOf(recall('settings'));
  return options ? { houseRules: { [stored.preset]: options }, ...stored } : stored;
}

/** Changes the one setting at a path, such as ['players', 'red', 'name']. Another tab may have stored the others since. */
export function change(path, value) {
  Object.assign(settings, withValue(settings, path, value));
  remember('settings', withValue(recallSettings(), path, value));
}

const withValue = (object, [key, ...rest], value) => ({ ...copyOf(object), [key]: rest.length > 0 ? withValue(object?.[key], rest, value) : value });

function cleanOptions(stored, preset) {
  const keys = preset.groups.flat().map(({ key }) => key).filter((key) => typeof stored?.[key] === 'string');
  return Object.fromEntries(keys.map((key) => [key, stored[key]]));
}

/** Returns a player for every seat. By default the first is a person and the rest computers. */
export function cleanPlayers(stored) {
  return Object.fromEntries(names(catalogue.seats).map((seat, i) => {
    const player = stored?.[seat];
    return [seat, {
      plays: player?.plays !== false,
      level: oneOf(player?.level, [PERSON, ...catalogue.levels], i === 0 ? PERSON : 'medium'),
      plane: oneOf(player?.plane, [...Object.keys(PLANES), 'random']),
      name: typeof player?.name === 'string' ? player.name : '',
    }];
  }));
}

/** Returns a copy of the players in which each random plane is drawn from those not in use. */
export function drawPlanes(players) {
  const drawn = structuredClone(players);
  const free = Object.keys(PLANES).filter((plane) => !Object.values(players).some((player) => player.plane === plane));
  for (const player of Object.values(drawn)) {
    if (player.plane === 'random') [player.plane] = free.splice(Math.floor(Math.random() * free.length), 1);
  }
  return drawn;
}
