// Starts the service worker, and offers a new build once it has been fetched.

import { html } from './dom.js';
import { say } from './messages.js';
import { notify } from './notice.js';

// The browser looks for a new build by itself, and may have it before the engine has started.
const replaced = new Promise((resolve) => {
  let served = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener('controllerchange', () => {
    if (served) resolve();
    served = true;
  });
}).catch(() => new Promise(() => {})); // where service workers are forbidden, never

export async function keepOffline() {
  replaced.then(() => notify(say('page.notice.new-version'), html('button', { onclick: () => location.reload() }, say('page.notice.reload'))));
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register('sw.js', { updateViaCache: 'none' });
    if (serviceWorker.controller && navigator.onLine) await registration.update();
  } catch {
    // Plain HTTP and some private windows allow none. The game works without.
  }
}
