/* Everything in data/, loaded once and read-only from then on. */
#pragma once

#include "base/file.h"
#include "content/airframes.h"
#include "content/combinations.h"
#include "content/mission.h"

enum { MAX_SYSTEMS = 8, MAX_PLANETS = 64, MAX_SYSTEM_PLANETS = 8, MAX_CAST = 32 };

typedef struct Pack Pack;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_BRUTAL,
    DIFFICULTY_COUNT,
} Difficulty;
extern const char *const DIFFICULTY_NAMES[];

/* Each number multiplies something about the enemy. */
typedef struct DifficultyDef {
    const char *title, *about;
    float fire_rate, shot_speed, density, numbers, speed, hull;
    float cunning; /* the chance that a shot aimed at the player leads instead */
    float mercy;   /* multiplies the hull that kills drop */
    float harm;    /* done to the players */
} DifficultyDef;

/* Their portraits are "portraits/<name>_<mood>". */
typedef struct CastMember {
    const char *name;
    const char *title;
    int colour[3];
} CastMember;
extern const Field CAST_FIELDS[];

/* Its pictures are "backdrops/<name>" and "suns/<name>". */
typedef struct System {
    const char *name;
    const char *title, *about;
    int colour[3];
    int music;
    float toughness;
    float plus_toughness; /* the same in New Game+ */
    int sockets;          /* for modules, on a ship that has got this far */
    Kit kit;              /* what a player has by then, for flights outside a campaign */
    int planets[MAX_SYSTEM_PLANETS];
    int planet_count;
} System;

struct Content {
    Path root;        /* holds data, gfx, music, sound and fonts */
    const Pack *pack; /* whose content this is, or NULL for the game's own */
    Catalog catalog;
    const ItemDef *items;
    int item_count;
    const Family *families;
    int family_count;
    const Combination *combinations;
    int combination_count;
    const CastMember *cast;
    int cast_count;
    const System *systems;
    int system_count;
    int first_system;   /* of a mission that names none */
    const System *maps; /* how the star map groups the planets: by system, except in a pack */
    int map_count;
    DifficultyDef difficulties[DIFFICULTY_COUNT];
    Kit first_kit;
    StoryCard prologue; /* the premise, shown before a new game's first flight */
    const Airframe *airframes;
    int airframe_count;

    Mission *missions[MAX_PLANETS]; /* the campaign, numbered as TABLE_PLANET is */
    int mission_count;
    Mission *survival;
    Mission *demo;  /* the endless dogfight behind the title */
    Mission *range; /* the shop's firing range */

    NameTable tables[TABLE_COUNT];
    cJSON *ship_json; /* for ships that are "like" these */
    Arena memory;
};

/* NULL if it adds a problem, as "file: key.path: what is wrong". */
Content *content_load(const char *root, Problems *problems);
void content_free(Content *content);

/* Where a mission of the game's own lives: `folder` is "missions" or "modes". */
Path content_mission_path(const Content *content, const char *folder, const char *name);

/* Which of `maps` has the planet. */
int content_map_of(const Content *content, int planet);

/* The index of a name, or NONE. */
static inline int content_find(const Content *content, Table table, const char *name)
{
    return names_find(&content->tables[table], name);
}

static inline const Airframe *kit_airframe(const Content *content, const Kit *kit)
{
    return &content->airframes[max_int(kit->airframe, 0)];
}
