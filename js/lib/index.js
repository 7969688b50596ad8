// @ts-check
// Homeward for JavaScript. Begin with load().

export { HomewardError, Refusal } from './error.js';
export { Game } from './game.js';
export { Homeward, load } from './homeward.js';
export { Host } from './host.js';
export { Printer } from './printer.js';
export { Rules } from './rules.js';
export { Table } from './table.js';
export * from './types.js';
