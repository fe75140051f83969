#include "prowl/compose.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { SQUADS_PER_ROLE = 3 };
#define NEAREST_BORROWED_DEPTH 0.8 /* nearer scenery is laid out for the planet's own arena */

typedef struct Composer {
    const ProwlData *data;
    const Recipe *recipe;
    Problems *problems;
    Rng rng;
    cJSON *mission, *scripts;
    double toughness;
    cJSON *squads[ROLE_COUNT]; /* the names of their scripts, once the role has been asked for */
    Vec2 spots[MAX_SPOTS];
    int spot_count;
} Composer;

/* ---- Merging ---- */

static void merge_members(cJSON *into, const cJSON *from)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, from)
        json_set(into, member->string, cJSON_Duplicate(member, true));
}

/* A later piece may change the keys of an earlier one's ship, pattern or shot, but not replace a script. */
static void merge_named(Composer *composer, const Piece *piece, const cJSON *map, const char *main_name)
{
    cJSON *into = json_object(composer->mission, map->string);
    bool is_scripts = into == composer->scripts;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, map) {
        const char *name = is_scripts && name_equal(entry->string, "main") ? main_name : entry->string;
        cJSON *earlier = json_member(into, name);
        if (!earlier)
            json_set(into, name, cJSON_Duplicate(entry, true));
        else if (cJSON_IsObject(earlier) && cJSON_IsObject(entry))
            merge_members(earlier, entry);
        else
            problems_add(composer->problems, "%s: %s.%s: another piece has one of that name", piece->name,
                         map->string, name);
    }
}

static void append_all(cJSON *mission, const char *key, const cJSON *list)
{
    if (!cJSON_IsArray(json_member(mission, key)))
        json_set(mission, key, cJSON_CreateArray());
    const cJSON *item;
    cJSON_ArrayForEach (item, list)
        cJSON_AddItemToArray(json_member(mission, key), cJSON_Duplicate(item, true));
}

static void borrow_look(Composer *composer, int planet)
{
    const char *source = composer->data->content->missions[planet]->source;
    cJSON *lender = json_parse(source, strlen(source), &(Error){0}),
          *scenery = json_member(lender, "scenery");
    for (cJSON *piece = scenery ? scenery->child : NULL, *next; piece; piece = next) {
        const cJSON *depth = json_member(piece, "depth");
        next = piece->next;
        json_set(piece, "at", NULL);
        if (!depth || depth->valuedouble > NEAREST_BORROWED_DEPTH)
            cJSON_Delete(cJSON_DetachItemViaPointer(scenery, piece));
    }
    append_all(composer->mission, "scenery", scenery);
    json_set(composer->mission, "sky", json_detach(lender, "sky"));
    json_set(composer->mission, "planet", json_detach(lender, "planet"));
    cJSON_Delete(lender);
}

/* Its script "main", if it has one, goes by `main_name`. */
static void merge_piece(Composer *composer, const Piece *piece, const char *main_name)
{
    if (piece->look != NONE)
        borrow_look(composer, piece->look);
    const cJSON *member;
    cJSON_ArrayForEach (member, piece->mission) {
        if (name_equal(member->string, "toughness") && cJSON_IsNumber(member))
            composer->toughness *= member->valuedouble;
        else if (name_equal(member->string, "scenery"))
            append_all(composer->mission, "scenery", member);
        else if (cJSON_IsObject(member) && !name_equal(member->string, "terrain"))
            merge_named(composer, piece, member, main_name);
        else
            json_set(composer->mission, member->string, cJSON_Duplicate(member, true));
    }
    if (piece->spot_count > 0) {
        composer->spot_count = piece->spot_count;
        memcpy(composer->spots, piece->spots, sizeof composer->spots);
    }
}

/* Its script is started by the first command of the mission's own. */
static void merge_beside(Composer *composer, const Piece *piece)
{
    char name[80];
    merge_piece(composer, piece, FORMAT(name, "%s_main", piece->name));
    cJSON *main_script = json_member(composer->scripts, "main");
    if (!json_member(composer->scripts, name) || !cJSON_IsArray(main_script))
        return;
    cJSON *start = cJSON_CreateObject();
    cJSON_AddStringToObject(start, "start", name);
    cJSON_InsertItemInArray(main_script, 0, start);
}

/* ---- Squads ---- */

static const cJSON *choose_squads(Composer *composer, Role role)
{
    if (composer->squads[role])
        return composer->squads[role];
    const PieceList *all = &composer->data->pieces[PIECE_SQUAD];
    const Piece *fit[MAX_PIECES];
    int count = 0;
    FOR_EACH (squad, all->items, all->count)
        if (squad->role == role && recipe_admits(composer->recipe, squad))
            fit[count++] = squad;
    if (count == 0)
        problems_add(composer->problems, "no squad of the role \"%s\" suits it", ROLE_NAMES[role]);
    int wanted =
        composer->recipe->every_squad ? count : min_int(count, role == ROLE_ELITE ? 1 : SQUADS_PER_ROLE);
    composer->squads[role] = cJSON_CreateArray();
    for (; wanted > 0; wanted--) {
        int drawn = rng_below(&composer->rng, count);
        char name[80];
        merge_piece(composer, fit[drawn], FORMAT(name, "%s_squad", fit[drawn]->name));
        cJSON_AddItemToArray(composer->squads[role], cJSON_CreateString(name));
        fit[drawn] = fit[--count];
    }
    return composer->squads[role];
}

/* Puts this sortie's squads in the place of each role that a command picks from. */
static void fill_in_roles(Composer *composer, cJSON *command)
{
    NameTable roles = names_of_list("role", ROLE_NAMES);
    cJSON *choices = json_detach(command, "pick");
    if (!choices)
        return;
    json_set(command, "pick", cJSON_CreateArray());
    const cJSON *choice;
    cJSON_ArrayForEach (choice, choices) {
        int role = cJSON_IsString(choice) ? names_find(&roles, choice->valuestring) : NONE;
        if (role == NONE)
            cJSON_AddItemToArray(json_member(command, "pick"), cJSON_Duplicate(choice, true));
        else
            append_all(command, "pick", choose_squads(composer, (Role)role));
    }
    cJSON_Delete(choices);
}

/* ---- Spots ---- */

static void shuffle_spots(Composer *composer)
{
    for (int i = composer->spot_count - 1; i > 0; i--) {
        int other = rng_below(&composer->rng, i + 1);
        Vec2 spot = composer->spots[i];
        composer->spots[i] = composer->spots[other];
        composer->spots[other] = spot;
    }
}

/* The point that "$start" or "$1" to "$8" stands for, or NULL for any other value. */
static cJSON *point_named(const Composer *composer, const cJSON *value)
{
    const char *name = cJSON_GetStringValue(value);
    if (!name || name[0] != '$')
        return NULL;
    const cJSON *start = json_member(composer->mission, "start");
    if (name_equal(name, "$start"))
        return start ? cJSON_Duplicate(start, true) : cJSON_CreateIntArray((const int[]){0, 0}, 2);
    long number = strtol(name + 1, NULL, 10);
    if (number < 1 || number > composer->spot_count)
        return NULL;
    Vec2 spot = composer->spots[number - 1];
    return cJSON_CreateFloatArray((const float[]){spot.x, spot.y}, 2);
}

static void fill_in_spots(const Composer *composer, cJSON *owner)
{
    for (cJSON *value = owner->child, *next; value; value = next) {
        next = value->next;
        cJSON *point = point_named(composer, value);
        if (!point) {
            fill_in_spots(composer, value);
            continue;
        }
        cJSON_free(point->string);
        point->string = value->string; /* it takes over the key, if there is one */
        value->string = NULL;
        cJSON_ReplaceItemViaPointer(owner, value, point);
    }
}

/* ---- The whole ---- */

static void set_text(cJSON *mission, const char *key, const char *text)
{
    json_set(mission, key, cJSON_CreateString(text));
}

char *compose_text(const ProwlData *data, const Recipe *recipe, Problems *problems)
{
    cJSON *mission = cJSON_CreateObject();
    const Piece *first = recipe->pieces[0], *second = recipe->pieces[recipe->count > 1];
    set_text(mission, "name", second->title);
    set_text(mission, "title", first->title);
    set_text(mission, "summary", first->about);
    set_text(mission, "system", data->content->systems[recipe->system].name);
    const Leg *leg = &data->legs[recipe->system];
    cJSON_AddNumberToObject(mission, "loot", leg->loot);
    cJSON_AddNumberToObject(mission, "harm", leg->harm);
    cJSON_AddNumberToObject(mission, "repairs", leg->repairs);
    Composer composer = {data,
                         recipe,
                         problems,
                         {hash_bits(recipe->seed)},
                         mission,
                         json_object(mission, "scripts"),
                         recipe->toughness};
    merge_piece(&composer, first, "main");
    FOR_EACH (piece, recipe->pieces + 1, recipe->count - 1)
        merge_beside(&composer, *piece);
    /* The squads' scripts are added at the end of the list, and so are walked too. */
    cJSON *script, *command;
    cJSON_ArrayForEach (script, composer.scripts)
        cJSON_ArrayForEach (command, script)
            fill_in_roles(&composer, command);
    shuffle_spots(&composer);
    fill_in_spots(&composer, mission);
    json_set(mission, "toughness", cJSON_CreateNumber(composer.toughness));
    FOR_EACH (names, composer.squads, ROLE_COUNT)
        cJSON_Delete(*names);
    char *text = json_print_compact(mission);
    cJSON_Delete(mission);
    return text;
}

Mission *compose_mission(const ProwlData *data, const Recipe *recipe, Problems *problems)
{
    int problems_before = problems->count;
    char *text = compose_text(data, recipe, problems);
    Mission *mission = problems->count == problems_before
                           ? mission_parse(data->content, text, strlen(text), problems)
                           : NULL;
    free(text);
    return mission;
}
