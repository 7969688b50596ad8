// The screen for a new game. The engine judges every change.

import { castOf } from './cast.js';
import { $, html, radios, refill } from './dom.js';
import { houseRule, IN_PLAIN_SIGHT, reword, SEATING } from './houserules.js';
import { lineup, playerRow } from './lineup.js';
import { catalogue, change, presetNamed, settings } from './settings.js';
import { Table } from './table.js';
import { themeTiles, thumbnail } from './theme.js';

export class Setup {
  #engine;
  #preview = new Table($('#setup-preview'));
  #offered = catalogue.seats.map(({ name }) => name);
  /** Resolves to the engine's verdict on the latest settings: { rules } or { faults }. */
  verdict;

  constructor(engine) {
    this.#engine = engine;
    $('#reset-rules').onclick = () => this.#change({ options: {} });
  }

  async show() {
    refill($('#setup-presets'), radios({
      name: 'preset', label: 'Game', style: 'tiles presets', value: settings.preset,
      options: catalogue.presets.map(({ name, title, picture }) => ({ value: name, label: [thumbnail(picture), title] })),
      onchange: (preset) => this.#change({ preset, options: {} }),
    }));
    await this.refresh();
  }

  async refresh() {
    const ticked = Object.keys(settings.players).filter((seat) => settings.players[seat].plays);
    const { preset, options, theme } = settings;
    const asked = this.#engine.call('compose', { variant: presetNamed(preset).variant, preset, options, seats: ticked, theme });
    this.verdict = asked;
    $('#setup').ariaBusy = 'true';
    const { offered, faults: found = [], scenery, tokens } = await asked;
    if (asked !== this.verdict) return;
    this.#offered = offered ?? this.#offered;
    const cast = this.#cast();
    const faults = found.map((fault) => reword(fault, presetNamed(preset).settings));
    refill($('#setup-theme'), themeTiles('setup-theme'));
    refill($('#setup-players'), this.#offered.map((seat) => playerRow(seat, cast, (changes) => this.#changePlayer(seat, changes))));
    refill($('#setup-faults'), faults.map(({ text }) => html('li', {}, text)));
    this.#showRules(faults);
    this.#showSummary();
    if (scenery) this.#preview.lay(scenery, tokens, cast);
    $('#play').disabled = faults.length > 0;
    $('#setup').ariaBusy = 'false';
  }

  #cast() {
    return castOf(settings.preset, settings.players);
  }

  #change(changes) {
    change(changes);
    this.refresh();
  }

  #changePlayer(seat, changes) {
    change({ players: { ...settings.players, [seat]: { ...settings.players[seat], ...changes } } });
    // Redrawing would move the caret of a name being typed.
    if ('name' in changes) this.#showSummary();
    else this.refresh();
  }

  #showSummary() {
    const seats = this.#offered.filter((seat) => settings.players[seat].plays);
    $('#setup-summary').textContent = `${presetNamed(settings.preset).title} · ${lineup(seats, this.#cast())}`;
  }

  #showRules(faults) {
    const all = presetNamed(settings.preset).settings.filter(({ key }) => !SEATING.includes(key));
    const values = { ...Object.fromEntries(all.map((setting) => [setting.key, setting.default])), ...settings.options };
    const row = (setting) => houseRule(setting, values[setting.key], faults,
      (value) => this.#change({ options: { ...settings.options, [setting.key]: value } }));
    refill($('#setup-main-rules'), IN_PLAIN_SIGHT.flatMap((key) => all.filter((setting) => setting.key === key)).map(row));
    refill($('#setup-rules'), all.filter(({ key }) => !IN_PLAIN_SIGHT.includes(key)).map(row));
    $('#reset-rules').hidden = all.every((setting) => values[setting.key] === setting.default);
  }
}
