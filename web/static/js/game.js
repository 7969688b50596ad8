// The game in progress: asks its driver to act, shows what happened, and then
// waits for a person or has the driver step on. See driver.js.

import { castOf } from './cast.js';
import { Chooser } from './chooser.js';
import { spentDice, spokenCounts, spokenSteps } from './counts.js';
import { dialogsClosed } from './dialogs.js';
import { markSpent, readyDice, showDice, tumble } from './dice.js';
import { $ } from './dom.js';
import { rewrite, write } from './log.js';
import { explain, list, say, sentence, sentences } from './messages.js';
import { actOut, inStep, settle } from './motion.js';
import { announce, notify } from './notice.js';
import { pause } from './pace.js';
import { enable, showLosses, showSeats, showStatus, showTurn, winners } from './panel.js';
import { byPointer, pressesSettled, spendPress } from './press.js';
import { showResult, whyOver } from './result.js';
import { presetNamed, settings } from './settings.js';
import { keepGame, recall } from './storage.js';
import { Story } from './story.js';
import { Table } from './table.js';
import { byDice, tell } from './words.js';

// How long a message stays before play goes on, at normal speed.
const READING_MS = { rolled: 220, 'counts-lost': 420, 'turn-lost': 420, passed: 420, bonus: 400, scored: 900, won: 500, chose: 400, 'turn-began': 900 };

export class Game {
  view = null;
  cast = null;
  record = '';
  /** Where the game is played. */
  driver;
  table = new Table($('#table'));
  chooser = new Chooser(this.table, (move) => spendPress() && this.#act('move', { move }));
  #engine;
  #story = new Story();
  // Counts interruptions, such as an undo. Work from before the latest one stops.
  #epoch = 0;
  // Whether the game's end, if it comes, is still news.
  #resultDue = false;

  constructor(engine) {
    this.#engine = engine;
    this.driver = engine;
  }

  /** What the game waits for: "roll", "move", "over", or "busy" while it needs no one. */
  get waiting() {
    return $('#game').dataset.waiting;
  }

  /** Whether a new game on this device would replace one that is under way. */
  get unfinished() {
    if (!this.view || this.driver.online) return recall('game')?.unfinished === true;
    return this.view.number > 0 && this.view.phase !== 'over';
  }

  /** The dice of the position, which may be fewer than the game's. */
  get #dice() {
    return { ...this.cast.dice, ...this.view.dice };
  }

  /** Starts a game from { rules } or { record }. If the driver refuses, this rejects. */
  async begin(source, players, driver = this.#engine) {
    const current = this.halt();
    const update = await driver.call('begin', { ...source, players, theme: settings.theme });
    if (!current()) return;
    this.driver = driver;
    this.cast = castOf(update.view.preset, players, { partners: update.view.partners, dice: update.scenery.dice });
    $('#game').classList.toggle('online', Boolean(driver.online));
    this.#restage(update, current);
  }

  /** Hands a seat to a person or a computer in the middle of the game. */
  reseat(seat, level) {
    const { players } = this.cast;
    return this.begin({ record: this.record }, { ...players, [seat]: { ...players[seat], level } });
  }

  /** Stops play. Returns a function that reports whether nothing has stopped it since. */
  halt() {
    const epoch = ++this.#epoch;
    this.#wait('busy');
    return () => epoch === this.#epoch;
  }

  resume() {
    return this.#interrupt('look');
  }

  /** Shows the game afresh in another language. If that cuts its last move short, the result still follows. */
  async reword() {
    const due = this.#resultDue;
    const current = await this.#interrupt('look');
    if (!due || !current()) return;
    this.#resultDue = true;
    this.#conclude(current);
  }

  /** Withdraws what is on offer, as the driver has an action that no one here chose. */
  nudge() {
    if (this.waiting === 'roll' || this.waiting === 'move') this.#act('step');
  }

  async undo() {
    if (this.driver.online || !this.view.undoable) return;
    await this.#interrupt('undo');
    announce(say('page.turn.undone'));
  }

  async redo() {
    if (this.driver.online || !this.view.redoable) return;
    await this.#interrupt('redo');
    announce(say('page.turn.redone'));
  }

  roll() {
    if (this.waiting === 'roll' && spendPress()) this.#act('roll');
  }

  async hint() {
    if (this.driver.online || this.waiting !== 'move') return;
    const button = $('#hint');
    if (button.classList.contains('working')) return;
    button.classList.add('working');
    await this.chooser.hint(this.driver.call('hint')).finally(() => button.classList.remove('working'));
  }

  showResult() {
    this.#resultDue = false;
    showResult(this.view, this.cast, this.#story.scored);
  }

  async repaint() {
    if (this.view) this.table.paint(await this.driver.call('scenery', { theme: settings.theme }));
  }

  async #interrupt(method) {
    const current = this.halt();
    this.view = { ...this.view, undoable: false, redoable: false }; // until the answer says so
    const update = await this.driver.call(method, { theme: settings.theme });
    if (current()) this.#restage(update, current);
    return current;
  }

  /** Shows a game afresh, without acting anything out. */
  #restage({ events = [], ...update }, current) {
    this.#keep(update);
    this.#resultDue = update.view.phase !== 'over';
    $('#game-title').textContent = presetNamed(update.view.preset).title;
    this.#story = new Story();
    for (const event of events) this.#story.note(event);
    this.table.lay(update.scenery, update.view.tokens, this.cast);
    rewrite(events, this.cast);
    showDice(update.view.faces, this.cast.dice);
    if (update.view.rolls === 0) readyDice(this.#dice);
    this.#proceed(current);
  }

  #keep({ view, record }) {
    this.view = view;
    this.record = record;
    enable('#undo', view.undoable);
    enable('#redo', view.redoable);
    if (!this.driver.online) keepGame({ record, players: this.cast.players, unfinished: this.unfinished });
  }

  async #act(method, { move, after = 0 } = {}) {
    const current = this.halt();
    try {
      await pause(after);
      if (!current()) return;
      const update = await this.driver.call(method, { move });
      if (!current()) return;
      this.#keep(update);
      for (const events of inStep(update.events ?? [])) {
        if (current()) await this.#show(events, current);
      }
      if (!current()) return;
      announce(sentences(update.events?.map((event) => tell(event, this.cast)) ?? []));
      if (update.scenery) this.table.paint(update.scenery);
      settle(this.table, update.view.tokens);
      await this.#proceed(current);
      await this.#conclude(current);
    } catch (error) {
      if (current()) notify(sentence(explain(error)));
    }
  }

  /** Shows the result of a game that is over, once nothing else is open. */
  async #conclude(current) {
    if (this.view.phase !== 'over') return;
    await dialogsClosed();
    if (current()) this.showResult();
  }

  /** Shows events that happen at once: one, or a token's and those of the tokens that it carries. */
  async #show(events, current) {
    const [event] = events;
    if (event.kind === 'rolled') {
      showStatus('');
      showLosses([]);
      await tumble(event.faces, this.cast.dice, current);
    }
    if (!current()) return;
    for (const each of events) {
      this.#story.note(each);
      write(each, this.cast);
    }
    const text = tell(event, this.cast);
    if (text) showStatus(text);
    await actOut(this.table, events);
    // A person is given longer to read why a roll came to nothing.
    const patience = event.kind.endsWith('-lost') && this.cast.isPerson(event.seat) ? 2.5 : 1;
    await pause(text ? (READING_MS[event.kind] ?? 0) * patience : 0);
  }

  async #proceed(current) {
    if (!current()) return;
    const { view, cast } = this;
    const { turn, phase } = view;
    const title = say('page.turn.title', { seat: cast.name(turn) });
    const { roll, scored, rollOff } = this.#story;
    showSeats(view, cast, Boolean(scored), rollOff);
    if (phase === 'rolling' && view.waiting) readyDice(this.#dice);
    markSpent(phase === 'moving' && roll && view.counts ? spentDice(roll, view.counts) : []);
    showLosses(view.waiting ? this.#story.losses(turn) : [], cast, this.table);
    if (phase === 'over') {
      showTurn(turn, winners(view, cast), scored ? whyOver(view, cast, scored) : say('page.result.length', { n: view.rolls }));
      await pressesSettled();
      if (current()) this.#wait('over');
    } else if (view.waiting) {
      const prompt = this.#prompt();
      showTurn(turn, title, prompt);
      announce(sentences([say('page.sentence', { clause: title }), $('#losses').textContent, prompt]));
      await pressesSettled();
      if (current()) this.#wait(phase === 'moving' ? 'move' : 'roll', prompt);
    } else if (cast.isPerson(turn) && view.moves.length === 1) {
      showTurn(turn, title, say('page.turn.only-move'));
      this.#act('step', { after: 300 });
    } else {
      showTurn(turn, title, phase === 'moving' && view.counts ? say('page.turn.thinking', { counts: spokenCounts(view.counts, view.faces) }) : '');
      this.#act('step', { after: phase === 'moving' ? 80 : 220 });
    }
  }

  #prompt() {
    const { view, cast } = this;
    if (view.kept) return say('page.turn.kept', { ...byDice(this.#dice), counts: list(view.kept.map(spokenSteps)) });
    if (view.phase !== 'moving') return sentences([this.#story.verdict && tell(this.#story.verdict, cast), say('page.turn.prompt', byDice(this.#dice))]);
    if (!view.counts || view.choices.some(({ events }) => events[0].kind === 'chose' && events[0].token < 0)) return say('page.turn.choose-move');
    const args = { seat: cast.name(view.mover), counts: spokenCounts(view.counts, view.faces) };
    return cast.say(view.mover === view.turn ? 'page.turn.choose' : 'page.turn.choose-partners', args);
  }

  #wait(state, prompt) {
    const dice = $('#dice');
    // The focus rests on the dice between choices, so that the keyboard never loses its place.
    if ($('#choices').contains(document.activeElement)) dice.focus({ preventScroll: true });
    $('#game').dataset.waiting = state;
    dice.classList.toggle('ready', state === 'roll');
    dice.ariaLabel = state === 'move'
      ? say('page.turn.to-play', { counts: spokenCounts(this.view.counts, this.view.faces) || list(this.view.faces) })
      : say('page.turn.roll', { case: this.cast?.dice.look });
    enable('#dice', state === 'roll');
    enable('#hint', state === 'move');
    $('#hint').hidden = state === 'over';
    $('#show-review').hidden = state !== 'over';
    $('#show-result').hidden = state !== 'over';
    if (state === 'roll' || state === 'move') this.chooser.offer(this.view, this.cast, prompt);
    else this.chooser.withdraw();
    if (state === 'move' && !byPointer() && dice.matches(':focus-visible')) $('#choices button').focus();
  }
}
