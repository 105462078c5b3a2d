/* Plays a whole game under the scripted policy, and prints each frame. Now and then it saves, and goes on from the save.
 *
 *     play BUNDLE OPTIONS
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dossier.h"

enum { DECISIONS_BETWEEN_SAVES = 37 };

static void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(2);
}

static char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail("cannot open the bundle");
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    if (!text || fread(text, 1, size, file) != size) fail("cannot read the bundle");
    fclose(file);
    return text;
}

static void check_null_pointers(void) {
    if (dossier_open(NULL, NULL) || dossier_start(NULL, "{}", NULL)) fail("a null pointer was taken");
    char *answer = dossier_request(NULL, "{}");
    if (!strstr(answer, "\"error\"")) fail("a null game answered");
    dossier_free_text(answer);
    dossier_close_game(NULL);
}

static DossierGame *reloaded(const DossierRuntime *runtime, DossierGame *game) {
    char *error;
    char *save = dossier_request(game, "{\"save\": true}");
    dossier_close_game(game);
    game = dossier_resume(runtime, save, &error);
    dossier_free_text(save);
    if (!game) fail(error);
    return game;
}

int main(int count, char **arguments) {
    if (count != 3) fail("give a bundle, and what to play");
    check_null_pointers();
    char *error;
    char *bundle = read_file(arguments[1]);
    DossierRuntime *runtime = dossier_open(bundle, &error);
    free(bundle);
    if (!runtime) fail(error);
    DossierGame *game = dossier_start(runtime, arguments[2], &error);
    if (!game) fail(error);

    char *frame = dossier_frame(game);
    for (int decisions = 1; puts(frame) >= 0 && strstr(frame, "\"outcome\":null"); decisions++) {
        dossier_free_text(frame);
        if (decisions % DECISIONS_BETWEEN_SAVES == 0) game = reloaded(runtime, game);
        frame = dossier_request(game, "{\"auto\": \"scripted\"}");
    }
    dossier_free_text(frame);
    dossier_close_game(game);
    dossier_close(runtime);
    return 0;
}
