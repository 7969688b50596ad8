// @ts-check
// Runs the engine off the page's thread. See engine.js for the other end.

import * as engine from '../engine.js';
import { HomewardError, load } from '../lib/index.js';
import { Service } from './worker/service.js';

/** Compiles the engine as it comes, and tells the page how far that has got. */
async function compile() {
  const response = await fetch(engine.wasm);
  if (!response.ok) throw new Error(`status ${response.status}`);
  let bytes = 0;
  const counted = response.body?.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      postMessage({ fetched: (bytes += chunk.length) / engine.size });
      controller.enqueue(chunk);
    },
  }));
  return WebAssembly.compileStreaming(new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }));
}

/** @param {Error} error */
const fail = ({ message }) => Promise.reject(new HomewardError({ code: 'no-engine', text: `the engine could not be loaded: ${message}` }));

const ready = compile().catch(fail).then((wasm) => load({ engine, wasm })).then((homeward) => new Service(homeward));

onmessage = async ({ data: { id, method, request } }) => {
  postMessage({ id, ...await ready.then((service) => service.answer(method, request), (error) => ({ error: error.toJSON() })) });
};
