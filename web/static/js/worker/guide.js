// @ts-check
// The rules in force: what the package finds out by playing, and a sentence for each option.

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
  const [{ scenes = [], ...found }, { groups }, values] = [rules.guide(), houseRules(printer), rules.values()];
  const { preset, seats, partners, facts } = rules;
  return {
    ...found,
    preset,
    seats,
    partners,
    facts,
    rules: rules.text,
    tokens: rules.tokensEach,
    changed: groups.flat().some((setting) => values[setting.key] !== setting.default),
    route: rules.draw({ theme, route: seats[0] }),
    scenery: rules.scenery(theme),
    scenes: scenes.map((scene) => ({
      ...scene,
      ways: scene.ways?.map(({ events }) => ({ events: wordEvents(printer, events) })),
      refusal: scene.refusal && wordRefusals(printer, [scene.refusal])[0],
    })),
    sections: groups.map((group) => ({ title: group[0].group, sentences: group.map(({ key }) => printer.explain(key)).filter(Boolean) }))
      .filter(({ sentences }) => sentences.length > 0),
    remarks: rules.remarks().map((remark) => ({ ...remark, text: printer.remark(remark) })),
  };
}
