// Starts the page, and connects its screens.

import { addLayer } from './back.js';
import { ask, fitDialogs, openDialog } from './dialogs.js';
import { $ } from './dom.js';
import { Engine } from './engine.js';
import { Game } from './game.js';
import { showGuide } from './guide.js';
import { listenToKeys } from './keys.js';
import { startLanguage, switchLanguage } from './language.js';
import { handleRecords, showMenu } from './menu.js';
import { explain, knows, say } from './messages.js';
import { notify } from './notice.js';
import { keepOffline } from './offline.js';
import { Online } from './online.js';
import { spendPress } from './press.js';
import { showReview } from './review.js';
import { catalogue, cleanPlayers, drawPlanes, loadSettings, settings } from './settings.js';
import { Setup } from './setup.js';
import { recallGame, whenOvertaken } from './storage.js';
import { applyTheme } from './theme.js';

const engine = new Engine((share) => { $('#loading progress').value = share; });
const game = new Game(engine);
const online = new Online({ engine, game, play, showScreen, goOffline: restore });
let setup;
let dropSetupLayer = null;

const onScreen = (name) => document.body.dataset.screen === name;
const canResume = () => online.inLobby || (game.view && (!game.driver.online || online.seating));

function showScreen(name, focus) {
  const first = onScreen('loading');
  document.body.dataset.screen = name;
  dropSetupLayer?.();
  dropSetupLayer = name === 'setup' && canResume() ? addLayer(resume) : null;
  scrollTo(0, 0);
  if (!first) $(focus).focus({ preventScroll: true });
}

async function showSetup() {
  game.halt();
  await setup.show();
  $('#resume').hidden = !canResume();
  showScreen('setup', '#setup-heading');
}

async function play(source, players, driver) {
  spendPress();
  await game.begin(source, drawPlanes(players), driver);
  if (!driver) online.leave();
  showScreen('game', '#dice');
}

async function resume() {
  spendPress();
  if (online.inLobby) return showScreen('lobby', '#lobby-heading');
  await game.resume();
  return showScreen('game', '#dice');
}

const mayReplace = async () => await online.mayLeave() && (!game.unfinished || ask({
  title: say('page.replace.title'),
  text: say('page.replace.text'),
  yes: say('page.replace.yes'),
  no: say('page.replace.no'),
}));

/** Opens a record. It is checked first, so that a damaged one disturbs nothing. */
async function open(record) {
  const seated = await engine.call('players', { record });
  const players = Object.entries(settings.players).map(([seat, player]) => [seat, { ...player, ...seated[seat] }]);
  if (await mayReplace()) await play({ record }, cleanPlayers(Object.fromEntries(players)));
}

async function restore() {
  const stored = recallGame();
  if (typeof stored?.record !== 'string') return showSetup();
  try {
    return await play({ record: stored.record }, cleanPlayers(stored.players));
  } catch (error) {
    notify(say('page.failed.restore', { why: explain(error).slice(0, 200) }));
    return showSetup();
  }
}

/** Stops this tab, whose game is out of date, until the player takes up the newer one here. */
async function standAside() {
  if (online.seating || $('#overtaken').open) return;
  game.halt();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  await openDialog($('#overtaken'));
  await restore();
}

/** Words what is showing anew. The other screens and dialogs are filled when they next open. */
async function changeLanguage(tag) {
  if (!await switchLanguage(engine, tag)) return;
  Object.assign(catalogue, await engine.call('catalogue'));
  online.reword();
  if ($('#menu').open) showMenu(game);
  if (onScreen('setup')) await setup.show();
  if (onScreen('game')) await game.reword();
}

function connect() {
  const clicks = {
    'new-game': showSetup,
    'show-menu': () => showMenu(game),
    'show-review': () => showReview(game),
    'show-result': () => game.showResult(),
    'take-over': () => $('#overtaken').close(),
    dice: () => game.roll(),
    undo: () => game.undo(),
    redo: () => game.redo(),
    hint: () => game.hint(),
    resume,
    async play() {
      const { rules } = await setup.verdict;
      if (rules && !$('#question').open && await mayReplace()) await play({ rules }, settings.players);
    },
    async 'play-online'() {
      const { rules, offered } = await setup.verdict;
      if (rules) await online.open(rules, settings.players, offered.filter((seat) => settings.players[seat].plays));
    },
    async 'show-rules'() {
      const [rules, players] = onScreen('setup') ? [(await setup.verdict).rules, settings.players] : online.seating ?? [game.view.chosen, game.cast.players];
      if (rules) await showGuide(engine, rules, players);
      else notify(say('page.setup.misfit'));
    },
    'result-review': () => showReview(game),
    'play-again'() {
      $('#result').close();
      return game.driver.rematch?.() ?? play({ rules: game.view.chosen }, game.cast.players);
    },
  };
  for (const [id, action] of Object.entries(clicks)) document.getElementById(id).onclick = action;
  // One change at a time, so that the last choice is the one that stays.
  let changed = Promise.resolve();
  for (const list of document.querySelectorAll('select.languages')) {
    list.onchange = () => {
      const change = changeLanguage.bind(null, list.value);
      changed = changed.then(change, change);
    };
  }
  fitDialogs();
  document.addEventListener('theme', () => (onScreen('setup') ? setup.refresh() : game.repaint()));
  addEventListener('unhandledrejection', ({ reason }) => notify(say('page.failed.other', { why: explain(reason) })));
  whenOvertaken(standAside);
  handleRecords(game, open);
  listenToKeys(game);
}

try {
  await startLanguage(engine);
  loadSettings(await engine.call('catalogue'));
  applyTheme();
  setup = new Setup(engine);
  connect();
  if (!await online.followLink()) await restore();
} catch (error) {
  $('#loading progress').hidden = true;
  // The catalogues may be what is missing.
  $('#loading-text').textContent = knows('page.failed.start') ? say('page.failed.start', { why: explain(error) }) : error.message;
}
// Only now, so that the engine is not downloaded twice at once.
keepOffline();
