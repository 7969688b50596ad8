// The game in progress: asks the engine to act, shows what happened, and then
// waits for a person or plays for a computer.

import { castOf } from './cast.js';
import { Chooser } from './chooser.js';
import { showDice, tumble } from './dice.js';
import { $ } from './dom.js';
import { rewrite, write } from './log.js';
import { actOut, settle } from './motion.js';
import { announce, notify } from './notice.js';
import { pause } from './pace.js';
import { enable, showSeats, showStatus, showTurn, winners } from './panel.js';
import { showResult } from './result.js';
import { presetNamed, settings } from './settings.js';
import { remember } from './storage.js';
import { Table } from './table.js';
import { list, sentence, tell } from './words.js';

// How long a message stays before play goes on, at normal speed.
const READING_MS = { rolled: 220, 'counts-lost': 420, 'turn-lost': 420, bonus: 400, won: 500 };

export class Game {
  view = null;
  cast = null;
  record = '';
  table = new Table($('#table'));
  chooser = new Chooser(this.table, (move) => this.#act('move', { move }));
  #engine;
  // Counts interruptions, such as an undo. Work from before the latest one stops.
  #epoch = 0;

  constructor(engine) {
    this.#engine = engine;
  }

  /** What the game waits for: "roll", "move", "over", or "busy" while it needs no one. */
  get waiting() {
    return $('#game').dataset.waiting;
  }

  /** Starts a game from { rules } or { record }. If the engine refuses, this rejects. */
  async begin(source, players) {
    this.halt();
    const epoch = this.#epoch;
    const update = await this.#engine.call('begin', { ...source, players, theme: settings.theme });
    if (epoch !== this.#epoch) return;
    this.cast = castOf(update.view.preset, players);
    $('#game-title').textContent = presetNamed(update.view.preset).title;
    this.#restage(update);
  }

  /** Hands a seat to a person or a computer in the middle of the game. */
  reseat(seat, level) {
    const { players } = this.cast;
    return this.begin({ record: this.record }, { ...players, [seat]: { ...players[seat], level } });
  }

  halt() {
    this.#epoch++;
    this.#wait('busy');
  }

  resume() {
    return this.#interrupt('look');
  }

  async undo() {
    if (!this.view.undoable) return;
    await this.#interrupt('undo');
    announce('Undone.');
  }

  roll() {
    if (this.waiting === 'roll') this.#act('roll');
  }

  async hint() {
    if (this.waiting !== 'move') return;
    const { view } = this;
    const move = await this.#engine.call('hint');
    if (view === this.view && this.waiting === 'move') this.chooser.hint(move);
  }

  async repaint() {
    if (this.view) this.table.paint(await this.#engine.call('scenery', { theme: settings.theme }));
  }

  async #interrupt(method) {
    this.halt();
    const epoch = this.#epoch;
    const update = await this.#engine.call(method, { theme: settings.theme });
    if (epoch === this.#epoch) this.#restage(update);
  }

  /** Shows a game afresh, without acting anything out. */
  #restage(update) {
    this.#keep(update);
    this.table.lay(update.scenery, update.view.tokens, this.cast);
    rewrite(update.events ?? [], this.cast);
    showDice(update.view.rolls > 0 ? update.view.faces : Array(update.view.dice).fill(6));
    this.#proceed();
  }

  #keep({ view, record }) {
    this.view = view;
    this.record = record;
    remember('game', { record, players: this.cast.players });
    enable('#undo', view.undoable);
  }

  async #act(method, { move, after = 0 } = {}) {
    const epoch = this.#epoch;
    const current = () => epoch === this.#epoch;
    this.#wait('busy');
    try {
      await pause(after);
      if (!current()) return;
      const update = await this.#engine.call(method, { move });
      if (!current()) return;
      this.#keep(update);
      for (const event of update.events) {
        await this.#show(event, current);
        if (!current()) return;
      }
      announce(update.events.map((event) => tell(event, this.cast)).join(' '));
      settle(this.table, update.view.tokens);
      this.#proceed();
      if (this.waiting === 'over') showResult(this.view, this.cast);
    } catch (error) {
      notify(sentence(error.message));
    }
  }

  async #show(event, current) {
    if (event.kind === 'rolled') {
      showStatus('');
      await tumble(event.faces, current);
    }
    if (!current()) return;
    write(event, this.cast);
    const text = tell(event, this.cast);
    if (text) showStatus(text);
    await actOut(this.table, event);
    // A person is given longer to read why a roll came to nothing.
    const patience = event.kind.endsWith('-lost') && this.cast.isPerson(event.seat) ? 2.5 : 1;
    await pause((READING_MS[event.kind] ?? 0) * patience);
  }

  #proceed() {
    const { view, cast } = this;
    const { turn, phase } = view;
    const title = `${cast.name(turn)}’s turn`;
    showSeats(view, cast);
    if (phase === 'over') {
      showTurn(turn, winners(view, cast), `The game took ${view.rolls} rolls.`);
      this.#wait('over');
    } else if (!cast.isPerson(turn)) {
      showTurn(turn, title, phase === 'moving' ? `Thinking about ${list(view.steps)}…` : '');
      this.#act(phase === 'moving' ? 'think' : 'roll', { after: phase === 'moving' ? 80 : 220 });
    } else if (view.moves.length === 1) {
      showTurn(turn, title, 'There is only one move.');
      this.#act('move', { move: view.moves[0], after: 300 });
    } else {
      const whose = view.mover === turn ? `a ${cast.token}` : `one of ${cast.name(view.mover)}’s ${cast.token}s`;
      const prompt = phase === 'moving' ? `Choose ${whose} for ${list(view.steps)}.` : `Roll the ${view.dice > 1 ? 'dice' : 'die'}.`;
      showTurn(turn, title, prompt);
      announce(`${title}. ${prompt}`);
      this.#wait(phase === 'moving' ? 'move' : 'roll', prompt);
    }
  }

  #wait(state, prompt) {
    const dice = $('#dice');
    // The focus rests on the dice between choices, so that the keyboard never loses its place.
    if ($('#choices').contains(document.activeElement)) dice.focus({ preventScroll: true });
    $('#game').dataset.waiting = state;
    dice.classList.toggle('ready', state === 'roll');
    dice.ariaLabel = state === 'move' ? `Rolled: ${list(this.view.faces)}` : 'Roll';
    enable('#dice', state === 'roll');
    enable('#hint', state === 'move');
    $('#hint').hidden = state === 'over';
    $('#show-review').hidden = state !== 'over';
    if (state === 'roll' || state === 'move') this.chooser.offer(this.view, this.cast, prompt);
    else this.chooser.withdraw();
    if (state === 'move' && dice.matches(':focus-visible')) $('#choices button').focus();
  }
}
