// @ts-check
// Starts the Go program, and carries calls to it. bind is the other end.

import { badArgument, toJSON } from './arguments.js';
import { HomewardError } from './error.js';

/** @import { EngineModule, WasmSource } from './types.js' */

/**
 * Makes one of the calls of docs/bind.md. The caller declares the type of the result.
 * @typedef {<Result>(name: string, args?: object) => Result} Call
 */

/** @typedef {new () => { importObject: {}, run(instance: object): Promise<void> }} GoClass */
/** @typedef {(name: string, args: string) => string | undefined} Entry */

const PROTOCOL = 2;
// Above any record, and far below what would exhaust Go's memory.
const LONGEST_REQUEST = 64 << 20;

/**
 * @param {string} text
 * @param {unknown} [cause]
 */
const noEngine = (text, cause) => new HomewardError({ code: 'no-engine', text }, { cause });

/**
 * @param {WasmSource} source
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof URL && source.protocol === 'file:') {
    const files = 'node:fs/promises'; // in a variable, so that a bundler for browsers leaves it alone
    return WebAssembly.compile(await (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(source));
  }
  if (typeof source !== 'string' && !(source instanceof URL)) return WebAssembly.compile(/** @type {BufferSource} */ (source));
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answers with status ${response.status}`);
  // Streaming is quicker, but needs the host to know the file's type.
  return response.headers.get('Content-Type') === 'application/wasm' ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {EngineModule} engine
 * @param {WasmSource} wasm
 * @param {(error: unknown) => void} stop
 * @returns {Promise<Entry>}
 */
async function run(engine, wasm, stop) {
  const module = await compile(wasm);
  /**
   * Go's timers outlive its program and then throw, which would end a Node.js process.
   * @type {(wake: () => void, delay: number) => unknown}
   */
  const guardedTimeout = (wake, delay) => setTimeout(() => {
    try {
      wake();
    } catch (error) {
      stop(error);
    }
  }, delay);
  return new Promise((resolve, reject) => {
    /** @type {(protocol: number, entry: Entry) => void} */
    const connectHomeward = (protocol, entry) => {
      if (protocol === PROTOCOL) resolve(entry);
      else reject(new Error('it was built from another version of Homeward'));
    };
    // These are all the globals that Go sees, and whatever it sets stays here.
    const globals = { Object, Array, Uint8Array, Date, Intl, TextEncoder, TextDecoder, console, crypto, performance, setTimeout: guardedTimeout, connectHomeward };
    const go = new (/** @type {GoClass} */ (engine.defineGo(globals)))();
    WebAssembly.instantiate(module, go.importObject)
      .then((instance) => go.run(instance))
      .then(() => reject(new Error('its program ended without calling bridge.Serve')), reject);
  });
}

/**
 * @param {EngineModule} engine
 * @param {WasmSource} wasm
 * @returns {Promise<Call>}
 */
export async function start(engine, wasm) {
  /** Set once Go has ended, which it does not for a panic. @type {HomewardError | undefined} */
  let stopped;
  /** @param {unknown} [cause] */
  const stop = (cause) => (stopped ??= noEngine('the engine has stopped', cause));
  const entry = await run(engine, wasm, stop).catch((error) => {
    throw noEngine(`the engine could not be loaded: ${error.message}`, error);
  });
  return (name, args = {}) => {
    const request = toJSON(args);
    if (request.length > LONGEST_REQUEST) throw badArgument('arguments', `they have more than ${LONGEST_REQUEST} characters`);
    let reply;
    try {
      reply = stopped ? undefined : entry(name, request);
    } catch (error) {
      stop(error);
    }
    if (reply === undefined) throw stop();
    const { result, error } = JSON.parse(reply);
    if (error) throw new HomewardError(error);
    return result;
  };
}
