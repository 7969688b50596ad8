// @ts-check
// The rules in force: their sentences, each section with the pictures that belong to it.

import { houseRules } from './catalogue.js';
import { namesOf } from './players.js';
import { wordEvents, wordRefusals } from './wording.js';

/** @import { Context, Request } from './service.js' */

/**
 * @param {Context} context
 * @param {Request} request
 */
export function guide({ homeward, language }, { rules: text, players = {}, theme }) {
  const rules = homeward.rules(text);
  const printer = homeward.printer({ language, rules, names: namesOf(rules, players) });
  const [{ scenes = [], throws }, book, values, faces] = [rules.guide(), printer.rulebook(), rules.values(), printer.messages('face.')];
  // A picture whose group has no sentences goes with the board, or else with the opening.
  const sectionOf = (/** @type {string} */ wanted) => [wanted, 'Board'].map((name) => book.find(({ group }) => group === name)).find(Boolean) ?? book[0];
  const [seat] = rules.seats;
  return {
    seat,
    preset: rules.preset,
    rules: rules.text,
    changed: houseRules(printer).groups.flat().some((setting) => values[setting.key] !== setting.default),
    scenery: rules.scenery(theme),
    sections: book.map((section) => ({
      ...section,
      route: section === sectionOf('Board') ? rules.draw({ theme, route: seat }) : undefined,
      throws: section === sectionOf('Dice') ? throws?.map((each) => ({
        ...each, name: faces[`face.${each.face}`], offers: each.offers?.map((name) => printer.offer(name)),
      })) : undefined,
      scenes: scenes.filter(({ group }) => section === sectionOf(group)).map((scene) => ({
        ...scene,
        ways: scene.ways?.map(({ events }) => ({ events: wordEvents(printer, events) })),
        refusal: scene.refusal && wordRefusals(printer, [scene.refusal])[0],
      })),
    })),
    remarks: rules.remarks().map((remark) => printer.remark(remark)),
  };
}
