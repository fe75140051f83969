/* The private half of a Game: what has been sent to the disk, and what the player has yet to be told. */
#pragma once

#include "game/game.h"
#include "game/scribe.h"

enum { MAX_NOTICES = 2 * MAX_TROPHIES };

/* The things that are written apart from each other. */
typedef enum Account { ACCOUNT_PROGRESS, ACCOUNT_PROFILE, ACCOUNT_SETTINGS, ACCOUNT_COUNT } Account;

typedef struct Balance {
    uint64_t sent; /* the checksum of what was last sent to the disk, or read from it */
    bool stale;    /* to be written even if it has not changed */
    bool failed;   /* the last write that has come back did */
} Balance;

typedef struct GameBooks {
    Scribe scribe;
    Balance accounts[ACCOUNT_COUNT];
    cJSON *save; /* the campaign's file as it was loaded, with the keys that this version does not know */

    Notice notices[MAX_NOTICES]; /* a ring */
    int first_notice, notice_count;

    float seconds;      /* played, and not yet a whole one */
    int64_t fixed_seed; /* or NONE */
    Rng seeds;
    Path custom; /* the file of the mission in MODE_CUSTOM */
} GameBooks;

int64_t books_now(void);
void books_tell(Game *game, Notice notice);
/* Whether the slot was empty when the slots were last listed. */
bool books_show_empty(const Game *game, int slot);
/* Waits for every write first. Until the next is sent, the scribe's state is this thread's to change. */
void books_settle(Game *game);

/* Takes the campaign or run as it stands to be what its file holds. The next autosave still writes it. */
void books_open_progress(Game *game);
/* `kind` is ERRAND_SAVE, with a slot, or ERRAND_AUTOSAVE. */
void books_send_campaign(Game *game, ErrandKind kind, int slot);
/* Advances the trophies, by a flight that has just ended or with NULL by the campaign alone. */
void books_award(Game *game, const Flight *flight);
/* Goes to MODE_NONE without writing. */
void books_drop(Game *game);
uint32_t books_draw_seed(Game *game);
