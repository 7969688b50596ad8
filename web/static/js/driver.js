// @ts-check
// The one interface between the screen and where a game is played, and the data
// that crosses it. On this device the driver is the Engine of engine.js.

/**
 * @typedef {object} Driver
 * @property {(method: Method, request?: object) => Promise<unknown>} call
 * @property {boolean} [online] The game is kept elsewhere: it is not stored
 *   here, and has no undo, redo, hint or change of players.
 * @property {() => Promise<void>} [rematch] Takes the place of Play again.
 */

/**
 * "hint" answers with a move's text and "scenery" with the board. The others
 * answer with an Update. "step" is called whenever the view is not waiting, and
 * resolves to the next action that this device does not choose.
 * @typedef {'begin' | 'look' | 'roll' | 'move' | 'step' | 'undo' | 'redo' | 'hint' | 'scenery'} Method
 */

/**
 * @typedef {object} Update
 * @property {GameEvent[]} [events] What happened, or with scenery the recent past.
 * @property {View} view
 * @property {string} record
 * @property {object} [scenery] Set when the game is to be shown afresh, or its board has changed.
 */

/**
 * The fields of the worker's view on which the flow of play depends.
 * @typedef {object} View
 * @property {'rolling' | 'moving' | 'over'} phase
 * @property {string} turn
 * @property {boolean} waiting A person at this device has to roll or move.
 */

/**
 * A variant.Event. Its kind says which fields are set.
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {string} seat
 * @property {number} token
 * @property {number} from
 * @property {number} to
 * @property {number[]} [path]
 * @property {string} by
 * @property {number[]} faces
 * @property {string} [counts]
 * @property {boolean} [carried]
 * @property {{ code: string, text: string, args?: Record<string, string> }} [reason]
 * @property {string} text A clause in the page's language, or "" if it needs none.
 */

export {};
