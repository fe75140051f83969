#include "content/catalog.h"

#include <string.h>

#include "base/utf8.h"

const char *const TEAM_NAMES[] = {
    [TEAM_ENEMY] = "enemy", [TEAM_ALLY] = "ally", [TEAM_NEUTRAL] = "neutral", NULL};
const char *const MOVE_NAMES[] = {
    [MOVE_STILL] = "still",       [MOVE_DRIFT] = "drift", [MOVE_CHASE] = "chase",   [MOVE_ORBIT] = "orbit",
    [MOVE_STRAFE] = "strafe",     [MOVE_KEEP] = "keep",   [MOVE_RAM] = "ram",       [MOVE_WANDER] = "wander",
    [MOVE_SUPPORT] = "support",   [MOVE_GUARD] = "guard", [MOVE_BLINK] = "blink",   [MOVE_STEAL] = "steal",
    [MOVE_FLEE] = "flee",         [MOVE_SEEK] = "seek",   [MOVE_DUEL] = "duel",     [MOVE_WING] = "wing",
    [MOVE_STREAM] = "stream",     [MOVE_SWOOP] = "swoop", [MOVE_MARCH] = "march",   [MOVE_SHOAL] = "shoal",
    [MOVE_ENCIRCLE] = "encircle", [MOVE_DODGE] = "dodge", [MOVE_BOUNCE] = "bounce", NULL};
ASSERT_NAMES(MOVE_NAMES, MOVE_COUNT);
static const char *const AIM_NAMES[] = {
    [AIM_TARGET] = "target", [AIM_LEAD] = "lead",     [AIM_FORWARD] = "forward",
    [AIM_FIXED] = "fixed",   [AIM_RANDOM] = "random", NULL};
static const char *const FACING_NAMES[] = {
    [FACE_TARGET] = "target", [FACE_HEADING] = "heading", [FACE_SPIN] = "spin", [FACE_FIXED] = "fixed", NULL};
static const char *const AURA_NAMES[] = {[AURA_NONE] = "none", [AURA_HEAL] = "heal", [AURA_SHIELD] = "shield",
                                         [AURA_PULL] = "pull", [AURA_SCAN] = "scan", NULL};
static const char *const TRAIT_NAMES[] = {"minor",  "solid",  "fragile", "immune", "armoured",
                                          "shield", "mirror", "cloak",   "boss",   "decoy",
                                          "fodder", "elite",  NULL};

const MoveRules MOVE_RULES[MOVE_COUNT] = {
    [MOVE_STREAM] = {.flies_in = true, .passes_by = true, .exact = true},
    [MOVE_SWOOP] = {.flies_in = true, .passes_by = true, .exact = true},
    [MOVE_MARCH] = {.flies_in = true, .passes_by = true, .exact = true},
    [MOVE_SHOAL] = {.flies_in = true},
    [MOVE_ENCIRCLE] = {.exact = true},
    [MOVE_BOUNCE] = {.flies_in = true, .exact = true},
    [MOVE_SEEK] = {.exact = true},
};

static const Field SHOT_FIELDS[] = {
    {"art", REF_AT(ShotDef, art, TABLE_ART)},
    {"sound", REF_AT(ShotDef, sound, TABLE_SOUND)},
    {"radius", FLOAT_AT(ShotDef, radius), RANGE(0, 250), .fallback = 6},
    {"damage", FLOAT_AT(ShotDef, damage), RANGE(0, 1000), .fallback = 1},
    {"push", FLOAT_AT(ShotDef, push), RANGE(-2000, 2000)},
    {"life", SECONDS_AT(ShotDef, life), RANGE(0, 60), .fallback = 4},
    {"accel", FLOAT_AT(ShotDef, accel), RANGE(-10000, 10000)},
    {"topSpeed", FLOAT_AT(ShotDef, top_speed), RANGE(0, 5000), .fallback = 450},
    {"leastSpeed", FLOAT_AT(ShotDef, least_speed), RANGE(0, 5000)},
    {"colour", FIXED_ARRAY_AT(ShotDef, colour), EACH(.type = FIELD_INT, RANGE(0, 255))},
    {"weave", DEGREES_AT(ShotDef, weave), RANGE(-90, 90)},
    {"homing", DEGREES_AT(ShotDef, homing), RANGE(0, 1440)},
    {"curve", DEGREES_AT(ShotDef, curve), RANGE(-720, 720)},
    {"spin", DEGREES_AT(ShotDef, spin), RANGE(-1440, 1440)},
    {"pierce", INT_AT(ShotDef, pierce), RANGE(0, 99)},
    {"bounces", INT_AT(ShotDef, bounces), RANGE(0, 8)},
    {"jumps", INT_AT(ShotDef, jumps), RANGE(0, 8)},
    {"length", FLOAT_AT(ShotDef, length), RANGE(0, 2000)},
    {"blast", FLOAT_AT(ShotDef, blast), RANGE(0, 1000)},
    {"stun", SECONDS_AT(ShotDef, stun), RANGE(0, 20)},
    {"erases", BOOL_AT(ShotDef, erases)},
    {"fused", BOOL_AT(ShotDef, fused)},
    {"burst", REF_AT(ShotDef, burst, TABLE_PATTERN)},
    {"animated", BOOL_AT(ShotDef, animated)},
    {"scale", FLOAT_AT(ShotDef, scale), RANGE(0.25, 2), .fallback = 1},
    {"growth", FLOAT_AT(ShotDef, growth), RANGE(0.25, 3), .fallback = 1},
    {"chill", SECONDS_AT(ShotDef, chill), RANGE(0, 20)},
    {"ignites", BOOL_AT(ShotDef, ignites)},
    {"returns", BOOL_AT(ShotDef, returns)},
    {"pulse", SECONDS_AT(ShotDef, pulse), RANGE(0, 10)},
    {"sheds", REF_AT(ShotDef, sheds, TABLE_PATTERN)},
    {"orbit", FLOAT_AT(ShotDef, orbit), RANGE(0, 400), .fallback = NONE},
    {"clings", BOOL_AT(ShotDef, clings)},
    {"lures", BOOL_AT(ShotDef, lures)},
    {"slows", BOOL_AT(ShotDef, slows)},
    {0},
};

static const Field PATTERN_FIELDS[] = {
    {"shot", REF_AT(PatternDef, shot, TABLE_SHOT)},
    {"launch", REF_AT(PatternDef, launch, TABLE_SHIP)},
    {"sound", REF_AT(PatternDef, sound, TABLE_SOUND)},
    {"aim", ENUM_AT(PatternDef, aim, AIM_NAMES)},
    {"angle", DEGREES_AT(PatternDef, angle), RANGE(-360, 360)},
    {"count", INT_AT(PatternDef, count), RANGE(1, 72), .fallback = 1},
    {"hole", INT_AT(PatternDef, hole), RANGE(0, 36)},
    {"spread", DEGREES_AT(PatternDef, spread), RANGE(0, 360)},
    {"width", FLOAT_AT(PatternDef, width), RANGE(0, 2000)},
    {"holeDrift", FLOAT_AT(PatternDef, hole_drift), RANGE(0, 36), .fallback = NONE},
    {"radius", FLOAT_AT(PatternDef, radius), RANGE(0, 500)},
    {"arms", INT_AT(PatternDef, arms), RANGE(1, 12), .fallback = 1},
    {"layers", INT_AT(PatternDef, layers), RANGE(1, 6), .fallback = 1},
    {"layerStep", FLOAT_AT(PatternDef, layer_step), RANGE(-200, 200), .fallback = 24},
    {"petals", INT_AT(PatternDef, petals), RANGE(0, 24)},
    {"bulge", FLOAT_AT(PatternDef, bulge), RANGE(-0.9, 2), .fallback = 0.4},
    {"mirrored", BOOL_AT(PatternDef, mirrored)},
    {"sway", DEGREES_AT(PatternDef, sway), RANGE(-180, 180)},
    {"swayBursts", INT_AT(PatternDef, sway_bursts), RANGE(2, 200), .fallback = 12},
    {"jitter", DEGREES_AT(PatternDef, jitter), RANGE(0, 180)},
    {"speed", FLOAT_AT(PatternDef, speed), RANGE(0, 5000), .fallback = 260},
    {"speedJitter", FLOAT_AT(PatternDef, speed_jitter), RANGE(0, 1000)},
    {"speedStep", FLOAT_AT(PatternDef, speed_step), RANGE(-200, 200)},
    {"bursts", INT_AT(PatternDef, bursts), RANGE(1, 100), .fallback = 1},
    {"gap", SECONDS_AT(PatternDef, gap), RANGE(0.02, 10), .fallback = 0.12},
    {"turn", DEGREES_AT(PatternDef, turn), RANGE(-720, 720)},
    {"every", SECONDS_AT(PatternDef, every), RANGE(0.05, 60), .fallback = 2},
    {"warn", SECONDS_AT(PatternDef, warn), RANGE(0, 5)},
    {"sight", BOOL_AT(PatternDef, sight)},
    {"range", FLOAT_AT(PatternDef, range), RANGE(0, 2000), .fallback = 700},
    {"most", INT_AT(PatternDef, most), RANGE(1, 64), .fallback = 8},
    {0},
};

static const Field GUN_FIELDS[] = {
    {"pattern", REF_AT(Gun, pattern, TABLE_PATTERN), .required = true},
    {"at", VEC_AT(Gun, at), RANGE(-1000, 1000)},
    {"angle", DEGREES_AT(Gun, angle), RANGE(-360, 360)},
    {"delay", SECONDS_AT(Gun, delay), RANGE(0, 60)},
    {0},
};

static const Field AURA_FIELDS[] = {
    {"kind", ENUM_AT(Aura, kind, AURA_NAMES), .required = true},
    {"radius", FLOAT_AT(Aura, radius), RANGE(1, 2000), .fallback = 300},
    {"power", FLOAT_AT(Aura, power), RANGE(-1000, 1000)},
    {0},
};

/* A ship's own keys describe its first phase. */
#define FIGHTING_FIELDS(Type, phase)                                                                         \
    {"move", ENUM_AT(Type, phase move, MOVE_NAMES)},                                                         \
        {"speed", FLOAT_AT(Type, phase speed), RANGE(0, 1000), .fallback = 160},                             \
        {"range", FLOAT_AT(Type, phase range), RANGE(0, 1000), .fallback = 280},                             \
        {"traits", FLAGS_AT(Type, phase traits, TRAIT_NAMES)},                                               \
        {"signature", STRING_AT(Type, phase signature), .max = 32},                                          \
        {"aura", OBJECT_AT(Type, phase aura, AURA_FIELDS)},                                                  \
    {                                                                                                        \
        "guns", ARRAY_AT(Type, phase guns, phase gun_count), EACH_OBJECT(GUN_FIELDS)                         \
    }

static const Field PHASE_FIELDS[] = {
    {"below", FLOAT_AT(Phase, below), RANGE(0, 100), .required = true},
    {"patience", SECONDS_AT(Phase, patience), RANGE(1, 600), .fallback = 50},
    FIGHTING_FIELDS(Phase, ),
    {0},
};

static const Field PART_FIELDS[] = {
    {"ship", REF_AT(Part, ship, TABLE_SHIP), .required = true},
    {"at", VEC_AT(Part, at), RANGE(-1000, 1000)},
    {"angle", DEGREES_AT(Part, angle), RANGE(-360, 360)},
    {"phase", INT_AT(Part, phase), RANGE(1, MAX_PHASES + 1), .fallback = 1},
    {0},
};

static const Field JET_FIELDS[] = {
    {"at", VEC_AT(Jet, at), RANGE(-1000, 1000)},
    {"angle", DEGREES_AT(Jet, angle), RANGE(-360, 360)},
    {"radius", FLOAT_AT(Jet, radius), RANGE(4, 32), .fallback = 16},
    {"steam", BOOL_AT(Jet, steam)},
    {0},
};

static const Field SHIP_FIELDS[] = {
    {"like", STRING_AT(ShipDef, like)},
    {"title", STRING_AT(ShipDef, title), .max = 32},
    {"about", STRING_AT(ShipDef, about)},
    {"art", REF_AT(ShipDef, art, TABLE_ART), .required = true},
    {"portrait", REF_AT(ShipDef, portrait, TABLE_ART)},
    {"scale", FLOAT_AT(ShipDef, scale), RANGE(0.25, 2), .fallback = 1},
    {"team", ENUM_AT(ShipDef, team, TEAM_NAMES)},
    {"hull", FLOAT_AT(ShipDef, hull), RANGE(0.1, 100000), .fallback = 3},
    {"mass", FLOAT_AT(ShipDef, mass), RANGE(0.1, 10000), .fallback = 1},
    {"radius", FLOAT_AT(ShipDef, radius), RANGE(4, 500), .fallback = 28},
    {"length", FLOAT_AT(ShipDef, length), RANGE(0, 1000)},
    {"agility", FLOAT_AT(ShipDef, agility), RANGE(0, 10000), .fallback = 500},
    {"turn", DEGREES_AT(ShipDef, turn), RANGE(-1440, 1440), .fallback = 240},
    {"facing", ENUM_AT(ShipDef, facing, FACING_NAMES)},
    {"contact", FLOAT_AT(ShipDef, contact), RANGE(0, 1000), .fallback = 1},
    {"catnip", INT_AT(ShipDef, catnip), RANGE(0, 1000)},
    {"life", SECONDS_AT(ShipDef, life), RANGE(0, 600)},
    {"death", REF_AT(ShipDef, death, TABLE_PATTERN)},
    {"backfire", REF_AT(ShipDef, backfire, TABLE_PATTERN)},
    {"colour", FIXED_ARRAY_AT(ShipDef, colour), EACH(.type = FIELD_INT, RANGE(0, 255))},
    {"engines", ARRAY_AT(ShipDef, engines, engine_count), EACH(.type = FIELD_VEC, RANGE(-1000, 1000))},
    {"jets", LIST_AT(ShipDef, jets, jet_count), .max = MAX_ENGINES, EACH_OBJECT(JET_FIELDS)},
    FIGHTING_FIELDS(ShipDef, first.),
    {"phases", LIST_AT(ShipDef, later, later_count), .max = MAX_PHASES, EACH_OBJECT(PHASE_FIELDS)},
    {"parts", LIST_AT(ShipDef, parts, part_count), .max = MAX_PARTS, EACH_OBJECT(PART_FIELDS)},
    {0},
};

/* What one file adds to a catalog. */
typedef struct Definitions {
    const ShotDef *shots;
    const PatternDef *patterns;
    const ShipDef *ships;
    int shot_count, pattern_count, ship_count;
} Definitions;

const Field CATALOG_FIELDS[] = {
    {"shots", MAP_AT(Definitions, shots, shot_count), .max = MAX_DEFS, EACH_OBJECT(SHOT_FIELDS)},
    {"patterns", MAP_AT(Definitions, patterns, pattern_count), .max = MAX_DEFS, EACH_OBJECT(PATTERN_FIELDS)},
    {"ships", MAP_AT(Definitions, ships, ship_count), .max = MAX_DEFS, EACH_OBJECT(SHIP_FIELDS)},
    {0},
};

/* One array that holds `a` and then `b`. */
static void *join(Arena *arena, const void *a, int a_count, const void *b, int b_count, size_t size)
{
    if (b_count == 0)
        return (void *)a;
    char *joined = arena_take(arena, (size_t)a_count + (size_t)b_count, size);
    if (a_count > 0)
        memcpy(joined, a, a_count * size);
    memcpy(joined + a_count * size, b, b_count * size);
    return joined;
}

/* One list of the pointers in `base`, and then one to each of the definitions. */
static void *list_after(Arena *arena, const void *base, int base_count, const void *defs, int count,
                        size_t size)
{
    const void *added[MAX_DEFS];
    for (int i = 0; i < count; i++)
        added[i] = (const char *)defs + i * size;
    return join(arena, base, base_count, added, count, sizeof added[0]);
}

void table_extend(FieldReader *reader, Table table, const cJSON *json, const char *key)
{
    const cJSON *map = json_member(json, key);
    NameTable *names = &reader->tables[table];
    const char *added[MAX_DEFS];
    int count = 0;
    for (const cJSON *entry = cJSON_IsObject(map) ? map->child : NULL; entry && count < MAX_DEFS;
         entry = entry->next)
        added[count++] = arena_copy_text(reader->arena, entry->string);
    names->names = join(reader->arena, names->names, names->count, added, count, sizeof added[0]);
    names->count += count;
}

typedef struct Inheritance {
    const cJSON *own_ships, *base_ships;
    const cJSON *met[MAX_DEFS]; /* each is filled in once, which also ends a circle of likenesses */
    int met_count;
} Inheritance;

/* A null counts, so that a ship can refuse what it would inherit. */
static bool mentions(const cJSON *ship, const char *key)
{
    for (const cJSON *member = ship->child; member; member = member->next)
        if (name_equal(member->string, key))
            return true;
    return false;
}

static void inherit(FieldReader *reader, Inheritance *inheritance, cJSON *ship)
{
    FOR_EACH (met, inheritance->met, inheritance->met_count)
        if (*met == ship)
            return;
    inheritance->met[inheritance->met_count++] = ship;
    const char *like = cJSON_GetStringValue(json_member(ship, "like"));
    if (!like)
        return;
    cJSON *model = json_member(inheritance->own_ships, like);
    if (model && model != ship)
        inherit(reader, inheritance, model);
    else
        model = json_member(inheritance->base_ships, like);
    Error error;
    if (!cJSON_IsObject(model) && !names_suggest(&reader->tables[TABLE_SHIP], like, &error)) {
        problems_add(reader->problems, "ships.%s.like: %s", ship->string, error.text);
        return;
    }
    /* A reference shares the model's children, so that a chain of likenesses costs little. */
    int budget = COUNT_OF(SHIP_FIELDS);
    for (cJSON *member = model->child; member && budget-- > 0; member = member->next)
        if (!name_equal(member->string, "about") && !mentions(ship, member->string))
            cJSON_AddItemReferenceToObject(ship, member->string, member);
}

/* A mission's own definition of a name takes the place of the game's, so that adding a ship to the game
 * breaks no mission. Hiding the game's name leaves its definition in use by the game's other ones. */
static void add_names(FieldReader *reader, Table table, const cJSON *json, const char *key)
{
    NameTable *names = &reader->tables[table];
    NameTable old = *names;
    table_extend(reader, table, json, key);
    for (int i = old.count; i < names->count; i++) {
        int hidden = names_find(&old, names->names[i]);
        if (hidden == NONE)
            continue;
        /* A pack may have hidden the game's already. */
        const char *renamed = arena_format(reader->arena, "game:%s", old.names[hidden]);
        names->names[hidden] = names_find(&old, renamed) == NONE
                                   ? renamed
                                   : arena_format(reader->arena, "pack:%s", old.names[hidden]);
    }
}

cJSON *catalog_detach(cJSON *json)
{
    cJSON *catalog = cJSON_CreateObject();
    for (const Field *field = CATALOG_FIELDS; field->key; field++) {
        /* Every one, so that a key given twice is reported as such. */
        for (cJSON *member; (member = json_detach(json, field->key));)
            cJSON_AddItemToObject(catalog, field->key, member);
        json_set(json, field->key, NULL);
    }
    return catalog;
}

void catalog_read(FieldReader *reader, cJSON *json, const Catalog *base, const cJSON *base_ships,
                  Catalog *catalog)
{
    add_names(reader, TABLE_SHOT, json, "shots");
    add_names(reader, TABLE_PATTERN, json, "patterns");
    add_names(reader, TABLE_SHIP, json, "ships");
    cJSON *ships = json_member(json, "ships");
    Inheritance inheritance = {ships, base_ships};
    if (cJSON_IsObject(ships) && cJSON_GetArraySize(ships) <= MAX_DEFS)
        for (cJSON *ship = ships->child; ship; ship = ship->next)
            inherit(reader, &inheritance, ship);

    Definitions own;
    fields_read(reader, CATALOG_FIELDS, json, &own);
    FOR_EACH (pattern, own.patterns, own.pattern_count)
        if (pattern_size(pattern) > LARGEST_BURST)
            problems_add(reader->problems, "patterns.%s: fires %d shots at once, and the limit is %d",
                         pattern->name, pattern_size(pattern), LARGEST_BURST);

    Arena *arena = reader->arena;
    *catalog = (Catalog){
        .shots = list_after(arena, base->shots, base->shot_count, own.shots, own.shot_count, sizeof(ShotDef)),
        .patterns = list_after(arena, base->patterns, base->pattern_count, own.patterns, own.pattern_count,
                               sizeof(PatternDef)),
        .ships = list_after(arena, base->ships, base->ship_count, own.ships, own.ship_count, sizeof(ShipDef)),
        .shot_count = base->shot_count + own.shot_count,
        .pattern_count = base->pattern_count + own.pattern_count,
        .ship_count = base->ship_count + own.ship_count,
    };
}
