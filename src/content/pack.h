/* A pack: a campaign of a player's making, in a folder with pack.json. docs/packs.md has the format. */
#pragma once

#include "content/content.h"
#include "content/pack_files.h"

#define BUNDLED_PACKS "data/packs"

enum { PLANETS_A_MAP = 6, MOST_PACK_MISSIONS = PLANETS_A_MAP * MAX_SYSTEMS };

/* What a ship keeps from one mission to the next. */
typedef enum Carry {
    CARRY_HULL = 1 << 0,
    CARRY_AMMO = 1 << 1,
    CARRY_LIVES = 1 << 2,
    CARRY_KIT = 1 << 3
} Carry;

struct Pack {
    /* The game's, with the pack's ships, pictures, sounds and speakers added, and its missions as the
     * planets. It shares the game's memory, and so must not outlive that. */
    Content content;
    PackFiles files;

    const char *schema;
    const char *name; /* its progress is kept under this */
    const char *title, *author, *summary, *credits;
    int cover; /* a picture, or NONE */
    bool has_shop;
    uint32_t carry; /* Carry bits */
    int catnip, sockets;
    const char **kit_names;
    int kit_name_count;
    Kit kit; /* that a new ship has */
    const CastMember *cast;
    int cast_count;
    const char **mission_files;
    int mission_file_count;
    Catalog game_catalog; /* where the pack's own part of `content.catalog` begins */
};

extern const Field PACK_FIELDS[];

/* Each returns NULL if it adds a problem, as "file: key.path: what is wrong", with the file's path in the
 * folder. `problems` must be empty. */
Pack *pack_load(const Content *game, const char *folder, Problems *problems);
/* Without its missions, so that one of them can be flown while another is broken. */
Pack *pack_load_shared(const Content *game, const char *folder, Problems *problems);
void pack_free(Pack *pack);

/* The path within the pack of the mission that is its planet `planet`. */
const char *pack_mission_file(const Pack *pack, int planet);
/* The Carry bits of a campaign, the game's own included. */
uint32_t content_carry(const Content *content);
static inline bool content_has_shop(const Content *content)
{
    return !content->pack || content->pack->has_shop;
}
