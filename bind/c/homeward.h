/* Homeward for C, and for whatever can call C. docs/bind.md lists the calls. */
#ifndef HOMEWARD_H
#define HOMEWARD_H

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Runs the call of a name, such as "game.roll", on arguments that are a JSON
 * object, such as {"game": 1}. NULL is no arguments. Both texts are UTF-8, and
 * stay yours: the library keeps no pointer to them.
 *
 * It returns JSON in UTF-8, and never NULL: {"result": ...}, or else
 * {"error": {"code": ..., "text": ...}}, and then nothing has changed. That text
 * is yours until you give it to homeward_free.
 *
 * Any thread may call at any time. Go survives neither fork nor dlclose.
 */
char *homeward_call(const char *name, const char *arguments);

/* Frees what homeward_call returned. NULL does nothing. A game is freed by the call "game.free". */
void homeward_free(char *answer);

#ifdef __cplusplus
}
#endif

#endif
