// Starts the service worker, and offers a new build once it has been fetched.

import { html } from './dom.js';
import { notify } from './notice.js';

export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    let served = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener('controllerchange', () => {
      if (served) notify('A new version is ready.', html('button', { onclick: () => location.reload() }, 'Reload'));
      served = true;
    });
    const registration = await serviceWorker.register('sw.js', { updateViaCache: 'none' });
    if (served && navigator.onLine) await registration.update();
  } catch {
    // Plain HTTP and some private windows allow none. The game works without.
  }
}
