// @ts-check

import { badArgument, refuseExtraArguments } from './arguments.js';

/** @import { Call } from './bridge.js' */
/** @import * as T from './types.js' */

/** One game with all its options settled. Get one from `homeward.rules` or `game.rules`. */
export class Rules {
  #call;

  /**
   * @param {Call} call
   * @param {Pick<Rules, 'text' | 'fullText' | 'preset' | 'variant' | 'start' | 'seats' | 'arms' | 'partners' | 'tokensEach' | 'dice' | 'facts' | 'offers'>} described
   */
  constructor(call, described) {
    if (typeof call !== 'function') throw badArgument('Rules', 'get them from homeward.rules()');
    this.#call = call;
    /** The shortest text of these rules. @readonly @type {string} */
    this.text = described.text;
    /** A text that has the preset as it was chosen, and the options in full. @readonly @type {string} */
    this.fullText = described.fullText;
    /** @readonly @type {string} */
    this.preset = described.preset;
    /** @readonly @type {string} */
    this.variant = described.variant;
    /** The first position. @readonly @type {string} */
    this.start = described.start;
    /** Those in play, clockwise. @readonly @type {readonly T.Seat[]} */
    this.seats = described.seats;
    /** How many seats the board has room for. @readonly @type {number} */
    this.arms = described.arms;
    /** @readonly @type {T.BySeat<T.Seat>} */
    this.partners = described.partners;
    /** How many tokens a seat has. @readonly @type {number} */
    this.tokensEach = described.tokensEach;
    /** @readonly @type {T.Dice} */
    this.dice = described.dice;
    /** What the rules keep count of. @readonly @type {readonly T.Fact[]} */
    this.facts = described.facts;
    /** Its kinds of move beside one token by one count. @readonly @type {readonly T.Offer[]} */
    this.offers = described.offers;
    Object.freeze(this);
  }

  toString() {
    return this.text;
  }

  /**
   * The value of every option, as a rule text spells it.
   * @returns {Record<string, string>}
   */
  values() {
    return this.#call('rules.values', { rules: this.fullText });
  }

  /**
   * What may mislead in this mix of options.
   * @returns {T.Remark[]}
   */
  remarks() {
    return this.#call('rules.remarks', { rules: this.fullText });
  }

  /**
   * Plays out situations, for a page that explains the rules.
   * @returns {T.Guide}
   */
  guide() {
    return this.#call('rules.guide', { rules: this.fullText });
  }

  /**
   * The cells, the routes, and where they lie on the table.
   * @returns {T.Board}
   */
  board() {
    return this.#call('rules.board', { rules: this.fullText });
  }

  /**
   * Returns an SVG document. With no options it is the bare board.
   * @param {T.PictureOptions} [options]
   * @returns {string}
   */
  draw(options) {
    return this.#call('rules.draw', { rules: this.fullText, options });
  }

  /**
   * All that it takes to animate tokens of your own over the bare board.
   * @param {T.Theme} [theme]
   * @param {string} [position] The picture then shows what is left of a deck.
   * @returns {T.Scenery}
   */
  scenery(theme, position) {
    return this.#call('rules.scenery', { rules: this.fullText, theme, position });
  }

  /**
   * Where each token of a position is drawn.
   * @param {string} position
   * @returns {T.Token[]}
   */
  tokens(position) {
    return this.#call('rules.tokens', { rules: this.fullText, position });
  }
}

refuseExtraArguments(Rules);

/** @param {string | Rules} rules */
export const textOf = (rules) => (rules instanceof Rules ? rules.fullText : rules);
