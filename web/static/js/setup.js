// The screen for a new game. The engine judges every change.

import { castOf } from './cast.js';
import { $, html, radios, refill } from './dom.js';
import { houseRule, IN_PLAIN_SIGHT } from './houserules.js';
import { lineup, playerRow } from './lineup.js';
import { explain, say, sentence } from './messages.js';
import { groupBy } from './moves.js';
import { catalogue, change, presetNamed, settings } from './settings.js';
import { Table } from './table.js';
import { themeTiles, thumbnail } from './theme.js';

/** Returns the presets of each game that has several under its title, and then the rest together. */
function presetGroups() {
  const games = groupBy(catalogue.presets, ({ variant }) => variant);
  const groups = games.filter(({ length }) => length > 1).map((presets) => ({ label: say('page.setup.variants', { title: presets[0].title }), presets }));
  const rest = games.filter(({ length }) => length === 1).flat();
  return rest.length > 0 ? [...groups, { label: say(groups.length > 0 ? 'page.setup.more-games' : 'page.game'), presets: rest }] : groups;
}

export class Setup {
  #engine;
  #preview = new Table($('#setup-preview'));
  #offered = catalogue.seats.map(({ name }) => name);
  /** Resolves to the engine's verdict on the latest settings: { rules } or { faults }. */
  verdict;

  constructor(engine) {
    this.#engine = engine;
    $('#reset-rules').onclick = () => this.#change(['houseRules', settings.preset], {});
  }

  async show() {
    const groups = presetGroups();
    refill($('#setup-presets'), groups.map(({ label, presets }) => [groups.length > 1 && html('h3', {}, label), radios({
      name: 'preset', label, style: 'tiles presets', value: settings.preset,
      options: presets.map(({ name, title, picture }) => ({ value: name, label: [thumbnail(picture), title] })),
      onchange: (preset) => this.#change(['preset'], preset),
    })]));
    await this.refresh();
  }

  async refresh() {
    const ticked = Object.keys(settings.players).filter((seat) => settings.players[seat].plays);
    const { preset, theme } = settings;
    const options = settings.houseRules[preset];
    const asked = this.#engine.call('compose', { preset, options, seats: ticked, theme });
    this.verdict = asked;
    $('#setup').ariaBusy = 'true';
    const { offered, scenery, tokens, ...found } = await asked;
    if (asked !== this.verdict) return;
    this.#offered = offered ?? this.#offered;
    const cast = this.#cast();
    const [faults, remarks] = [found.faults, found.remarks].map((all = []) =>
      all.map(({ keys, code, text }) => ({ keys, text: sentence(explain({ code, message: text })) })));
    refill($('#setup-theme'), themeTiles('setup-theme'));
    refill($('#setup-players'), this.#offered.map((seat) => playerRow(seat, cast, (key, value) => this.#changePlayer(seat, key, value))));
    refill($('#setup-faults'), faults.map(({ text }) => html('li', {}, text)));
    refill($('#setup-remarks'), remarks.map(({ text }) => html('li', {}, text)));
    this.#showRules({ faults, remarks });
    this.#showSummary();
    if (scenery) this.#preview.lay(scenery, tokens, cast);
    $('#play').disabled = faults.length > 0;
    $('#setup').ariaBusy = 'false';
  }

  #cast() {
    return castOf(settings.preset, settings.players);
  }

  #change(path, value) {
    change(path, value);
    this.refresh();
  }

  #changePlayer(seat, key, value) {
    change(['players', seat, key], value);
    // Redrawing would move the caret of a name being typed.
    if (key === 'name') this.#showSummary();
    else this.refresh();
  }

  #showSummary() {
    const seats = this.#offered.filter((seat) => settings.players[seat].plays);
    $('#setup-summary').textContent = `${presetNamed(settings.preset).title} · ${lineup(seats, this.#cast())}`;
  }

  #showRules(said) {
    const { groups } = presetNamed(settings.preset);
    const options = settings.houseRules[settings.preset];
    const valueOf = (setting) => options[setting.key] ?? setting.default;
    const changed = (setting) => valueOf(setting) !== setting.default;
    const row = (setting) => houseRule(setting, valueOf(setting), said,
      (value) => this.#change(['houseRules', settings.preset, setting.key], value));
    const fold = (group) => {
      const id = `group-${group[0].key}`;
      const changes = group.filter(changed).length;
      const atFault = said.faults.some(({ keys }) => group.some(({ key }) => keys?.includes(key)));
      return html('details', { open: atFault || Boolean(document.getElementById(id)?.parentElement.open) },
        html('summary', { id }, group[0].group, changes > 0 && html('small', {}, say('page.setup.changes', { n: changes }))), group.map(row));
    };
    const folded = groups.map((group) => group.filter(({ key }) => !IN_PLAIN_SIGHT.includes(key))).filter((group) => group.length > 0);
    refill($('#setup-main-rules'), IN_PLAIN_SIGHT.flatMap((key) => groups.flat().filter((setting) => setting.key === key)).map(row));
    refill($('#setup-rules'), folded.map(fold));
    $('#reset-rules').hidden = !groups.flat().some(changed);
  }
}
