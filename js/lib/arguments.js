// @ts-check
// The checks that only JavaScript can make. Go makes the others.

import { HomewardError } from './error.js';

/**
 * @param {string} name
 * @param {string} problem
 */
export const badArgument = (name, problem) => new HomewardError({ code: 'bad-argument', text: `${name}: ${problem}`, args: { name } });

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isPlainObject = (value) => Object.prototype.toString.call(value) === '[object Object]';

/**
 * Returns a value's JSON, with a BigInt as a string. It refuses what JSON would
 * drop or change, such as NaN or a Map.
 * @param {unknown} data
 */
export function toJSON(data) {
  /** @type {(this: Record<string, unknown>, key: string) => unknown} */
  function plain(key) {
    const value = this[key]; // before any toJSON of its own
    if (typeof value === 'bigint') return String(value);
    const scalar = value === undefined || value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
    // An instance of a class has a prototype that is not the last.
    if (scalar || Array.isArray(value) || (isPlainObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value))) return value;
    throw badArgument(key, `it cannot be ${typeof value === 'number' ? value : `a ${value.constructor?.name}`}`);
  }
  try {
    return JSON.stringify(data, plain);
  } catch (error) {
    throw error instanceof HomewardError ? error : badArgument('arguments', /** @type {Error} */ (error).message);
  }
}

/**
 * Refuses options that are no object, or have a key that is not known.
 * @template {object} T
 * @param {T | undefined} options
 * @param {(keyof T & string)[]} known
 * @returns {Partial<T>}
 */
export function checkOptions(options, known) {
  if (options === undefined) return {};
  if (!isPlainObject(options)) throw badArgument('options', 'it must be an object');
  const unknown = Object.keys(options).find((key) => !(/** @type {string[]} */ (known)).includes(key));
  if (unknown !== undefined) throw badArgument('options', `unknown key ${JSON.stringify(unknown)} (known: ${known.join(', ')})`);
  return options;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkText(name, value) {
  if (typeof value !== 'string' || value.trim() === '') throw badArgument(name, 'it must be a string that is not empty');
  return value.trim();
}

/**
 * Has each method of a class refuse more arguments than it declares. So no
 * method may give a parameter a default, which would not count.
 * @param {{ prototype: object }} type
 */
export function refuseExtraArguments({ prototype }) {
  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    // JSON.stringify gives toJSON a key.
    if (typeof method !== 'function' || name === 'constructor' || name === 'toJSON') continue;
    /** @type {(this: object, ...args: unknown[]) => unknown} */
    const checked = function (...args) {
      if (args.slice(method.length).some((arg) => arg !== undefined)) {
        throw badArgument('arguments', `${name} takes at most ${method.length}, not ${args.length}`);
      }
      return method.apply(this, args);
    };
    Object.defineProperty(prototype, name, { value: Object.defineProperty(checked, 'name', { value: name }) });
  }
}
