// The keyboard's shortcuts. Tab and Enter reach everything without them.

import { $ } from './dom.js';

function focusChoice(step) {
  const buttons = [...$('#choices').children];
  const at = buttons.indexOf(document.activeElement);
  buttons.at(at < 0 ? 0 : (at + (document.dir === 'rtl' ? -step : step)) % buttons.length)?.focus();
}

const inPlay = (event) => document.body.dataset.screen === 'game' && !$('dialog[open]')
  && !event.target.matches('input, select, textarea') && !event.ctrlKey && !event.metaKey && !event.altKey;

export function listenToKeys(game) {
  const roll = () => {
    if (game.waiting === 'roll') $('#dice').focus({ preventScroll: true });
    game.roll();
  };
  const actions = {
    ' ': roll,
    r: roll,
    h: () => game.hint(),
    u: () => game.undo(),
    y: () => game.redo(),
    escape: () => game.chooser.unpick(),
    arrowleft: () => focusChoice(-1),
    arrowright: () => focusChoice(1),
  };
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    // A key that is held must not go on to press whatever gets the focus next.
    if (event.repeat && (key === 'enter' || key === ' ') && event.target.matches('button')) event.preventDefault();
    if (!inPlay(event)) return;
    if (key === ' ') event.preventDefault(); // it only rolls, whichever button has the focus
    if (event.repeat) return;
    if (/^[1-9]$/.test(key)) {
      game.chooser.pick(Number(key) - 1);
      focusChoice(0);
    } else {
      actions[key]?.();
    }
  });
  // Firefox presses a button when Space comes up, whatever was done as it went down.
  addEventListener('keyup', (event) => event.key === ' ' && inPlay(event) && event.preventDefault());
}
