// The settings dialog, where records are also saved and opened.

import { openDialog } from './dialogs.js';
import { $, html, radios, refill } from './dom.js';
import { levelSelect } from './lineup.js';
import { explain, say } from './messages.js';
import { change, presetNamed, settings, SPEEDS } from './settings.js';
import { themeTiles } from './theme.js';

// A record's limit is 16 MiB. One byte more is enough for the engine to say so.
const READ_LIMIT = (16 << 20) + 1;
const FAULT_LENGTH = 400;
// The library's advice to import a package, which no player can follow.
const FOR_PROGRAMMERS = / \([^()]*\bimport[^()]*\)/g;

export function showMenu(game) {
  refill($('#menu-theme'), themeTiles('menu-theme'));
  refill($('#menu-speed'), radios({
    name: 'speed', label: say('page.menu.speed'), value: settings.speed, onchange: (speed) => change(['speed'], speed),
    options: Object.keys(SPEEDS).map((speed) => ({ value: speed, label: say(`page.speed.${speed}`) })),
  }));
  const playing = document.body.dataset.screen === 'game';
  $('#keys-pick').textContent = say('page.keys.pick', {}, presetNamed(playing ? game.view.preset : settings.preset));
  $('#menu-seats').hidden = !playing || Boolean(game.driver.online);
  refill($('#menu-players'), game.view?.seats.map(({ seat }) => html('div', { class: 'player' },
    game.cast.portrait(seat),
    html('b', {}, game.cast.name(seat)),
    levelSelect(`seat-${seat}`, game.cast.name(seat), game.cast.players[seat].level, (level) => game.reseat(seat, level)))));
  refill($('#record-fault'));
  $('#save-record').disabled = !game.view;
  openDialog($('#menu'));
}

/** Wires the buttons. Open takes a record's text, and rejects if it is not one. */
export function handleRecords(game, open) {
  $('#save-record').onclick = () => {
    const href = URL.createObjectURL(new Blob([game.record], { type: 'text/plain' }));
    html('a', { href, download: `homeward-${new Date().toISOString().slice(0, 10)}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  $('#open-record').onclick = () => $('#record-file').click();
  $('#record-file').onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    refill($('#record-fault'));
    try {
      await open(await textOf(file));
      $('#menu').close();
    } catch (error) {
      const why = explain(error).replaceAll(FOR_PROGRAMMERS, '').slice(0, FAULT_LENGTH);
      refill($('#record-fault'), say('page.failed.open', { file: file.name, why }), game.view && `\n${say('page.menu.unchanged')}`);
      $('#record-fault').scrollIntoView({ block: 'nearest' });
    }
    target.value = ''; // so that the same file can be chosen again
  };
}

/** Unlike file.text(), a FileReader heeds a byte order mark. */
const textOf = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: () => reject(reader.error) });
  reader.readAsText(file.slice(0, READ_LIMIT));
});
