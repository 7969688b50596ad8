// Starts the page, and connects its screens.

import { $, html, icon } from './dom.js';
import { Engine } from './engine.js';
import { Game } from './game.js';
import { showGuide } from './guide.js';
import { listenToKeys } from './keys.js';
import { handleRecords, showMenu } from './menu.js';
import { notify } from './notice.js';
import { keepOffline } from './offline.js';
import { showReview } from './review.js';
import { cleanPlayers, drawPlanes, loadSettings, settings } from './settings.js';
import { Setup } from './setup.js';
import { recall } from './storage.js';
import { applyTheme } from './theme.js';
import { sentence } from './words.js';

const engine = new Engine();
const game = new Game(engine);
let setup;

const onScreen = (name) => document.body.dataset.screen === name;

function showScreen(name, focus) {
  const first = onScreen('loading');
  document.body.dataset.screen = name;
  scrollTo(0, 0);
  if (!first) $(focus).focus({ preventScroll: true });
}

async function showSetup() {
  game.halt();
  await setup.show();
  $('#resume').hidden = !game.view;
  showScreen('setup', '#setup-heading');
}

async function play(source, players) {
  await game.begin(source, drawPlanes(players));
  showScreen('game', '#dice');
}

/** Opens a record. It is checked first, so that a damaged one disturbs nothing. */
async function open(record) {
  const seated = await engine.call('players', { record });
  const players = Object.entries(settings.players).map(([seat, player]) => [seat, { ...player, ...seated[seat] }]);
  await play({ record }, Object.fromEntries(players));
}

async function restore() {
  const stored = recall('game');
  if (typeof stored?.record !== 'string') return showSetup();
  try {
    return await play({ record: stored.record }, cleanPlayers(stored.players));
  } catch (error) {
    notify(sentence(`the last game could not be restored: ${error.message.slice(0, 200)}`));
    return showSetup();
  }
}

function connect() {
  const clicks = {
    'new-game': showSetup,
    'show-menu': () => showMenu(game),
    'show-review': () => showReview(game),
    dice: () => game.roll(),
    undo: () => game.undo(),
    hint: () => game.hint(),
    async play() {
      const { rules } = await setup.verdict;
      if (rules) await play({ rules }, settings.players);
    },
    async resume() {
      await game.resume();
      showScreen('game', '#dice');
    },
    async 'show-rules'() {
      const { rules } = onScreen('game') ? game.view : await setup.verdict;
      if (rules) await showGuide(engine, rules);
      else notify('These house rules do not fit together yet.');
    },
    'result-review'() {
      $('#result').close();
      return showReview(game);
    },
    'play-again'() {
      $('#result').close();
      return play({ rules: game.view.rules }, game.cast.players);
    },
  };
  for (const [id, action] of Object.entries(clicks)) document.getElementById(id).onclick = action;
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.firstElementChild.append(html('button', { class: 'close', 'aria-label': 'Close', onclick: () => dialog.close() }, icon('close')));
    dialog.onclick = ({ target }) => { if (target === dialog) dialog.close(); }; // on the backdrop
  }
  document.addEventListener('theme', () => (onScreen('setup') ? setup.refresh() : game.repaint()));
  addEventListener('unhandledrejection', ({ reason }) => notify(sentence(`something went wrong: ${reason.message}`)));
  handleRecords(game, open);
  listenToKeys(game);
}

try {
  loadSettings(await engine.call('catalogue'));
  applyTheme();
  setup = new Setup(engine);
  connect();
  await restore();
} catch (error) {
  $('#loading-text').textContent = sentence(`the game could not start: ${error.message}`);
}
// Only now, so that the engine is not downloaded twice at once.
keepOffline();
