/* One mission, compiled from its JSON file. Read-only once made. */
#pragma once

#include "base/utf8.h"
#include "content/kit_request.h"
#include "content/scenery.h"
#include "content/script.h"
#include "content/terrain.h"

enum { MISSION_NAME_LENGTH = 47, MISSION_NAME_SIZE = MISSION_NAME_LENGTH * UTF8_LONGEST + 1 };

/* An illustrated page of the story. */
typedef struct StoryCard {
    int picture;
    const char *text;
} StoryCard;

extern const Field STORY_FIELDS[];

typedef struct Mission {
    const Content *content;
    const char *source; /* the JSON that it was made from */

    const char *name; /* in the campaign, the planet's */
    const char *title, *summary, *author;
    const char *schema; /* for editors alone */
    const char **kit_names;
    int kit_name_count;
    KitRequest kit; /* those items, which it lends the ship */
    int system;
    int planet_art;              /* "planets/radish", or NONE; "_small" is added for the star map */
    int sky;                     /* a backdrop, or NONE for the system's */
    const SceneryPiece *scenery; /* in the order drawn */
    int scenery_count;
    Terrain terrain;
    int music;
    const int *after; /* the planets that must be done first */
    int after_count;
    int threat; /* 1 to 5 */
    int reward;
    int loot; /* the most catnip that the flight itself yields */
    int par;
    float toughness; /* multiplies the hull of enemies */
    float harm;      /* multiplies the damage that players take */
    float repairs;   /* and this the chance that a wreck leaves one */
    int elites;      /* one in so many of its ordinary enemies is an elite; or 0 */
    Vec2 arena;      /* its size, centred on the origin */
    Vec2 start;
    float widest_view;  /* above 1, the camera pulls back for crowds and bosses, and goes to watch a boss */
    int rank_scores[3]; /* in an endless mission, what earns B, A and S */
    int lives;          /* when it is flown outside a campaign */
    bool endless;       /* flown for a score: no retry, no win */
    bool ends_game;     /* the credits follow its story */

    const Line *briefing, *debrief;
    int briefing_count, debrief_count;
    const StoryCard *story; /* shown after the first win */
    int story_count;
    const ObjectiveDef *objectives;
    int objective_count;
    const Script *scripts;
    int script_count, main_script;
    const Route *routes;
    int route_count;

    Catalog catalog; /* the game's, followed by the mission's own */
    NameTable tables[TABLE_COUNT];
    Arena memory;
} Mission;

/* All but its shots, patterns and ships, which are CATALOG_FIELDS. */
extern const Field MISSION_FIELDS[];

/* Each returns NULL if it adds a problem, as "key.path: what is wrong". */
Mission *mission_parse(const Content *content, const char *text, size_t size, Problems *problems);
Mission *mission_load(const Content *content, const char *path, Problems *problems);
/* For the source that a stored flight carries; see json_parse_stored. */
Mission *mission_parse_stored(const Content *content, const char *text, Problems *problems);
void mission_free(Mission *mission);

/* The name behind a reference, or NULL for NONE. */
static inline const char *table_name(const NameTable *tables, Table table, int index)
{
    return index == NONE ? NULL : tables[table].names[index];
}
