/* What game.c shares with the other game_*.c, and with nothing else. */
#pragma once

#include "storage/game.h"
#include "storage/write_queue.h"

enum { MAX_NOTICES = 2 * MAX_TROPHIES };

/* How one of the stored things stands with the disk. */
typedef struct WriteStatus {
    uint64_t checksum; /* of what was last sent to the disk, or read from it */
    bool due;          /* to be written even if it has not changed */
    bool failed;       /* the last write that has come back did */
    bool unreadable;   /* it could not be read at the start, and has not been since */
    Error failure;     /* as last told to the player, or "" */
} WriteStatus;

typedef struct GamePrivate {
    UserFolder folder;
    Path slot_folder;
    WriteQueue *queue;
    WriteStatus status[TOPIC_COUNT];
    cJSON *save;     /* the campaign's file as loaded, for the keys that this version does not know */
    cJSON *results;  /* a list of those that profile.json may not have yet */
    bool slot_taken; /* see WriteRequest */
    RunStanding run_standing;
    float retry_seconds; /* since what had failed was last tried again */

    Notice notices[MAX_NOTICES]; /* a ring */
    int first_notice, notice_count;

    float seconds;      /* played, and not yet a whole one */
    int64_t fixed_seed; /* or NONE */
    Rng seeds;
    Path custom_file; /* see game_last_custom */
    int defeats;      /* in earlier flights at `defeated_at` */
    int defeated_at;  /* a planet, or NONE */
} GamePrivate;

void game_notify(Game *game, Topic topic, Notice notice);
/* Waits for every write, and takes in the results. */
void game_wait_for_writes(Game *game);
/* Whether the slot was empty when the slots were last listed. */
bool game_listed_as_empty(const Game *game, int slot);

/* Marks the campaign or run as saved. The next autosave still writes it. */
void game_mark_loaded(Game *game);
/* The campaign and its flight as a save, for the caller to delete. */
cJSON *game_write_campaign(Game *game, bool automatic);
/* `kind` is WRITE_SAVE, with a slot, or WRITE_AUTOSAVE. */
void game_send_campaign(Game *game, WriteKind kind, int slot);
/* game_leave, but for a change of slot: a pack stays open. */
void game_leave_mode(Game *game);
/* Goes to MODE_NONE without writing. */
void game_drop(Game *game);
uint32_t game_draw_seed(Game *game);

/* game_flights.c */
/* Gives the flight its id, and makes it the game's. */
void game_take_flight(Game *game, Flight *flight);
void game_begin_alone(Game *game, Mode mode, const Mission *mission, Difficulty difficulty, uint32_t seed);
/* Adds it to the profile as it stands, if its mode sets records. */
void game_record_flight(Game *game);

/* game_packs.c */
/* Takes over the pack, which may be NULL, and frees the last one, which nothing may still use. */
void game_use_pack(Game *game, Pack *pack);

/* game_results.c */
/* Adds a flight's result to the profile, and keeps it in every save until profile.json has it. One
 * that names no flight only improves the records. */
void game_add_result(Game *game, const Profile *result);
/* Does that for each of the results that a file was keeping, which may be NULL. */
void game_add_saved_results(Game *game, const cJSON *results);
/* The first half of game_add_result alone: it announces any trophy that is earned. */
void game_add_to_profile(Game *game, const Profile *result);
/* Forgets the results that the stored profile has counted. */
void game_drop_stored_results(Game *game, const Profile *stored);

/* game_runs.c */
/* game_add_result, for the result that ends the game's run. */
void game_add_run_result(Game *game, Profile *result);
/* Settles the game's flight, which is over or given up, into its Prowl. */
void game_settle_stop(Game *game);
/* For a Prowl that the autopilot is about to play: what the player had done is recorded as theirs. */
void game_hand_over_prowl(Game *game);
