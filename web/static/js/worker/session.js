// @ts-check
// A game that the page shows, and the updates of driver.js.

import { seatPlayers } from './players.js';
import { wordEvents, wordRefusals } from './wording.js';

/** @import { Action, Game, GameEvent, HomewardError, Printer, Seat, Theme } from 'homeward' */
/** @import { Context, Request } from './service.js' */

/** @typedef {ReturnType<Session['look']>['view']} View */

// How far back the log reaches when a game is shown afresh.
const LOGGED_ACTIONS = 400;

export class Session {
  #context;
  #mine;
  /** How many tokens a seat needs at home. */
  #toWin;
  /** That of the last scenery. @type {Theme | undefined} */
  #theme;

  /**
   * @param {Context} context
   * @param {Game} game
   * @param {Seat[]} [mine] The seats that this device plays, if a host keeps the game.
   */
  constructor(context, game, mine) {
    this.#context = context;
    this.game = game;
    this.#mine = mine;
    this.#toWin = Number(game.rules.values()['to-win']) || game.rules.tokensEach;
  }

  /**
   * Starts a game of the request's rules, or else goes on with its record.
   * @param {Context} context
   * @param {Request} request
   */
  static local(context, { rules, record, players }) {
    const { homeward } = context;
    // The record keeps the seed, so reloading the page cannot change a roll.
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    const game = rules ? homeward.newGame(rules, { seed, onlyMove: true }) : homeward.loadGame(record, { onlyMove: true });
    seatPlayers(game, players);
    return new Session(context, game);
  }

  /**
   * Follows a host's game. It plays only what the host has sent, and checks each action by the rules.
   * @param {Context} context
   * @param {Request} request
   */
  static online(context, { status: { setup: { rules, onlyMove }, view }, actions, players, mine }) {
    // The setup names the preset that was chosen, but a table may start with fewer seats.
    const game = context.homeward.newGame(context.homeward.rules(rules).text === view.rules ? rules : view.rules, { onlyMove });
    seatPlayers(game, players);
    for (const action of actions) apply(game, action);
    return new Session(context, game, mine);
  }

  /** @param {Theme} [theme] */
  scenery(theme) {
    this.#theme = theme;
    return this.game.rules.scenery(theme, this.game.position);
  }

  /**
   * Returns all that it takes to show the game afresh.
   * @param {Theme} [theme]
   */
  look(theme) {
    return { ...this.#update(this.game.history(LOGGED_ACTIONS).flatMap(eventsOf)), scenery: this.scenery(theme) };
  }

  /**
   * Undoes or redoes.
   * @param {(game: Game) => void} change
   * @param {Theme} [theme]
   */
  revise(change, theme) {
    change(this.game);
    return this.look(theme);
  }

  /** @param {(game: Game) => GameEvent[]} action */
  act(action) {
    try {
      return this.#played(action(this.game));
    } catch (error) {
      if (/** @type {HomewardError} */ (error).code !== 'no-dice') throw error;
    }
    // A record from elsewhere may have no more rolls to give.
    const spent = this.game;
    this.game = this.#context.homeward.loadGame(spent.save(), { dice: 'crypto', onlyMove: true });
    spent.free();
    return this.#played(action(this.game));
  }

  /** @param {Action[]} actions */
  replay(actions) {
    return this.#played(actions.flatMap((action) => eventsOf(apply(this.game, action))));
  }

  /**
   * A card that is drawn changes the board, which shows the deck.
   * @param {GameEvent[]} events
   */
  #played(events) {
    const drawn = this.game.rules.dice.look === 'cards' && events.some(({ kind }) => kind === 'rolled');
    return { ...this.#update(events), ...drawn && { scenery: this.scenery(this.#theme) } };
  }

  /** @param {GameEvent[]} events */
  #update(events) {
    const printer = this.game.printer(this.#context.language);
    return { events: wordEvents(printer, events), view: this.#view(printer), record: this.game.save() };
  }

  /** @param {Printer} printer */
  #view(printer) {
    const { game } = this;
    const [view, mine] = [game.view(), this.#mine];
    const scoring = view.facts?.some(({ key }) => key === 'rounds') ?? false;
    return {
      ...view,
      choices: view.choices.flatMap(({ events, ...choice }) => (events ? {
        ...choice,
        events: wordEvents(printer, events),
        // Playing each move out takes time, so it is done only where points or a rank are told.
        ...(scoring || events.some(({ kind }) => kind === 'finished')) && game.outcome(choice.move),
      } : [])),
      scoring,
      facts: view.facts && shownFacts(view.facts, game.rules, printer),
      preset: game.rules.preset,
      chosen: game.rules.fullText, // the shortest text may start from another preset
      partners: game.rules.partners,
      toWin: this.#toWin,
      tokens: game.tokens(),
      refusals: wordRefusals(printer, game.refusals()),
      waiting: game.waiting && (mine?.includes(view.turn) ?? true),
      undoable: !mine && game.canUndoChoice,
      redoable: view.canRedo,
    };
  }
}

/**
 * Returns the facts that need words, with their titles. The page draws the rolls
 * of a roll-off, and a deck, whose numbers are those that have no title.
 * @param {NonNullable<import('homeward').View['facts']>} facts
 * @param {import('homeward').Rules} rules
 * @param {Printer} printer
 */
function shownFacts(facts, { seats, dice }, printer) {
  const titles = dice.look === 'cards' && printer.messages('fact.');
  return facts
    .filter(({ key, max }) => !seats.some((seat) => key === `${seat}-rolled`) && (max === 0 || !titles || `fact.${key}` in titles))
    .map((fact) => ({ ...fact, title: printer.fact(fact.key) }));
}

/**
 * Returns an action's events. The first says who acted.
 * @param {Action} action
 */
const eventsOf = ({ events, by }) => events.map((event, i) => (i === 0 ? { ...event, actor: by } : event));

/**
 * Takes only what is needed of a host's action, which may have members that this build does not know.
 * @param {Game} game
 * @param {Action} action
 */
const apply = (game, { number, seat, kind, roll, move, by, reason }) => game.apply({ number, seat, kind, roll, move, by, reason });
