// @ts-check
// What comes of the choices on the set-up screen: rules, or faults.

/** @import { Homeward, HomewardError, Rules } from 'homeward' */
/** @import { Context, Request } from './service.js' */

/**
 * @param {Homeward} homeward
 * @param {string} preset
 * @param {Record<string, string>} options
 * @returns {{ rules?: Rules, error?: HomewardError }}
 */
function attempt(homeward, preset, options) {
  try {
    return { rules: homeward.rules(preset, options) };
  } catch (thrown) {
    const error = /** @type {HomewardError} */ (thrown);
    if (error.code !== 'bad-rules') throw error;
    return { error };
  }
}

/**
 * Returns how many seats the chosen board has. If the options do not fit
 * together, it goes by the one that changes that number when it stands alone.
 * @param {Homeward} homeward
 * @param {string} preset
 * @param {Record<string, string>} options
 */
function arms(homeward, preset, options) {
  const whole = attempt(homeward, preset, options).rules;
  if (whole) return whole.arms;
  const seatable = { players: '2', teams: 'off' }; // by any board
  const [usual = 0, ...others] = [{}, ...Object.entries(options).map(([key, value]) => ({ [key]: value }))]
    .flatMap((option) => attempt(homeward, preset, { ...option, ...seatable }).rules?.arms ?? []);
  return others.find((n) => n !== usual) ?? usual;
}

/**
 * Judges a preset with options, for those of the ticked seats that its board has.
 * @param {Context} context
 * @param {Request} request
 */
export function compose({ homeward, language }, { preset, options = {}, seats, theme }) {
  const offered = homeward.seats().slice(0, arms(homeward, preset, options)).map(({ name }) => name);
  const ticked = offered.filter((seat) => seats.includes(seat));
  // An empty list would mean every seat.
  if (ticked.length < 2) return { offered, faults: [{ code: 'too-few-colours', text: 'tick two or more colours' }] };
  const { rules, error } = attempt(homeward, preset, { ...options, seats: ticked.join(',') });
  const printer = homeward.printer({ language, rules: rules ?? preset });
  if (!rules) return { offered, faults: error?.faults.map((fault) => ({ ...fault, text: printer.error(fault) })) };
  return {
    offered,
    rules: rules.fullText, // which keeps the preset's name
    remarks: rules.remarks().map((remark) => ({ ...remark, text: printer.remark(remark) })),
    scenery: rules.scenery(theme),
    tokens: rules.tokens(rules.start),
  };
}
