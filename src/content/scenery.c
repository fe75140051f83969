#include "content/scenery.h"

#include "content/script.h"

#define CLOSEST_REPEAT 64

const Field SCENERY_FIELDS[] = {
    {"art", REF_AT(SceneryPiece, art, TABLE_ART), .required = true},
    {"depth", FLOAT_AT(SceneryPiece, depth), RANGE(0, 1), .fallback = 1},
    {"at", VEC_AT(SceneryPiece, at), RANGE(-ARENA_LIMIT, ARENA_LIMIT)},
    {"offset", VEC_AT(SceneryPiece, offset), RANGE(-ARENA_LIMIT, ARENA_LIMIT)},
    {"repeat", VEC_AT(SceneryPiece, repeat), RANGE(0, ARENA_LIMIT)},
    {"drift", VEC_AT(SceneryPiece, drift), RANGE(-5000, 5000)},
    {"scale", FLOAT_AT(SceneryPiece, scale), RANGE(0.1, 4), .fallback = 1},
    {"angle", DEGREES_AT(SceneryPiece, angle), RANGE(-360, 360)},
    {"spin", DEGREES_AT(SceneryPiece, spin), RANGE(-720, 720)},
    {"fade", FLOAT_AT(SceneryPiece, fade), RANGE(0, 1)},
    {"tint", FIXED_ARRAY_AT(SceneryPiece, tint), EACH(.type = FIELD_INT, RANGE(0, 255), .fallback = 255)},
    {"glows", BOOL_AT(SceneryPiece, glows)},
    {"onTerrain", BOOL_AT(SceneryPiece, on_terrain)},
    {0},
};

static bool is_too_close(float repeat)
{
    return repeat > 0 && repeat < CLOSEST_REPEAT;
}

const char *scenery_problem(const SceneryPiece *piece)
{
    if (is_too_close(piece->repeat.x) || is_too_close(piece->repeat.y))
        return "repeat: must be 0, or at least 64";
    if (piece->on_terrain && piece->depth < 1)
        return "depth: must be 1 for a piece that is \"onTerrain\"";
    return NULL;
}
