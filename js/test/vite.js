// @ts-check
// Has Chromium play on a page of Vite's, from its dev server and from its build.
// Run it in a project that has the package, with the path of Vite's module.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';

const vite = await import(pathToFileURL(process.argv[2]).href);

await writeFile('index.html', '<script type="module" src="/page.js"></script>');
await writeFile('page.js', `
  import { load } from 'homeward';
  import * as engine from './stranger/engine/engine.js';
  Promise.all([load(), load({ engine })])
    .then(([ours, theirs]) => ours.newGame('yut').rules + ' ' + theirs.newGame('ur').rules)
    .catch(String)
    .then((report) => fetch('/report?' + encodeURIComponent(report)));
`);

const reports = new EventEmitter();
/** @param {{ middlewares: { use(path: string, handle: import('node:http').RequestListener): void } }} server */
function listen({ middlewares }) {
  middlewares.use('/report', ({ url = '' }, response) => {
    response.end();
    reports.emit('report', decodeURIComponent(url.split('?')[1]));
  });
}
const address = { host: '127.0.0.1', port: 0 };
const config = { logLevel: 'warn', server: address, preview: address, plugins: [{ name: 'report', configureServer: listen, configurePreviewServer: listen }] };

/** @param {{ resolvedUrls: { local: string[] }, close(): Promise<void> }} server */
async function visit(server) {
  const browser = spawn('chromium', [
    '--headless', '--disable-gpu', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--no-proxy-server',
    `--user-data-dir=${await mkdtemp(resolve('node_modules/.profile'))}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    server.resolvedUrls.local[0],
  ], { stdio: 'ignore' });
  try {
    assert.deepEqual(await once(reports, 'report', { signal: AbortSignal.timeout(300_000) }), ['yut ur']);
  } finally {
    browser.kill();
    await once(browser, 'exit');
    await server.close();
  }
}

await visit(await (await vite.createServer(config)).listen());
await vite.build(config);
await visit(await vite.preview(config));
console.log(`Vite ${vite.version} finds both engines`);
