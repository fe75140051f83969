#include "content/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define CAMPAIGN_CARRY (CARRY_HULL | CARRY_AMMO | CARRY_LIVES)

static const char *const CARRY_NAMES[] = {"hull", "ammo", "lives", "kit", NULL};

const Field PACK_FIELDS[] = {
    {"$schema", STRING_AT(Pack, schema)},
    {"name", STRING_AT(Pack, name), .max = MISSION_NAME_LENGTH, .required = true},
    {"title", STRING_AT(Pack, title), .max = MISSION_NAME_LENGTH},
    {"author", STRING_AT(Pack, author), .max = MISSION_NAME_LENGTH},
    {"summary", STRING_AT(Pack, summary)},
    {"cover", REF_AT(Pack, cover, TABLE_ART)},
    {"missions", LIST_AT(Pack, mission_files, mission_file_count), .max = MOST_PACK_MISSIONS,
     EACH(.type = FIELD_STRING), .required = true},
    {"system", REF_AT(Pack, content.first_system, TABLE_SYSTEM)},
    {"kit", KIT_NAMES_AT(Pack, kit_names, kit_name_count)},
    {"shop", BOOL_AT(Pack, has_shop)},
    {"catnip", INT_AT(Pack, catnip), RANGE(0, 1000000)},
    {"sockets", INT_AT(Pack, sockets), RANGE(1, MOST_SOCKETS), .fallback = 1},
    {"carry", FLAGS_AT(Pack, carry, CARRY_NAMES)},
    {"cast", MAP_AT(Pack, cast, cast_count), .max = MAX_CAST, EACH_OBJECT(CAST_FIELDS)},
    {"prologue", OBJECT_AT(Pack, content.prologue, STORY_FIELDS)},
    {"credits", STRING_AT(Pack, credits), .max = 2000},
    {0},
};

uint32_t content_carry(const Content *content)
{
    return content->pack ? content->pack->carry : CAMPAIGN_CARRY;
}

/* ---- Names ---- */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_sky(const char *name)
{
    return starts_with(name, "backdrops/");
}

static bool is_not_sky(const char *name)
{
    return !is_sky(name);
}

/* A file that has the name of one of the game's takes its place, and so needs no name of its own. */
static void add_names(Content *content, Table which, const AssetList *files,
                      bool (*belongs)(const char *name))
{
    NameTable *table = &content->tables[which];
    const char **names = arena_take(&content->memory, table->count + files->count, sizeof *names);
    table->names = memcpy(names, table->names, table->count * sizeof *names);
    FOR_EACH (file, files->items, files->count)
        if ((!belongs || belongs(file->name)) && names_find(table, file->name) == NONE)
            names[table->count++] = file->name;
}

static void start_content(Pack *pack, const Content *game)
{
    Content *content = &pack->content;
    *content = *game;
    content->pack = pack;
    content->memory = (Arena){0};
    content->ship_json = NULL;
    content->mission_count = 0;
    memset(content->missions, 0, sizeof content->missions);
    content->tables[TABLE_PLANET].count = 0;
    content->tables[TABLE_PLANET].names = arena_take(&content->memory, MAX_PLANETS, sizeof(const char *));
    pack->game_catalog = game->catalog;
    add_names(content, TABLE_ART, &pack->files.pictures, is_not_sky);
    add_names(content, TABLE_SKY, &pack->files.pictures, is_sky);
    add_names(content, TABLE_SOUND, &pack->files.sounds, NULL);
    add_names(content, TABLE_MUSIC, &pack->files.tunes, NULL);
}

/* Lets the picture `other` stand in for `name` if the pack has only that. Returns whether it has either. */
static bool alias_picture(Pack *pack, const char *name, const char *other)
{
    AssetList *pictures = &pack->files.pictures;
    const char *path = asset_list_find(pictures, other);
    if (path && !asset_list_find(pictures, name))
        asset_list_add(pictures, name, path);
    return asset_list_find(pictures, name);
}

/* The game has a portrait and a bust of each speaker in each mood. A pack may make do with one picture. */
static bool find_faces(Pack *pack, const char *speaker)
{
    char plain[256], calm[256], portrait[256], bust[256], other[256];
    FORMAT(calm, "portraits/%s_calm", speaker);
    if (!alias_picture(pack, calm, FORMAT(plain, "portraits/%s", speaker)))
        return false;
    for (const char *const *mood = MOOD_NAMES; *mood; mood++) {
        alias_picture(pack, FORMAT(portrait, "portraits/%s_%s", speaker, *mood), calm);
        alias_picture(pack, FORMAT(bust, "busts/%s_%s", speaker, *mood), FORMAT(other, "busts/%s", speaker));
        alias_picture(pack, bust, portrait);
    }
    return true;
}

/* A speaker with the name of one of the game's takes that one's place. */
static void add_cast(Pack *pack, Problems *problems)
{
    Content *content = &pack->content;
    NameTable *table = &content->tables[TABLE_CAST];
    CastMember *cast = arena_take(&content->memory, content->cast_count + pack->cast_count, sizeof *cast);
    const char **names = arena_take(&content->memory, content->cast_count + pack->cast_count, sizeof *names);
    content->cast = memcpy(cast, content->cast, content->cast_count * sizeof *cast);
    table->names = memcpy(names, table->names, table->count * sizeof *names);
    FOR_EACH (member, pack->cast, pack->cast_count) {
        int index = names_find(table, member->name);
        if (!find_faces(pack, member->name) && index == NONE)
            problems_add(problems, "cast.%s: has no portrait; add gfx/portraits/%s.png", member->name,
                         member->name);
        if (index == NONE)
            names[index = table->count++] = member->name;
        cast[index] = *member;
        cast[index].name = names[index];
        ((CastMember *)member)->name = names[index]; /* as its pictures spell it */
    }
    content->cast_count = table->count;
}

/* ---- pack.json ---- */

static void read_catalog(Pack *pack, const Content *game, FieldReader *reader, cJSON *json)
{
    cJSON *own = catalog_detach(json);
    catalog_read(reader, own, &game->catalog, game->ship_json, &pack->content.catalog);
    pack->content.ship_json = cJSON_Duplicate(game->ship_json, true);
    const cJSON *ships = json_member(own, "ships");
    for (const cJSON *ship = reader->problems->count == 0 && ships ? ships->child : NULL; ship;
         ship = ship->next)
        json_set(pack->content.ship_json, ship->string, cJSON_Duplicate(ship, true));
    cJSON_Delete(own);
}

static void make_kit(Pack *pack, Problems *problems)
{
    KitRequest request;
    kit_request_read_names(&request, &pack->content, pack->kit_names, pack->kit_name_count, problems);
    pack->kit = pack->content.systems[pack->content.first_system].kit;
    kit_request_apply(&request, &pack->content, &pack->kit);
    if (pack->kit.module_count > MOST_SOCKETS)
        problems_add(problems, "kit: has %d modules, and a ship has %d sockets at most",
                     pack->kit.module_count, MOST_SOCKETS);
    pack->sockets = max_int(pack->sockets, pack->kit.module_count);
}

static void complete(Pack *pack, const cJSON *json, Problems *problems)
{
    pack->content.first_system = max_int(pack->content.first_system, 0);
    if (!pack->title[0])
        pack->title = pack->name;
    if (name_equal(pack->name, ""))
        problems_add(problems, "name: is empty");
    if (pack->mission_file_count == 0)
        problems_add(problems, "missions: is empty");
    /* With no shop there would be no way to mend the ship. */
    if (!json_member(json, "carry"))
        pack->carry = pack->has_shop ? CAMPAIGN_CARRY : 0;
    make_kit(pack, problems);
    add_cast(pack, problems);
}

static void read_manifest(Pack *pack, const Content *game, Problems *problems)
{
    Error error;
    cJSON *json = json_load(pack->files.manifest, &error);
    if (!json) {
        problems_add(problems, "%s", error.text);
        return;
    }
    FieldReader reader = {
        .problems = problems, .strict = true, .arena = &pack->content.memory, .tables = pack->content.tables};
    read_catalog(pack, game, &reader, json);
    if (fields_read(&reader, PACK_FIELDS, json, pack))
        complete(pack, json, problems);
    cJSON_Delete(json);
}

/* ---- The missions ---- */

/* The file that pack.json means: it may leave out the ending, and the folder "missions". */
static const char *mission_path(const Pack *pack, int planet)
{
    char name[256], inner[sizeof name + 16];
    const char *given = pack->mission_files[planet];
    FORMAT(name, "%s", given + (starts_with(given, "./") || starts_with(given, ".\\") ? 2 : 0));
    for (char *slash; (slash = strchr(name, '\\'));)
        *slash = '/';
    char *dot = strrchr(name, '.');
    if (dot && name_equal(dot, ".json"))
        *dot = '\0';
    const char *path = asset_list_find(&pack->files.missions, name);
    return path ? path : asset_list_find(&pack->files.missions, FORMAT(inner, "missions/%s", name));
}

const char *pack_mission_file(const Pack *pack, int planet)
{
    const char *path = mission_path(pack, planet);
    FOR_EACH (file, pack->files.all.items, path ? pack->files.all.count : 0)
        if (strcmp(file->path, path) == 0)
            return file->name;
    return pack->mission_files[planet];
}

/* A mission's "after" names others, so all the names are needed before any is compiled. */
static void name_planets(Pack *pack, bool chooses_order[])
{
    NameTable *planets = &pack->content.tables[TABLE_PLANET];
    for (; planets->count < pack->mission_file_count; planets->count++) {
        const char *path = mission_path(pack, planets->count);
        cJSON *json = path ? json_load(path, &(Error){0}) : NULL;
        const char *name = json ? cJSON_GetStringValue(json_member(json, "name")) : NULL;
        planets->names[planets->count] =
            name ? arena_copy_text(&pack->content.memory, name) : pack->mission_files[planets->count];
        chooses_order[planets->count] = json && json_member(json, "after");
        cJSON_Delete(json);
    }
}

static void put_in_order(Pack *pack, int planet, bool chooses_order, Problems *problems)
{
    Content *content = &pack->content;
    Mission *mission = content->missions[planet];
    int same = content_find(content, TABLE_PLANET, mission->name);
    if (same != planet)
        problems_add(problems, "name: is the name of %s too, and progress is kept by name",
                     pack_mission_file(pack, max_int(same, 0)));
    if (mission->endless)
        problems_add(problems, "endless: cannot be in a pack, since it could never be won");
    FOR_EACH (earlier, mission->after, mission->after_count)
        if (*earlier >= planet)
            problems_add(problems, "after: \"%s\" must come before it in " PACK_MANIFEST,
                         table_name(content->tables, TABLE_PLANET, *earlier));
    if (!chooses_order && planet > 0) {
        int *before = arena_take(&content->memory, 1, sizeof *before);
        *before = planet - 1;
        mission->after = before;
        mission->after_count = 1;
    }
    mission->ends_game |= planet == pack->mission_file_count - 1;
}

/* The map needs a picture of each, and a small one of that. */
static void find_planet_picture(Pack *pack, const Content *game, int planet)
{
    Mission *mission = pack->content.missions[planet];
    const System *system = &game->systems[mission->system];
    if (mission->planet_art == NONE)
        mission->planet_art = game->missions[system->planets[planet % system->planet_count]]->planet_art;
    char small[256];
    const char *name = table_name(pack->content.tables, TABLE_ART, mission->planet_art);
    alias_picture(pack, FORMAT(small, "%s_small", name), name);
}

static void load_mission(Pack *pack, const Content *game, int planet, bool chooses_order, Problems *problems)
{
    int problems_before = problems->count;
    const char *path = mission_path(pack, planet);
    if (!path) {
        problems_add(problems, PACK_MANIFEST ": missions[%d]: the pack's folder has no file \"%s\"", planet,
                     pack->mission_files[planet]);
        return;
    }
    if ((pack->content.missions[planet] = mission_load(&pack->content, path, problems))) {
        put_in_order(pack, planet, chooses_order, problems);
        find_planet_picture(pack, game, planet);
    }
    problems_prefix(problems, problems_before, pack_mission_file(pack, planet));
}

/* The missions are shared evenly among as few star maps as hold them. */
static void lay_out_maps(Pack *pack)
{
    Content *content = &pack->content;
    content->map_count = (content->mission_count + PLANETS_A_MAP - 1) / PLANETS_A_MAP;
    System *maps = arena_take(&content->memory, content->map_count, sizeof *maps);
    for (int planet = 0; planet < content->mission_count; planet++) {
        System *map = &maps[planet * content->map_count / content->mission_count];
        if (map->planet_count == 0) {
            *map = content->systems[content->missions[planet]->system];
            map->title = pack->title;
            map->about = "";
            map->planet_count = 0;
        }
        map->planets[map->planet_count++] = planet;
    }
    content->maps = maps;
}

static void load_into(Pack *pack, const Content *game, bool with_missions, Problems *problems)
{
    bool chooses_order[MOST_PACK_MISSIONS] = {0};
    start_content(pack, game);
    read_manifest(pack, game, problems);
    problems_prefix(problems, 0, PACK_MANIFEST);
    if (problems->count > 0)
        return;
    name_planets(pack, chooses_order);
    pack->content.map_count = 0;
    if (!with_missions)
        return;
    pack->content.mission_count = pack->mission_file_count;
    for (int planet = 0; planet < pack->mission_file_count; planet++)
        load_mission(pack, game, planet, chooses_order[planet], problems);
    if (problems->count == 0)
        lay_out_maps(pack);
}

static Pack *load(const Content *game, const char *folder, bool with_missions, Problems *problems)
{
    assert(problems->count == 0 && !game->pack);
    Pack *pack = allocate(1, sizeof *pack);
    if (pack_files_scan(&pack->files, folder, problems))
        load_into(pack, game, with_missions, problems);
    if (problems->count == 0)
        return pack;
    /* A name that was not found may be that of a file in the wrong place. */
    if (pack->files.passed_over.text[0])
        problems_add(problems, "%s", pack->files.passed_over.text);
    pack_free(pack);
    return NULL;
}

Pack *pack_load(const Content *game, const char *folder, Problems *problems)
{
    return load(game, folder, true, problems);
}

Pack *pack_load_shared(const Content *game, const char *folder, Problems *problems)
{
    return load(game, folder, false, problems);
}

void pack_free(Pack *pack)
{
    if (!pack)
        return;
    FOR_EACH (mission, pack->content.missions, pack->content.mission_count)
        mission_free(*mission);
    cJSON_Delete(pack->content.ship_json);
    arena_free(&pack->content.memory);
    pack_files_free(&pack->files);
    free(pack);
}
