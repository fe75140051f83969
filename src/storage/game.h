/* The game in progress, and everything that is kept on disk: the one object that scenes talk to.
 *
 * It saves at the right moments by itself: a new game, a launch, a checkpoint, a mission's end, and
 * whenever a campaign is left for something else. The app has three duties:
 *
 *     every frame        game_pass_time, and game_poll until it returns false
 *     every transition   game_autosave
 *     at exit            game_close
 *
 * Files are written in order on another thread, and results come back as notices. Nothing here asks a
 * question: confirm a delete, an overwrite or a loss of progress before calling. */
#pragma once

#include "campaign/debrief.h"
#include "campaign/mode.h"
#include "campaign/profile.h"
#include "content/pack.h"
#include "flight/autopilot.h"
#include "prowl/run.h"
#include "storage/notice.h"
#include "storage/settings.h"
#include "storage/slot_reader.h"

/* Scenes may change `settings`, `autopilot` and `kit_request`, and `campaign` or `prowl` while there is no
 * flight. They only read the rest. */
typedef struct Game {
    const Content *content; /* the pack's while one is open, and otherwise `own_content` */
    const Content *own_content;
    Pack *pack;       /* or NULL */
    int pack_changes; /* counts each opening and closing */
    Path folder;
    Settings settings;
    Trophies trophies;
    Profile profile;
    bool autopilot; /* set it while the autopilot flies, which earns nothing */
    /* For the next flight outside a campaign and its repeats, which earn nothing too. */
    KitRequest kit_request;

    Mode mode;
    Campaign campaign;     /* in a mode that has one */
    int slot;              /* the one that autosave writes. With NO_SLOT it has stopped: show that */
    Flight *flight;        /* or NULL. Any call that starts, loads, finishes or leaves something frees it */
    Score run;             /* the seed and daily flag, in MODE_SURVIVAL */
    Prowl prowl;           /* in a mode that has one */
    ProwlData *prowl_data; /* NULL until game_load_prowl_data */
    Debrief debrief;       /* of the last flight that was finished */
    SlotList list;         /* as of game_list_slots, or the last save, delete or undo */

    struct GamePrivate *internal;
} Game;

static inline const ModeRules *game_mode(const Game *game)
{
    return &MODE_RULES[game->mode];
}

/* Makes the user folder if need be, and reads the settings and the profile. NULL on failure. */
Game *game_open(const Content *content, const char *folder, Error *error);
/* Autosaves, waits for every write, and frees the game. False if those last writes failed. */
bool game_close(Game *game);

/* Takes the next notice, if there is one. Warnings and failures have been printed on stderr already. */
bool game_poll(Game *game, Notice *notice);
/* Adds to the campaign's time played. Now and then it tries again whatever could not be read or written. */
void game_pass_time(Game *game, float seconds);
/* Starts every later flight and campaign from this seed instead of a fresh one. */
void game_fix_seed(Game *game, uint32_t seed);

/* ---- Keeping progress ---- */

/* Writes whatever has changed: the settings, the profile, a run, and, if autosave is on, the
 * current slot. It costs next to nothing when nothing has, and does not wait for the disk. */
void game_autosave(Game *game);
/* Why the campaign or run is not being kept, as a sentence; or NULL. Quick enough for every frame. */
const char *game_saving_problem(const Game *game);
/* Each autosaves and waits, and then says what would be lost, as a sentence: ask before going on. NULL if
 * nothing would. */
const char *game_loss_on_leaving(Game *game); /* the campaign or run, for the title or another slot */
const char *game_loss_on_quitting(Game *game);
/* Whether there is progress that has not been sent to the disk, which loading the current slot would lose. */
bool game_has_unsaved_progress(const Game *game);
/* Autosaves, closes any pack, and goes to MODE_NONE. A campaign's flight and a run stay in their files. */
void game_leave(Game *game);

/* Leaves the game, opens the pack, and continues its newest slot. With no saves, or `afresh`, it starts a
 * campaign in an empty slot if there is one. Without `afresh` it fails if there are saves and none loads. If
 * the pack does not load, the game is as it was. */
bool game_play_pack(Game *game, const char *folder, Difficulty difficulty, bool afresh, Error *error);

/* Leaves the open pack, whose flight stays in its slot, and flies that flight's mission from its file. */
bool game_fly_pack_mission(Game *game, Error *error);

/* ---- Slots: the open pack's, or else the game's own ---- */

/* Reads the slots afresh into `game->list`. Call it on opening a screen that shows or picks one. */
const SlotList *game_list_slots(Game *game);
/* The slot of that list to continue: the one last played, or else the newest; or NO_SLOT. */
int game_slot_to_continue(const Game *game);
/* Starts a campaign in `slot`. Whatever was there can be brought back by game_undo. */
void game_new(Game *game, int slot, Difficulty difficulty);
/* The same for New Game+, in the ship of a campaign that is complete. */
void game_new_plus(Game *game, int slot, Difficulty difficulty, const Campaign *finished);
/* On failure the running game is as it was. On success `flight` is set if the save held one. */
bool game_load(Game *game, int slot, SaveCopy copy, Error *error);
/* Saves the campaign and its flight. Once that has succeeded, the slot is the current one. */
void game_save(Game *game, int slot);
/* Deleting the current slot leaves the campaign running, with NO_SLOT. */
void game_delete(Game *game, int slot);
/* Swaps the slot with its `undo`, so a second undo swaps back. On the current slot it too leaves NO_SLOT. */
void game_undo(Game *game, int slot);

/* ---- Exporting and importing ---- */

/* Each is the text of a slot's file, for the caller to free. */
char *game_export_slot(Game *game, int slot); /* NULL unless the slot is ready */
char *game_export_campaign(Game *game);       /* as it stands now, saved or not */
/* Takes in a file of another user folder, which it knows by `name`, and loses nothing: a campaign goes to
 * an empty slot (of the pack, if one is open), a run needs its mode to have none, and a profile is merged.
 * `text` is NUL-terminated, or NULL for a file that could not be read. A notice gives the outcome. */
void game_import(Game *game, const char *name, const char *text, size_t size);

/* ---- Flights ---- */

/* Launches the campaign's mission at a planet that is open or done. There must be no flight. */
void game_launch(Game *game, int planet);

/* Each of these leaves the campaign, as game_leave does, unless it fails. None touches a slot. */
void game_practise(Game *game, int planet, Difficulty difficulty);
/* For a planet that has a profile_boss. */
bool game_practise_boss(Game *game, int planet, Difficulty difficulty, Error *error);
bool game_fly_custom(Game *game, const char *path, Difficulty difficulty, Error *error);

/* The file or folder of the custom mission or pack that was last started, or "". */
const char *game_last_custom(const Game *game);
/* In MODE_CUSTOM, reads the mission and its pack again, and lets the autopilot fly it, unseen, until it has
 * passed that many checkpoints or can get no further. On failure the flight goes on as it was. */
bool game_reload_to_checkpoint(Game *game, int checkpoints, Error *error);

/* flight_step, with the autosaves that go with it. */
FlightStep game_step(Game *game, const TickInput *input, Events *events);
/* The same with nobody watching: the autopilot flies the first ship, and any wingmate sits still. */
FlightStep game_step_unseen(Game *game, Autopilot *pilot, bool has_wingmate);
/* How many times running the present mission has been lost. */
int game_defeats(const Game *game);
/* After a loss, goes back to the last checkpoint. Not for an endless mission. A change of difficulty holds
 * for the rest of a campaign too. */
void game_retry(Game *game, Difficulty difficulty);
/* From the debrief, starts the same kind of flight again. */
bool game_fly_again(Game *game, Difficulty difficulty, Error *error);
/* Gives the flight up and starts it afresh. A custom mission is read again from its file; if that fails,
 * the flight goes on as it was. */
bool game_restart(Game *game, Error *error);
/* Ends the flight as it stands: won, lost or abandoned. Its result goes to the campaign in the same write
 * that drops the stored flight, and to the profile. `mode` stays. Without a flight it only returns the last
 * debrief again, so nothing is ever paid twice. */
const Debrief *game_finish(Game *game);

/* ---- Runs: each mode that has a run_file keeps one. Starting another ends it first, and records it ---- */

typedef struct WaitingRun {
    bool found;
    Score score; /* of a survival run */
    Prowl prowl;
    SaveState state; /* of its file */
    Error problem;   /* why that does not load, or "" */
} WaitingRun;

/* Reads the mode's file. */
WaitingRun game_find_run(Game *game, Mode mode);
bool game_resume_run(Game *game, Mode mode, Error *error);
/* Gives up the game's run, in flight or not. */
void game_end_run(Game *game);
/* Only the day's first run on the daily seed is the daily run. */
bool game_has_flown_daily(const Game *game, Mode mode);
void game_start_survival(Game *game, bool daily, Difficulty difficulty);

/* The rest need this to have succeeded, which it need do only once. */
bool game_load_prowl_data(Game *game, Error *error);
uint32_t game_draw_prowl_seed(Game *game);
/* A run that asks for what the profile has not opened earns nothing. */
void game_start_prowl(Game *game, ProwlSetup setup);
/* For a stop that the run can go to. At a fight it launches the flight. */
bool game_go_to_stop(Game *game, int stop, Error *error);
/* Lets the autopilot make every choice up to the next fight, and launches that. */
bool game_auto_play(Game *game, Skill skill, Error *error);
