/* Plays whole games on several threads, by the rule texts that it is given. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "homeward.h"

/* Makes a call whose answer must hold a text. What follows that, up to a quote, goes to rest. */
static void expect(const char *name, const char *arguments, const char *text, char rest[128]) {
	char *answer = homeward_call(name, arguments);
	const char *found = strstr(answer, text);
	if (!found) {
		fprintf(stderr, "%s %s: %s lacks %s\n", name, arguments, answer, text);
		exit(1);
	}
	rest[0] = '\0';
	sscanf(found + strlen(text), "%127[^\"]", rest);
	homeward_free(answer);
}

static void *play(void *rules) {
	char game[64], arguments[256], rest[128];
	snprintf(arguments, sizeof arguments, "{\"rules\": \"%s\", \"options\": {\"seed\": 1}}", (char *)rules);
	expect("newGame", arguments, "{\"result\":", rest);
	long handle = atol(rest);
	snprintf(game, sizeof game, "{\"game\": %ld}", handle);

	for (;;) {
		expect("game.standing", game, "\"phase\":\"", rest);
		if (strcmp(rest, "over") == 0) break;
		if (strcmp(rest, "rolling") == 0) {
			expect("game.roll", game, "\"kind\":", rest);
			continue;
		}
		expect("game.roll", game, "{\"error\":{\"code\":\"must-move\"", rest);
		expect("game.standing", game, "\"moves\":[\"", rest);
		snprintf(arguments, sizeof arguments, "{\"game\": %ld, \"move\": \"%s\"}", handle, rest);
		expect("game.move", arguments, "{\"result\":", rest);
	}
	expect("game.standing", game, "\"winner\":\"", rest);
	printf("%s: %s wins\n", (char *)rules, rest);
	expect("game.free", game, "{\"result\":null}", rest);
	expect("game.roll", game, "\"code\":\"freed\"", rest);
	return NULL;
}

int main(int argc, char **argv) {
	pthread_t threads[32];
	char rest[128];
	assert(argc > 1 && argc <= 32);
	for (int i = 1; i < argc; i++) assert(pthread_create(&threads[i], NULL, play, argv[i]) == 0);
	for (int i = 1; i < argc; i++) pthread_join(threads[i], NULL);

	expect(NULL, NULL, "\"code\":\"unknown-call\"", rest);
	expect("newGame", "{\"rules\": \"\xff\"", "\"code\":\"bad-argument\"", rest);
	expect("liveGames", NULL, "{\"result\":0}", rest);
	homeward_free(NULL);
	return 0;
}
