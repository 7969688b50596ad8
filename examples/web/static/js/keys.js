// The keyboard's shortcuts. Tab and Enter reach everything without them.

import { $ } from './dom.js';

function focusChoice(step) {
  const buttons = [...$('#choices').children];
  const at = buttons.indexOf(document.activeElement);
  buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
}

export function listenToKeys(game) {
  const actions = {
    r: () => game.roll(),
    h: () => game.hint(),
    u: () => game.undo(),
    escape: () => game.chooser.unpick(),
    arrowleft: () => focusChoice(-1),
    arrowright: () => focusChoice(1),
  };
  addEventListener('keydown', (event) => {
    if (document.body.dataset.screen !== 'game' || $('dialog[open]') || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.repeat && key === 'enter') {
      event.preventDefault(); // a key held to roll must not go on to play a move
    } else if (key === ' ' && event.target === document.body) {
      event.preventDefault();
      $('#dice').focus();
      game.roll();
    } else if (/^[1-9]$/.test(key)) {
      game.chooser.pick(Number(key) - 1);
      focusChoice(0);
    } else {
      actions[key]?.();
    }
  });
}
