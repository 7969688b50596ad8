// @ts-check
// Everything that a player can choose from.

import { LEVELS } from './players.js';

/** @import { Printer } from 'homeward' */
/** @import { Context } from './service.js' */

/**
 * Returns a preset's title, and its options in groups. The page's list of
 * players stands for the two that it leaves out.
 * @param {Printer} printer
 */
export function houseRules(printer) {
  const { title, settings, groups } = printer.preset();
  const shown = settings.filter(({ key }) => key !== 'players' && key !== 'seats');
  return { title, groups: groups.map((keys) => shown.filter(({ key }) => keys.includes(key))).filter((group) => group.length > 0) };
}

/** @param {Context} context */
export function catalogue({ homeward, language }) {
  // Games with several presets come before those with one.
  const variants = homeward.variants().toSorted((a, b) => Math.min(b.presets.length, 2) - Math.min(a.presets.length, 2));
  const presets = variants.flatMap((variant) => variant.presets).map(({ name, variant }) => {
    const rules = homeward.rules(name);
    const printer = homeward.printer({ language, rules: name });
    const { piece, picture } = rules.scenery();
    return { name, variant, ...houseRules(printer), words: printer.messages('word.'), piece, picture };
  });
  const [plain, sample] = [homeward.printer({ language }), homeward.rules(presets[0].name)];
  return {
    presets,
    themes: homeward.themes().map((theme) => ({ ...theme, picture: sample.draw({ theme: theme.name }) })),
    seats: homeward.seats().map((seat) => ({ ...seat, title: plain.seat(seat.name) })),
    levels: LEVELS,
    languages: homeward.languages(),
  };
}
