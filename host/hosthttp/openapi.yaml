openapi: 3.0.3
info:
  title: Homeward host
  version: "4"
  description: |
    Tables of Ludo and its family, with bots, clocks and dice that players can verify.
    A client needs no rule: a view lists every choice, and the board comes as a plan or a picture.

    Bodies are JSON in UTF-8, of at most 8 KiB, and an unknown member is refused.
    Answers may gain members. A refusal changes nothing.
  license: {name: MIT}
servers: [{url: .}]

paths:
  /games:
    get:
      operationId: listTables
      summary: The public tables that are open and have a seat to take, oldest first
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {$ref: "#/components/responses/Tables"}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      operationId: openTable
      summary: Open a table
      description: The caller owns it, or with no token the first to sit down. With an `id` it is safe to repeat.
      security: [{}, {seat: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Setup"}}}}
      responses:
        "201": {$ref: "#/components/responses/NewTable"}
        default: {$ref: "#/components/responses/Refusal"}

  /my/games:
    get:
      operationId: listOwnTables
      summary: Your tables, with the live ones first, and then the newest
      security: [{seat: []}]
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {$ref: "#/components/responses/Tables"}
        default: {$ref: "#/components/responses/Refusal"}

  /quick-match:
    post:
      operationId: quickMatch
      summary: Sit at a public table with this setup, or open one. It starts when it is full.
      description: With a token it is safe to repeat, until you have played.
      security: [{}, {seat: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: "#/components/schemas/Person"}
                - {type: object, required: [setup], properties: {setup: {$ref: "#/components/schemas/Setup"}}}
      responses:
        "201": {$ref: "#/components/responses/Seated"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getStatus
      summary: How a table stands, and with `since` the actions after that number
      security: [{}, {seat: []}]
      parameters: [{$ref: "#/components/parameters/since"}]
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/seats/{seat}:
    parameters:
      - {$ref: "#/components/parameters/id"}
      - {name: seat, in: path, required: true, schema: {$ref: "#/components/schemas/Seat"}}
    post:
      operationId: sit
      summary: Take an empty seat of an open table, or with `takeOver` a bot's
      security: [{}, {seat: []}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Person"}}}
      responses:
        "201": {$ref: "#/components/responses/Seated"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/seats:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: sitAnywhere
      summary: Take any seat, unless you have one
      security: [{}, {seat: []}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Person"}}}
      responses:
        "201": {$ref: "#/components/responses/Seated"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/change-seat:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: changeSeat
      summary: Move to an empty seat before the start. `from` is needed only if you have several.
      security: [{seat: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [to], properties: {from: {$ref: "#/components/schemas/Seat"}, to: {$ref: "#/components/schemas/Seat"}}}}}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/rename:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: rename
      summary: Change your name before the start, in one seat or in all
      security: [{seat: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [name], properties: {name: {type: string, maxLength: 100}, seat: {$ref: "#/components/schemas/Seat"}}}}}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/unseat:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: unseat
      summary: As the owner, free a seat that is taken or kept
      security: [{seat: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [seat], properties: {seat: {$ref: "#/components/schemas/Seat"}}}}}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/start:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: start
      summary: As the owner, settle the seats. The game begins once every seed is revealed.
      security: [{seat: []}]
      requestBody:
        content: {application/json: {schema: {type: object, properties: {noBots: {type: boolean, description: "Leave the empty seats out, rather than give them to bots"}}}}}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/cancel:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: cancel
      summary: As the owner, call the table off before the start
      security: [{seat: []}]
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/seed:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: reveal
      summary: Reveal a committed seed, in the stage `revealing`
      description: First keep the status's `commitments`, `view.pledge.commitment` and `view.rules`, to check the game against.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [seed], properties: {seed: {type: string}}}}}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/actions:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: act
      summary: Roll, move or resign
      security: [{seat: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [number, kind]
              properties:
                number: {type: integer, description: "`view.number` plus one. Any other is refused, so the request is safe to repeat."}
                kind: {type: string, enum: [roll, move, resign]}
                move: {type: string, description: One of `view.moves` or `view.choices`}
                seat: {$ref: "#/components/schemas/Seat"}
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/messages:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: say
      summary: Send a message to every stream of the table. It is not stored.
      security: [{seat: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Saying"}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/leave:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: leave
      summary: Free your seats, or after the start let a bot play them
      security: [{seat: []}]
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/return:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: return
      summary: Take your seats back from the bot
      security: [{seat: []}]
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/rematch:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: rematch
      summary: Open the next table, or find it if another player has
      description: Each seat is kept for its token until the start. Sit down again with that `token`.
      security: [{seat: []}]
      responses:
        "201": {$ref: "#/components/responses/NewTable"}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/events:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: watch
      summary: Server-sent events
      description: |
        An `action` event holds an Action. A `status` event holds a Status, and comes at once and when the stage changes.
        The id of either is the number of the last action sent.
        A `change` event holds a JSON merge patch (RFC 7386) to that status, in which an object may also patch a list by index.
        None is sent while a person only goes on with their turn, so `view` may be behind the actions until the turn passes.
        A `message` event holds a Message. A `reset` event says that the store has lost actions, and that they begin again at 1.
        While a stream with your token is open, your seats are `connected`.
        The stream ends with the game. With `Accept: text/event-stream`, a 429 or 5xx comes as a 200 with one `refusal` event.
      security: [{}, {seat: []}]
      parameters:
        - {$ref: "#/components/parameters/since"}
        - {name: Last-Event-ID, in: header, description: Overrides `since`, schema: {type: integer}}
        - {name: whole, in: query, allowEmptyValue: true, description: "If given, every change is a `status` event", schema: {type: string}}
        - {name: stay, in: query, allowEmptyValue: true, description: "If given, the stream goes on after the game", schema: {type: string}}
      responses:
        "200": {description: The stream, content: {text/event-stream: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /games/{id}/record:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getRecord
      summary: The public record of the game so far
      responses:
        "200": {description: The record, content: {text/plain: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/stats:
    get:
      operationId: getStats
      summary: Counts of tables, streams and actions
      security: [{admin: []}]
      responses:
        "200": {description: The counts, content: {application/json: {schema: {$ref: "#/components/schemas/Stats"}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/results:
    get:
      operationId: listResults
      summary: Up to 100 tables that have ended or been cancelled and are not settled, oldest first
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/after"}]
      responses:
        "200":
          description: A page of results
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results: {type: array, items: {$ref: "#/components/schemas/Result"}}
                  next: {type: string, description: Set if there are more}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/games/{id}/settled:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: markSettled
      summary: Say that the app is done with a result. It is safe to repeat.
      security: [{admin: []}]
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/erase:
    post:
      operationId: erase
      summary: Take a person's id and names out of all their games
      security: [{admin: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [key], properties: {key: {type: string, description: "A user's id, or a token"}}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/games/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    delete:
      operationId: deleteTable
      summary: Delete a table for good
      security: [{admin: []}]
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/games/{id}/cancel:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: callOff
      summary: Call a table off, in play too
      security: [{admin: []}]
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /admin/games/{id}/messages:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: announce
      summary: Send a message of the app's own
      security: [{admin: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Saying"}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Refusal"}

  /variants:
    get:
      operationId: listVariants
      summary: Every game, with its presets and their options
      responses:
        "200":
          description: The games
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [name, presets]
                  properties:
                    name: {type: string}
                    presets: {type: array, items: {$ref: "#/components/schemas/Preset"}}
        default: {$ref: "#/components/responses/Refusal"}

  /rules:
    get:
      operationId: describeRules
      summary: Check a rule text, and describe its game
      parameters: [{$ref: "#/components/parameters/rules"}]
      responses:
        "200":
          description: The rules
          content:
            application/json:
              schema:
                type: object
                required: [rules, preset, values, seats, tokens, dice]
                properties:
                  rules: {type: string, description: The text in its usual form}
                  preset: {$ref: "#/components/schemas/Preset"}
                  values: {$ref: "#/components/schemas/Texts"}
                  remarks: {type: array, items: {$ref: "#/components/schemas/Remark"}}
                  seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
                  tokens: {type: integer}
                  dice: {$ref: "#/components/schemas/Dice"}
        default: {$ref: "#/components/responses/Refusal"}

  /board:
    get:
      operationId: getBoard
      summary: A board's cells and routes, and where they lie
      parameters: [{$ref: "#/components/parameters/rules"}]
      responses:
        "200": {description: The board, content: {application/json: {schema: {$ref: "#/components/schemas/Board"}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /board.svg:
    get:
      operationId: getPicture
      summary: A picture of a board, whose viewBox is in the units of its plan
      parameters:
        - {$ref: "#/components/parameters/rules"}
        - {name: theme, in: query, schema: {type: string, example: night}}
        - {name: position, in: query, description: "A `view.position`, to draw its tokens", schema: {type: string}}
      responses:
        "200": {description: The picture, content: {image/svg+xml: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /openapi.yaml:
    get:
      operationId: getOpenAPI
      summary: This file
      responses:
        "200": {description: This file, content: {application/yaml: {}}}
        default: {$ref: "#/components/responses/Refusal"}

components:
  securitySchemes:
    seat: {type: http, scheme: bearer, description: "A seat's token, unless the server has its own authentication"}
    admin: {type: http, scheme: bearer, description: "The app's own token, or whatever else the server takes as proof of that"}

  parameters:
    after: {name: after, in: query, description: The `next` of the page before, schema: {type: string}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
    id: {name: id, in: path, required: true, schema: {type: string}}
    since: {name: since, in: query, description: The number of the last action seen, schema: {type: integer}}
    rules: {name: rules, in: query, required: true, schema: {type: string, example: ludo/classic players=2}}

  responses:
    Status:
      description: The table, with what the request did and what the bots did next
      content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
    NewTable:
      description: The new table
      headers: {Location: {required: true, description: Relative to the request, schema: {type: string}}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
    Seated:
      description: The seat is yours
      content:
        application/json:
          schema:
            type: object
            required: [id, seat]
            properties:
              id: {type: string}
              seat: {$ref: "#/components/schemas/Seat"}
              token: {type: string, description: Absent where the server has its own authentication}
    Tables:
      description: A page of tables
      content:
        application/json:
          schema:
            type: object
            required: [tables]
            properties:
              tables: {type: array, items: {$ref: "#/components/schemas/Summary"}}
              next: {type: string, description: Set if there are more}
    Refusal:
      description: |
        400 `bad-request`; 401 `unauthorised`; 403 `wrong-seat`, `not-owner`, `not-admin`, `refused`, `origin`;
        404 `no-game`; 413 `too-large`;
        429 `too-many`; 500 `internal`; 503 `full`, `closed`.
        409 has `exists`, `seat-taken`, `started`, `not-started`, `not-over`, `cancelled`, `lapsed`, `seed-withheld`, `restless`,
        and any reason of the game, such as `stale` or `not-your-turn`.
      headers:
        Retry-After: {description: "With 429, in seconds", schema: {type: integer}}
        WWW-Authenticate: {description: With 401, schema: {type: string}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Reason"}}}

  schemas:
    Seat: {type: string, enum: [red, yellow, blue, green, purple, orange]}
    SeatOrNone: {type: string, enum: [red, yellow, blue, green, purple, orange, none]}
    Stage: {type: string, enum: [open, revealing, playing, ended, cancelled]}
    Hash: {type: string, pattern: "^[0-9a-f]{64}$", description: A commitment is the SHA-256 of a seed or a secret}
    Numbers: {type: array, items: {type: integer}}
    Texts: {type: object, additionalProperties: {type: string}}

    Reason:
      type: object
      required: [code, text]
      properties:
        code: {type: string}
        text: {type: string}
        cell: {type: integer, description: "The cell at fault, or -1"}
        args: {$ref: "#/components/schemas/Texts"}
        faults: {type: array, items: {$ref: "#/components/schemas/OptionError"}, description: What is wrong with the `rules` of a query}

    OptionError:
      type: object
      required: [keys, text]
      properties:
        keys: {type: array, nullable: true, items: {type: string}, description: The options at fault}
        text: {type: string}
        code: {type: string}
        args: {$ref: "#/components/schemas/Texts"}

    Setup:
      type: object
      required: [rules]
      properties:
        rules: {type: string, example: ludo players=2}
        id: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$", description: "Your own id for a new table, such as a room code. Letter case does not count."}
        public: {type: boolean, description: "It is listed, and quick matches find it"}
        anyoneStarts: {type: boolean, description: "Anyone seated may start or cancel it, as the owner may"}
        takeOver: {type: boolean, description: "A newcomer may take a bot's seat, in play too"}
        startWhenFull: {type: boolean}
        waitSeconds: {type: number, description: It starts with bots this long after the first person sat down}
        bots: {type: object, additionalProperties: {type: string}, description: Seats kept for bots, example: {blue: hard}}
        turnSeconds: {type: number, description: The time for a roll and its moves}
        passOnMiss: {type: boolean, description: "The clock passes a missed turn, rather than play it"}
        misses: {type: integer, description: "After this many in a row, a bot takes over"}
        resign: {type: boolean, description: "The seat resigns at that miss, in place of the takeover"}
        gameSeconds: {type: number, description: The time before the game ends on score}
        onlyMove: {type: boolean, description: The table plays a person's move when there is no other}
        tags: {$ref: "#/components/schemas/Texts"}

    Person:
      type: object
      properties:
        name: {type: string, maxLength: 100}
        commitment: {$ref: "#/components/schemas/Hash"}
        token:
          type: string
          minLength: 16
          description: A secret of your own, as in the Authorization header. With one the request is safe to repeat, and it can hold several seats.

    Role:
      type: object
      description: What the caller is at a table, if they said who they are
      properties:
        seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        kept: {type: array, items: {$ref: "#/components/schemas/Seat"}, description: "Empty, and kept for them in a rematch"}
        owner: {type: boolean}

    Saying:
      type: object
      required: [text]
      properties:
        text: {type: string, minLength: 1, description: One line of at most 256 bytes}

    Message:
      type: object
      required: [seat, text]
      description: Its seat is `none` if it is from the app
      properties:
        seat: {$ref: "#/components/schemas/SeatOrNone"}
        text: {type: string}

    Stats:
      type: object
      required: [tables, loaded, streams, actions]
      properties:
        tables: {type: integer, description: Live in the store. The other counts are of this process.}
        loaded: {type: integer, description: Tables in memory}
        streams: {type: integer}
        actions: {type: integer, description: Saved since it started}

    Result:
      type: object
      required: [table, opened, ended, stage, setup, players]
      properties:
        table: {type: string}
        opened: {type: string, format: date-time}
        ended: {type: string, format: date-time}
        stage: {$ref: "#/components/schemas/Stage"}
        ending: {$ref: "#/components/schemas/Reason"}
        setup: {$ref: "#/components/schemas/Setup"}
        players:
          type: array
          nullable: true
          items:
            type: object
            required: [seat]
            properties:
              seat: {$ref: "#/components/schemas/Seat"}
              key: {type: string, description: "The app's id for the user. A seat that was held by a token has none."}
              name: {type: string}
              bot: {type: string}
              rank: {type: integer}
              won: {type: boolean}

    Summary:
      type: object
      required: [id, stage, opened, setup, seats, names, turn, winner]
      properties:
        id: {type: string}
        stage: {$ref: "#/components/schemas/Stage"}
        opened: {type: string, format: date-time}
        setup: {$ref: "#/components/schemas/Setup"}
        seats: {type: array, items: {$ref: "#/components/schemas/SeatStatus"}}
        names: {$ref: "#/components/schemas/Texts"}
        turn: {$ref: "#/components/schemas/Seat"}
        winner: {$ref: "#/components/schemas/SeatOrNone"}
        you: {$ref: "#/components/schemas/Role"}

    Status:
      type: object
      required: [id, revision, stage, started, setup, people, seats, view, maxActions, now, opened, commitments, unseeded]
      properties:
        id: {type: string}
        revision: {type: integer, description: "Rises with every change, but for who is connected"}
        stage: {$ref: "#/components/schemas/Stage"}
        started: {type: boolean}
        setup: {$ref: "#/components/schemas/Setup"}
        people: {type: array, items: {$ref: "#/components/schemas/Seat"}, description: In the order that they sat down}
        seats: {type: array, items: {$ref: "#/components/schemas/SeatStatus"}}
        view: {$ref: "#/components/schemas/View"}
        you: {$ref: "#/components/schemas/Role"}
        watchers: {type: integer, description: How many follow the table without a seat}
        maxActions: {type: integer, description: After this many the game ends on score}
        now: {type: string, format: date-time, description: "The server's time, against which to count down"}
        opened: {type: string, format: date-time}
        lobbyEnds: {type: string, format: date-time, description: "When a table that has not begun starts by itself, or lapses"}
        turnEnds: {type: string, format: date-time, description: "It allows for showing the bots' moves, so may be more than `turnSeconds` away"}
        gameEnds: {type: string, format: date-time}
        commitments: {type: array, items: {$ref: "#/components/schemas/Hash"}, description: One for each of `people` who sat down before the start}
        unseeded: {type: boolean, description: "No player gave a seed, so the server alone chose the dice"}
        secret: {$ref: "#/components/schemas/Hash"}
        ending: {$ref: "#/components/schemas/Reason"}
        rematch: {type: string, description: The id of the next table}
        actions: {type: array, maxItems: 500, items: {$ref: "#/components/schemas/Action"}}
        more: {type: boolean, description: "There are more actions; ask for them with `since`"}

    SeatStatus:
      type: object
      required: [seat]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        person: {type: boolean}
        bot: {type: string}
        kept: {type: boolean, description: "Empty, but only for its player in the last game"}
        sealed: {type: boolean, description: Its seed has yet to be revealed}
        misses: {type: integer}
        away: {type: boolean, description: A bot plays for its person}
        owner: {type: boolean, description: "Its person owns the table, which is open"}
        connected: {type: boolean, description: Its person has a stream open}

    View:
      type: object
      required: [number, rules, position, phase, turn, mover, winner, seats, roll, faces, rolls, counts, steps, moves, choices, canUndo, canRedo, pledge]
      properties:
        number: {type: integer, description: Of the last action}
        rules: {type: string}
        position: {type: string}
        phase: {type: string, enum: [rolling, moving, over]}
        turn: {$ref: "#/components/schemas/Seat"}
        mover: {$ref: "#/components/schemas/Seat"}
        winner: {$ref: "#/components/schemas/SeatOrNone"}
        seats: {type: array, items: {$ref: "#/components/schemas/SeatView"}}
        roll: {type: string, description: The latest}
        faces: {$ref: "#/components/schemas/Numbers"}
        rolls: {type: integer}
        counts: {type: string, description: Those unspent}
        steps: {$ref: "#/components/schemas/Numbers"}
        kept: {$ref: "#/components/schemas/Numbers"}
        dice: {$ref: "#/components/schemas/Dice"}
        facts:
          type: array
          description: What the rules keep, such as the rounds that have ended
          items:
            type: object
            required: [key]
            properties:
              key: {type: string}
              max: {type: integer}
              value: {type: integer}
              seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        moves: {type: array, items: {type: string}}
        choices: {type: array, items: {$ref: "#/components/schemas/Choice"}}
        canUndo: {type: boolean}
        canRedo: {type: boolean}
        pledge:
          type: object
          required: [commitment, seeds]
          properties:
            commitment: {$ref: "#/components/schemas/Hash"}
            seeds: {type: array, items: {type: string}}
            perSeat: {type: boolean, description: Each seat has its own sequence of rolls}

    SeatView:
      type: object
      required: [seat, places, cells, home, rank, won, resigned, rolls]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        name: {type: string}
        places: {$ref: "#/components/schemas/Numbers"}
        cells: {$ref: "#/components/schemas/Numbers"}
        home: {type: integer}
        score: {type: integer}
        rank: {type: integer}
        won: {type: boolean}
        resigned: {type: boolean}
        rolls: {type: integer}

    Choice:
      type: object
      description: A token and a count, with the move and its events, or the reason why there is none
      required: [seat, token, counts, steps, move]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        token: {type: integer, description: "-1 for an offer that picks none, such as declining"}
        counts: {type: string}
        steps: {$ref: "#/components/schemas/Numbers"}
        move: {type: string}
        events: {type: array, description: An offer's first is "chose" with its name as the reason's code, items: {$ref: "#/components/schemas/Event"}}
        reason: {$ref: "#/components/schemas/Reason"}

    Action:
      type: object
      required: [number, seat, kind, roll, move, events, by]
      properties:
        number: {type: integer}
        seat: {$ref: "#/components/schemas/Seat"}
        kind: {type: string, enum: [roll, move, resign, pass, end-on-score]}
        roll: {type: string}
        move: {type: string}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
        by: {type: string, enum: [person, bot, clock, host]}
        reason: {$ref: "#/components/schemas/Reason"}

    Event:
      type: object
      required: [kind, seat, text]
      properties:
        kind: {type: string, description: A game may add kinds of its own}
        seat: {$ref: "#/components/schemas/SeatOrNone"}
        token: {type: integer}
        from: {type: integer, description: A place; -1 is the yard}
        to: {type: integer}
        path: {$ref: "#/components/schemas/Numbers"}
        carried: {type: boolean, description: It moves as one with the token of the event before}
        back: {type: boolean, description: The steps go backwards}
        by: {$ref: "#/components/schemas/Seat"}
        roll: {type: string}
        faces: {$ref: "#/components/schemas/Numbers"}
        counts: {type: string}
        steps: {$ref: "#/components/schemas/Numbers"}
        reason: {$ref: "#/components/schemas/Reason"}
        text: {type: string}

    Preset:
      type: object
      required: [name, title, variant, settings]
      properties:
        name: {type: string}
        title: {type: string}
        variant: {type: string}
        settings: {type: array, items: {$ref: "#/components/schemas/Setting"}}

    Setting:
      type: object
      required: [key, code, title, group, kind, default, help]
      properties:
        key: {type: string}
        code: {type: string, description: Names the setting in a catalogue of messages}
        title: {type: string}
        group: {type: string}
        kind: {type: string, enum: [switch, choice, number, list]}
        values: {type: array, items: {type: string}}
        min: {type: integer}
        max: {type: integer}
        words: {$ref: "#/components/schemas/Texts"}
        default: {type: string}
        help: {type: string}
        valueHelp: {$ref: "#/components/schemas/Texts"}

    Remark:
      type: object
      description: A note on a mix of options that is legal but may mislead
      required: [code, text]
      properties:
        code: {type: string}
        keys: {type: array, nullable: true, items: {type: string}}
        like: {type: string}
        text: {type: string}
        args: {$ref: "#/components/schemas/Texts"}
        why: {$ref: "#/components/schemas/Reason"}

    Dice:
      type: object
      required: ["n", low, high]
      properties:
        "n": {type: integer}
        low: {type: integer}
        high: {type: integer}
        weights: {$ref: "#/components/schemas/Numbers"}
        look: {type: string}
        lots: {type: integer}

    Point: {type: object, required: [x, "y"], properties: {x: {type: number}, "y": {type: number}}}
    Points: {type: array, items: {$ref: "#/components/schemas/Point"}}
    Track: {type: object, required: [seat, cells], properties: {seat: {$ref: "#/components/schemas/SeatOrNone"}, cells: {$ref: "#/components/schemas/Numbers"}}}

    Board:
      type: object
      required: [cells, routes, plan]
      properties:
        cells:
          type: array
          items: {type: object, required: [kind], properties: {kind: {type: string}, safe: {type: boolean}}}
        routes: {type: array, items: {$ref: "#/components/schemas/Numbers"}, description: "For each arm from red's on, the cell of each place, or -1"}
        plan:
          type: object
          description: Where it all lies, in cell widths. Maps are keyed by cell.
          required: [points, size]
          properties:
            points: {$ref: "#/components/schemas/Points"}
            outlines: {type: object, additionalProperties: {$ref: "#/components/schemas/Points"}}
            round: {type: boolean}
            widths: {type: object, additionalProperties: {type: number}}
            links: {type: array, items: {$ref: "#/components/schemas/Numbers"}}
            cloth: {$ref: "#/components/schemas/Points"}
            colours: {type: object, additionalProperties: {$ref: "#/components/schemas/SeatOrNone"}}
            marks: {$ref: "#/components/schemas/Texts"}
            labels: {$ref: "#/components/schemas/Texts"}
            slides: {type: array, items: {$ref: "#/components/schemas/Track"}}
            arrows: {type: array, items: {$ref: "#/components/schemas/Track"}}
            deck: {type: object, required: [at, size], properties: {at: {$ref: "#/components/schemas/Point"}, size: {$ref: "#/components/schemas/Point"}}}
            piece: {type: string, enum: [pawn, marble, disc, plane]}
            yards:
              type: array
              items:
                type: object
                required: [at, size]
                properties:
                  at: {$ref: "#/components/schemas/Point"}
                  size: {$ref: "#/components/schemas/Point"}
                  outline: {$ref: "#/components/schemas/Points"}
                  slots: {$ref: "#/components/schemas/Points"}
            flights:
              type: array
              items:
                type: object
                required: [seat, from, to]
                properties:
                  seat: {$ref: "#/components/schemas/SeatOrNone"}
                  from: {$ref: "#/components/schemas/Point"}
                  to: {$ref: "#/components/schemas/Point"}
            size: {$ref: "#/components/schemas/Point"}
