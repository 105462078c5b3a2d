/* Dossier's runtime: plays any of its games from a bundle. docs/runtime.md describes the JSON.
 *
 * All text is UTF-8, and ends in a zero byte. The library keeps no pointer to text that it is given.
 * Free each text that it gives back with dossier_free_text.
 *
 * A null pointer is an error where a value is needed, and the functions that free things ignore one.
 * Use a runtime, or a game, from one thread at a time.
 */
#ifndef DOSSIER_H
#define DOSSIER_H

#ifdef __cplusplus
extern "C" {
#endif

/* One bundle, from which any number of games can be played. */
typedef struct DossierRuntime DossierRuntime;
/* One game in progress. It can outlive its runtime. */
typedef struct DossierGame DossierGame;

/* These three return null if they fail. Unless `error` is null, they set it to the reason, or to null. */

/* `bundle` is what bundle.json holds. */
DossierRuntime *dossier_open(const char *bundle, char **error);
/* `options` is such as {"campaign": true, "seed": 7}. */
DossierGame *dossier_start(const DossierRuntime *runtime, const char *options, char **error);
/* `save` is the answer to {"save": true}. */
DossierGame *dossier_resume(const DossierRuntime *runtime, const char *save, char **error);

/* The frame at the present decision. */
char *dossier_frame(const DossierGame *game);
/* The answer to a request such as {"act": ID}. One that is refused has the key "error", and the game is as it was. */
char *dossier_request(DossierGame *game, const char *request);

void dossier_free_text(char *text);
void dossier_close_game(DossierGame *game);
void dossier_close(DossierRuntime *runtime);

#ifdef __cplusplus
}
#endif

#endif
