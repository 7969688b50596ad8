// @ts-check
// Runs the engine off the page's thread. See engine.js for the other end.

import { load } from '../lib/index.js';
import { Service } from './worker/service.js';

const ready = load().then((homeward) => new Service(homeward));

onmessage = async ({ data: { id, method, request } }) => {
  postMessage({ id, ...await ready.then((service) => service.answer(method, request), (error) => ({ error: error.toJSON() })) });
};
