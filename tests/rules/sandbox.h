/* A Game in a scratch user folder, and short ways to play it and to meddle with its files. */
#pragma once

#include <string.h>

#include "testing.h"

#include "base/utf8.h"
#include "flight/autopilot.h"
#include "storage/game.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/" name

/* The game's own data, loaded once. */
const Content *sandbox_content(void);
int sandbox_item(const char *name);

Game *sandbox_open(void);
Game *sandbox_open_in(Path folder);
/* As if an update had replaced the first planet's mission with `source`. One such game may be open. */
Game *sandbox_open_updated(Path folder, const char *source);
/* Another copy of the game, in the same folder. End it with game_close. */
Game *sandbox_open_beside(const Game *game);
/* Closes the game, which must succeed, and opens it again. */
Game *sandbox_reopen(Game *game);
/* Closes the game and removes its folder. */
void sandbox_close(Game *game);

/* Waits for the disk without autosaving, and returns the gravest notice so far, trophies aside. */
Notice sandbox_notice(Game *game);
/* The slot as it is on the disk, once every write is done. */
const Slot *sandbox_slot(Game *game, int slot);
const TrophyProgress *sandbox_trophy(const Game *game, const char *name);
void sandbox_load(Game *game, int slot);
/* Sets the catnip, by which tests tell saves apart, and autosaves or saves. */
void sandbox_autosave(Game *game, int catnip);
void sandbox_save(Game *game, int slot, int catnip);

void sandbox_fly(Flight *flight, Autopilot *pilot, int ticks);
/* Decides the flight at once. */
void sandbox_end(Flight *flight, Outcome outcome);

/* Starts a Prowl, or a Boss Rush. */
void sandbox_prowl(Game *game, ProwlSetup setup);
/* Makes the first choice that the run offers, or wins its fight at once. */
void sandbox_advance(Game *game);
void sandbox_advance_to(Game *game, ProwlPhase phase);

/* Files are named within the game's folder. */
Path sandbox_path(const Game *game, const char *name);
bool sandbox_has(const Game *game, const char *name);
void sandbox_put(const Game *game, const char *name, const char *text);
void sandbox_put_copy(const Game *game, const char *name, const char *original);
/* For the caller to free. */
char *sandbox_get(const Game *game, const char *name);
void sandbox_expect(const Game *game, const char *name, const char *part);

/* A whole save, through its text as a file would hold it. `flight` may be NULL, and so may `json`, which is
 * an earlier save to write over. The caller frees the result's flight. */
Save save_and_read_back(const Campaign *campaign, const Flight *flight, cJSON *json);

/* Each for the caller to free. */
char *text_of_file(const char *path);
/* With the first `old`, which must be there, replaced. */
char *text_replace(const char *text, const char *old, const char *replacement);
