// The service worker keeps one whole build, so that the game works offline.
// The web command puts VERSION and FILES in front of this file.

// Other copies of the game may live elsewhere on the host, with their own caches.
const PREFIX = `homeward ${registration.scope} `;
const CACHE = PREFIX + VERSION;

addEventListener('install', (event) => event.waitUntil(keep()));
addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

async function keep() {
  const cache = await caches.open(CACHE);
  // Some hosts redirect index.html to its folder, so the page is kept as the folder.
  const paths = FILES.map((file) => (file === 'index.html' ? './' : file));
  await cache.addAll(paths.map((path) => new Request(path, { cache: 'no-cache' })));
  await skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/index\.html$/, '');
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}
