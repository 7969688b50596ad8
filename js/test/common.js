// @ts-check
// What the tests share. .ci/npm runs them against the installed package.

import assert from 'node:assert/strict';

import { HomewardError } from 'homeward';

/**
 * Checks an error's code and message, for assert.throws and assert.rejects.
 * @param {string} code
 * @param {RegExp} [message]
 */
export const coded = (code, message = /./) => (/** @type {unknown} */ error) => {
  assert.ok(error instanceof HomewardError, String(error));
  assert.equal(error.code, code, error.message);
  assert.match(error.message, message);
  return true;
};

/** @param {() => unknown} call */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof HomewardError, String(error));
    return error;
  }
  return assert.fail('it did not throw');
}

/**
 * Plays on with each first move.
 * @param {import('homeward').Game} game
 */
export function playOut(game) {
  while (!game.over) {
    if (game.phase === 'moving') game.move(game.moves[0]);
    else game.roll();
  }
  return game;
}

/** Lets a test break the types. @type {(value: unknown) => any} */
export const untyped = (value) => value;
