// @ts-check
// The data that crosses between JavaScript and Go. It is all plain JSON.

export * from './types-host.js';
export * from './types-words.js';

/** @typedef {'red' | 'yellow' | 'blue' | 'green' | 'purple' | 'orange'} Seat */
/**
 * @template V
 * @typedef {Partial<Record<Seat, V>>} BySeat
 */
/** @typedef {'rolling' | 'moving' | 'over'} Phase */
/** @typedef {string} Move A move's text, such as "red2:13-17/4", or with an offer "red2:13-16/7@split=3" or "red@decline". */
/** @typedef {number | readonly number[] | string} Roll As 6, [5, 3] or "5+3". */
/** @typedef {string | number | boolean | readonly (string | number)[]} Value As "even", 2, true or [5, 6]. */

// Loading, and errors

/** @typedef {{ wasm: URL, defineGo(globals: object): unknown }} EngineModule The engine.js that js/cmd/build writes. */
/** @typedef {URL | string | object} WasmSource An address, the bytes, or a WebAssembly.Module. */

/**
 * @typedef {object} LoadOptions
 * @property {EngineModule} [engine] One of your own, with your games in it.
 * @property {WasmSource} [wasm] Its engine.wasm, if that is not beside it.
 */

/**
 * Why something was refused, or happened.
 * @typedef {object} Reason
 * @property {string} code
 * @property {string} text In English. A printer words it from the code and the arguments.
 * @property {Record<string, string>} [args]
 * @property {number} [cell] The cell at fault, or -1.
 */

/** @typedef {Reason & { keys?: string[], faults?: (Reason & { keys?: string[] })[] }} Fault An error as data. `keys` has the options at fault. */

// Games

/**
 * @typedef {object} Labels
 * @property {BySeat<string>} [names]
 * @property {readonly Seat[]} [people] Seats that people hold. A seat that no bot holds waits for a person anyway.
 * @property {BySeat<string>} [bots] Seats that bots hold, such as `{ blue: 'hard' }`.
 * @property {Record<string, string>} [tags] Texts of your own for the record. An empty one is removed.
 */

/**
 * @typedef {object} Stepping
 * @property {boolean} [autoRoll] `step` rolls for people too.
 * @property {boolean} [onlyMove] `step` plays a person's move when there is no other.
 */

/** @typedef {Labels & Stepping} Changes */

/**
 * At most one of these. With none, a new game's dice are cryptographic.
 * @typedef {object} DiceOptions
 * @property {number | bigint | string} [seed] From 0 to 2^64-1. The dice and the bots then repeat.
 * @property {readonly Roll[]} [rolls] The dice give these, and then no more.
 * @property {string} [dice] A source as a record names it, such as "crypto".
 */

/** @typedef {Changes & DiceOptions} GameOptions */
/** @typedef {GameOptions & { position?: string }} NewGameOptions */

/**
 * @typedef {'entered' | 'stepped' | 'bounced' | 'slipped' | 'jumped' | 'flew' | 'captured' | 'sent-back' | 'rolled' | 'chose' | 'came-home' | 'bonus'
 *   | 'counts-lost' | 'roll-again' | 'turn-lost' | 'turn-began' | 'finished' | 'resigned' | 'passed' | 'scored' | 'won' | (string & {})} EventKind
 */

/**
 * One thing that happened. Its kind says which fields are set.
 * @typedef {object} GameEvent
 * @property {EventKind} kind A rule may add kinds, which never move a token.
 * @property {Seat} seat
 * @property {number} [token] From 0. It is -1 for an offer or a note that is about no token.
 * @property {number} [from] A place. The yard is -1.
 * @property {number} [to]
 * @property {number[]} [path] The places that it steps on.
 * @property {Seat} [by] Who captured it.
 * @property {string} [roll]
 * @property {number[]} [faces]
 * @property {string} [counts]
 * @property {number[]} [steps] The counts, as numbers.
 * @property {Reason} [reason] For "chose", the code is the offer's name, and `args.pick` is as in the move's text.
 * @property {boolean} [carried] It moves with the token of the event before.
 * @property {boolean} [back] The steps go backwards.
 * @property {string} text In English, for a log. A printer words it for people.
 */

/**
 * @typedef {object} Action
 * @property {number} number
 * @property {Seat} seat
 * @property {'roll' | 'move' | 'resign' | 'pass' | 'end-on-score'} kind
 * @property {string} roll Or "".
 * @property {boolean} [given] The roll was thrown elsewhere.
 * @property {Move} move Or "".
 * @property {GameEvent[]} events
 * @property {'person' | 'bot' | 'clock' | 'host'} [by]
 * @property {Reason} [reason]
 */

/** @typedef {Action & { before: string }} PlayedAction With the position that it was played in. */
/** @typedef {{ number: number, seat: Seat, kind: 'roll' | 'move' | 'resign', move?: Move }} ActionRequest Its number is one more than the game's. */

/**
 * @typedef {object} View
 * @property {number} number
 * @property {string} rules
 * @property {string} position
 * @property {Phase} phase
 * @property {Seat} turn Who must act, or who won.
 * @property {Seat} mover Whose tokens move. In a team, that may be the partner.
 * @property {Seat | 'none'} winner
 * @property {SeatView[]} seats
 * @property {string} roll The latest.
 * @property {number[]} faces
 * @property {number} rolls
 * @property {string} counts Those unspent.
 * @property {number[]} steps
 * @property {Move[]} moves
 * @property {Choice[]} choices Each token of the mover, with each count and offer.
 * @property {Omit<Dice, 'shows'>} [dice] If the position has its own: what is left of a deck, or fewer dice.
 * @property {number[]} [kept] Counts from earlier rolls.
 * @property {(Fact & { value: number, seats?: Seat[] })[]} [facts]
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {{ commitment: string, seeds: string[] | null, perSeat?: boolean }} [pledge] Of verifiable dice.
 */

/**
 * @typedef {object} SeatView
 * @property {Seat} seat
 * @property {string} [name]
 * @property {number[]} places By token.
 * @property {number[]} cells
 * @property {number} home How many tokens are.
 * @property {number} score
 * @property {number} rank From 1, or 0 while it plays.
 * @property {boolean} won
 * @property {boolean} resigned
 * @property {number} rolls
 */

/**
 * A move with its events, or else the reason why there is none. An offer's first event is "chose", and its `token` may be -1.
 * @typedef {{ seat: Seat, token: number, counts: string, steps: number[], move: Move, events?: GameEvent[], reason?: Reason }} Choice
 */

/** @typedef {{ seat: Seat, token: number, reasons: Reason[], place?: number }} TokenRefusal `place` is where the token is barred, if it is. */

// Rules

/** @typedef {{ key: string, max: number }} Fact A `max` of 0 makes it a set of seats. */
/** @typedef {{ name: string, text: string, pick: 'nothing' | 'seat' | 'token' | 'steps' | 'rival' }} Offer A kind of move, such as a swap. */
/** @typedef {{ name: string, presets: Preset<Setting>[] }} Variant */

/**
 * @template {Setting} S
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} title
 * @property {string} variant
 * @property {S[]} settings
 * @property {string[][]} groups The settings' keys, in the order to show them.
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} code Tells it from the options of other games.
 * @property {string} title
 * @property {string} group
 * @property {'switch' | 'choice' | 'number' | 'list'} kind
 * @property {string[]} [values]
 * @property {number} [min]
 * @property {number} [max]
 * @property {Record<string, string>} [words] Names for whole values, such as "even" for "2,4,6".
 * @property {string} default
 * @property {string} help
 * @property {Record<string, string>} [valueHelp]
 */

/**
 * @typedef {object} Remark
 * @property {'no-effect' | 'acts-as' | 'may-lock'} code
 * @property {string[]} keys The option that it is about, then those that cause it.
 * @property {string} [like] A value that would play the same.
 * @property {string} text
 * @property {Record<string, string>} [args]
 * @property {Reason} [why]
 */

/**
 * @typedef {object} Dice
 * @property {number} n
 * @property {number} low
 * @property {number} high
 * @property {number[]} [weights]
 * @property {'cowries' | 'sticks' | 'cards'} [look] Without it, they have pips.
 * @property {number} [lots] How many shells or sticks make a die.
 * @property {Record<number, { up: boolean, marked?: boolean }[]>} shows How those lie for each face.
 */

// Boards and pictures

/** @typedef {'classic' | 'pastel' | 'night' | 'wood'} Theme */
/** @typedef {{ x: number, y: number }} Point In the units of a picture's viewBox, where a cell is 1 wide. */
/** @typedef {'pawn' | 'marble' | 'disc' | 'plane'} Piece */
/** @typedef {{ seat: Seat | 'none', cells: number[] }} Track */

/**
 * @typedef {object} Token
 * @property {Seat} seat
 * @property {number} index
 * @property {number} place
 * @property {Point} at
 * @property {number} size
 * @property {Point} [heading] Where a route passes a cell twice, a step of length 1 towards the next place.
 * @property {boolean} [returning] It is on the second of those passes.
 */

/**
 * @typedef {object} Board
 * @property {{ kind: 'pad' | 'ring' | 'column' | 'parking' | 'goal', safe?: boolean }[]} cells
 * @property {BySeat<number[]>} routes The cell of each place, or -1 where a route skips one.
 * @property {number} last The last place of every route. Any beyond it lie aside.
 * @property {{ from: number, to: number, flight?: boolean }[]} shortcuts Between places.
 * @property {Plan} plan
 */

/**
 * Where a board lies. The records are by cell.
 * @typedef {object} Plan
 * @property {Point} size
 * @property {Point[]} points
 * @property {Record<number, Point[]>} [outlines]
 * @property {boolean} [round]
 * @property {Record<number, number>} [widths]
 * @property {number[][]} [links]
 * @property {Point[]} [cloth]
 * @property {Record<number, Seat | 'none'>} [colours]
 * @property {Record<number, 'star' | 'rosette' | 'arrow' | 'crossed' | 'bullseye'>} [marks]
 * @property {Record<number, string>} [labels]
 * @property {Track[]} [slides]
 * @property {Track[]} [arrows]
 * @property {{ at: Point, size: Point }} [deck]
 * @property {Piece} piece
 * @property {{ at: Point, size: Point, outline?: Point[], slots: Point[] }[]} yards
 * @property {{ seat: Seat | 'none', from: Point, to: Point }[]} [flights]
 */

/**
 * @typedef {object} Scenery
 * @property {string} picture The bare board.
 * @property {BySeat<Point[]>} routes By place.
 * @property {BySeat<Point[]>} yards By token.
 * @property {Piece} piece
 * @property {Dice} dice
 */

/**
 * @typedef {object} PictureOptions
 * @property {Theme} [theme]
 * @property {string} [position]
 * @property {readonly (Move | { move: Move, before: string })[]} [trails] Arrows for moves of the position, or for actions that were played.
 * @property {readonly Move[]} [choices] Rings round the tokens, and where they would end.
 * @property {Seat} [route]
 * @property {boolean} [closeup] Crops it to the trails.
 * @property {BySeat<string>} [names]
 * @property {string} [title] For screen readers.
 */

// Bots

/** @typedef {{ timeLimit?: number }} BotOptions After so many milliseconds, a bot plays its best move so far. */
/** @typedef {{ depth?: number, timeLimit?: number }} AnalysisOptions After so many milliseconds, it throws "time-limit". */
/** @typedef {{ move: Move, chances: BySeat<number>, loss: number }} RankedMove `loss` is the chance given up against the best. */

/**
 * Its figures are chances of winning. A seat's `chances` has one for the start and one for each roll.
 * @typedef {object} Review
 * @property {{ seat: Seat, chances: number[], luck: number, loss: number, choices: number, errors: number }[]} seats
 * @property {Slip[]} slips The moves that were worse than the best, in order of play.
 */

/**
 * @typedef {object} Slip
 * @property {Seat} seat
 * @property {number} number Of the action.
 * @property {number} roll Counted from 1.
 * @property {number} loss
 * @property {string} before
 * @property {{ move: Move, events: GameEvent[] }} played
 * @property {{ move: Move, events: GameEvent[] }} best
 */
