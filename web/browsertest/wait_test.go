package browsertest

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// A test looks at the page only while it is at rest, so what it sees does not
// depend on the machine's speed. It must still wait by itself for what comes
// unasked: a timer, or news from the host.

// patience is how long any one thing may take on a busy machine.
var patience time.Duration

// countRequests has the page keep, in underway, what it has asked of its engines
// and of the network and not yet heard.
func (s *site) countRequests(t *testing.T) {
	t.Helper()
	s.edit(t, "js/engine.js", "export class Engine {", `globalThis.underway = new Map();
		function count(owner, name) {
			const ask = owner[name];
			owner[name] = function (...args) {
				const answer = ask.apply(this, args), done = () => underway.delete(answer);
				underway.set(answer, this);
				answer.then(done, done);
				return answer;
			};
		}
		count(globalThis, 'fetch');
		count(Response.prototype, 'json');
		count(Response.prototype, 'text');
		export class Engine {
			static {
				count(this.prototype, 'call');
				const { close } = this.prototype;
				this.prototype.close = function () {
					for (const [answer, engine] of underway) if (engine === this) underway.delete(answer);
					close.call(this);
				};
			}`)
}

// atRest holds when no request is under way, and the history has gone back for
// every dialog that has closed. The loading screen is seen only while the engine is awaited.
const atRest = `(document.body?.dataset.screen === 'loading' || !globalThis.underway?.size)
	&& (history.state?.layers ?? 0) <= $$('dialog[open], [data-screen="setup"] #resume:not([hidden])').length`

// once returns an expression that waits for a condition to hold of the page at rest.
func once(condition string) string {
	return fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; !(%s && (%s)); await new Promise((wake) => setTimeout(wake, 5))) {
			if (Date.now() > end) throw new Error('never true. Requests under way: ' + globalThis.underway?.size + '. The page says: ' + document.body.innerText.slice(0, 600));
		}
	})()`, patience.Milliseconds(), atRest, condition)
}

// inPage returns a script for the promise of an expression, in which $ and $$ select elements.
func inPage(expression string) string {
	return `(async () => {
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		await ` + once("true") + `;
		return ` + expression + `})()`
}

// eval returns the value of an expression.
func eval[T any](tb *tab, expression string) (value T) {
	tb.Helper()
	result, err := proto.RuntimeEvaluate{AwaitPromise: true, ReturnByValue: true, Expression: inPage(expression)}.Call(tb.page.Timeout(2 * patience))
	require.NoError(tb, err, expression)
	if result.ExceptionDetails != nil {
		tb.Fatalf("%s\n%s", expression, result.ExceptionDetails.Exception.Description)
	}
	require.NoError(tb, json.Unmarshal([]byte(result.Result.Value.JSON("", "")), &value), expression)
	return value
}

// until waits for an expression to be true.
func (tb *tab) until(condition string) {
	tb.Helper()
	eval[any](tb, once(condition))
}

// rest waits for the page to be at rest.
func (tb *tab) rest() {
	tb.Helper()
	eval[any](tb, "null")
}
