#include "scenes/fight/sounds.h"

#include "base/utf8.h"
#include "scenes/fight/explosions.h"
#include "scenes/fight/gun_level.h"
#include "sim/query.h"

#define EARSHOT 1100.0f
#define HEAVY_HIT 2.4f /* damage */
#define SEMITONE 1.0594631f

/* The events whose sound depends on nothing else. */
static const Sound PLAIN[EVENT_KINDS] = {
    [EVENT_WARN] = {"telegraph", .volume = 0.7f, .voices = 2},
    [EVENT_DEFLECT] = {"deflect", .priority = SOUND_MINOR, .voices = 2},
    [EVENT_RICOCHET] = {"ricochet", .priority = SOUND_MINOR, .voices = 2},
    [EVENT_HEAL] = {"heal", .priority = SOUND_MINOR, .voices = 1},
    [EVENT_ARRIVE] = {"warp", .voices = 2},
    [EVENT_LEAVE] = {"warp", .pitch = 1.3f, .voices = 2},
    [EVENT_BLINK] = {"blink"},
    [EVENT_DASH] = {"ram"},
    [EVENT_UNCLOAK] = {"cloak", .voices = 2},
    [EVENT_DISABLED] = {"shield_down"},
    [EVENT_PHASE] = {"blast_large", .pitch = 0.8f},
    [EVENT_ARC] = {"arc", .priority = SOUND_MINOR, .voices = 2},
    [EVENT_IGNITE] = {"ignite", .priority = SOUND_MINOR, .voices = 2},
    [EVENT_CHILL] = {"chill", .priority = SOUND_MINOR, .voices = 2},
    [EVENT_RESTED] = {"wound_up", .exact = true},
    [EVENT_POUNCE_READY] = {"pounce_ready", .exact = true},
    [EVENT_CHAIN_LOST] = {"chain_lost", .exact = true},
    [EVENT_BELLY_FULL] = {"belly_full", .priority = SOUND_VITAL, .exact = true},
    [EVENT_BELLY_EMPTY] = {"belly_empty", .voices = 1},
    [EVENT_HEAVE] = {"hairball_launch", .priority = SOUND_VITAL, .exact = true},
    [EVENT_HAIRBALL_BOUNCE] = {"hit_heavy", .pitch = 0.6f},
    [EVENT_HAIRBALL_BURST] = {"hairball_burst", .priority = SOUND_VITAL, .exact = true},
    [EVENT_ENTRANCE] = {"boss_arrival", .priority = SOUND_VITAL, .exact = true},
    [EVENT_ROUND] = {"pickup_ammo", .voices = 1},
    [EVENT_EMPTY] = {"empty"},
    [EVENT_HURT] = {"hurt", .priority = SOUND_VITAL},
    [EVENT_SHIELD_BROKEN] = {"shield_down", .priority = SOUND_VITAL},
    [EVENT_DOWN] = {"blast_large", .priority = SOUND_VITAL},
    [EVENT_REVIVED] = {"powerup"},
    [EVENT_CHOICE] = {"powerup"},
    [EVENT_POWERDOWN] = {"powerdown"},
    [EVENT_HITCH] = {"tow"},
    [EVENT_CHECKPOINT] = {"checkpoint", .exact = true},
    [EVENT_RADIO] = {"radio", .exact = true},
    [EVENT_FLARE_WARNING] = {"alarm", .priority = SOUND_VITAL, .exact = true},
    [EVENT_FLARE] = {"flare", .priority = SOUND_VITAL, .exact = true},
    [EVENT_ALARM] = {"alarm", .priority = SOUND_VITAL, .exact = true},
};

static const char *pickup_sound(PickupKind kind)
{
    static const char *const NAMES[PICKUP_KINDS] = {[PICKUP_CATNIP] = "catnip",
                                                    [PICKUP_HULL] = "pickup_hull",
                                                    [PICKUP_AMMO] = "pickup_ammo",
                                                    [PICKUP_CARGO] = "pickup_cargo"};
    return NAMES[kind] ? NAMES[kind] : "powerup";
}

/* A step of a pentatonic scale, counted from 0. */
static float scale_pitch(int step)
{
    static const int SEMITONES[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    return powf(SEMITONE, (float)SEMITONES[clamp_int(step, 0, COUNT_OF(SEMITONES) - 1)]);
}

static Sound death_sound(const World *world, const ShipDef *def)
{
    if (def->first.traits & TRAIT_FODDER)
        return (Sound){"pop", 0.7f, .pitch = scale_pitch(world->chain % 5), .voices = 6, .exact = true};
    return (Sound){ship_leaves_wreck(def) ? "blast_medium" : explosion_of(death_blast(def))->sound,
                   .voices = 4};
}

/* Every second level of the gun has a heavier recording, and the level between plays the last one deeper. */
static Sound fire_sound(const World *world, const Mission *mission, const Event *event)
{
    Sound sound = {table_name(mission->tables, TABLE_SOUND, mission->catalog.patterns[event->pattern]->sound),
                   .priority = event->team == TEAM_ALLY ? SOUND_NORMAL : SOUND_MINOR};
    int level = gun_level_of_firing(world, mission, event);
    if (!sound.name || level == NONE)
        return sound;
    char name[96];
    int heavier =
        content_find(mission->content, TABLE_SOUND, FORMAT(name, "%s_%d", sound.name, 1 + level / 2));
    sound.name = heavier != NONE ? table_name(mission->tables, TABLE_SOUND, heavier) : sound.name;
    sound.pitch = level % 2 ? 0.88f : 1;
    return sound;
}

static const char *objective_sound(const World *world, const Mission *mission, const Event *event)
{
    static const char *const PROGRESS_SOUNDS[OBJECTIVE_KINDS] = {
        [OBJECTIVE_RESCUE] = "gate", [OBJECTIVE_ESCORT] = "gate",  [OBJECTIVE_RACE] = "gate",
        [OBJECTIVE_CHASE] = "gate",  [OBJECTIVE_DISABLE] = "gate", [OBJECTIVE_TOW] = "gate",
        [OBJECTIVE_HOLD] = "tick"};
    Status status = world->objectives[event->objective].status;
    ObjectiveKind kind = mission->objectives[event->objective].kind;
    if (event->kind == EVENT_OBJECTIVE)
        return status == STATUS_DONE     ? "objective"
               : status == STATUS_FAILED ? "objective_failed"
                                         : "ui_message";
    return PROGRESS_SOUNDS[kind];
}

static Sound sound_of(const World *world, const Mission *mission, const Event *event)
{
    const Catalog *catalog = &mission->catalog;
    switch (event->kind) {
    case EVENT_FIRE:
        return fire_sound(world, mission, event);
    case EVENT_HIT:
        if (event->shot != NONE && catalog->shots[event->shot]->pulse > 0 &&
            catalog->shots[event->shot]->sound != NONE)
            return (Sound){table_name(mission->tables, TABLE_SOUND, catalog->shots[event->shot]->sound),
                           .priority = SOUND_MINOR};
        return (Sound){event->damage >= HEAVY_HIT ? "hit_heavy" : "hit", .priority = SOUND_MINOR};
    case EVENT_BLAST:
        return (Sound){table_name(mission->tables, TABLE_SOUND, catalog->shots[event->shot]->sound)};
    case EVENT_POUNCE:
        return (Sound){table_name(mission->tables, TABLE_SOUND, world_pounce(world, mission)->sound)};
    case EVENT_MODULE:
        return (Sound){table_name(mission->tables, TABLE_SOUND, event->sound), .priority = SOUND_MINOR,
                       .voices = 2};
    case EVENT_SOUND:
        return (Sound){table_name(mission->tables, TABLE_SOUND, event->sound), .priority = SOUND_VITAL,
                       .exact = true};
    case EVENT_DESTROYED:
        return death_sound(world, catalog->ships[event->ship]);
    case EVENT_GULP:
        return (Sound){"gulp", .pitch = scale_pitch(event->eaten - 1), .voices = 6, .exact = true};
    case EVENT_SWALLOW:
        return (Sound){"gulp", 0.6f, .pitch = scale_pitch(event->eaten / 8), .voices = 4, .exact = true};
    case EVENT_FEAST:
        return (Sound){"gulp_big", .pitch = scale_pitch(min_int(event->amount, 4)), .exact = true};
    case EVENT_MULTIPLIER:
        return (Sound){"chain_up", .pitch = scale_pitch(min_int(event->amount - 2, 5)), .exact = true};
    case EVENT_PICKUP:
        return (Sound){pickup_sound(event->pickup)};
    case EVENT_PROGRESS:
    case EVENT_OBJECTIVE:
        return (Sound){objective_sound(world, mission, event), .exact = true};
    default:
        return PLAIN[event->kind];
    }
}

/* Played over the first sound of some events. */
static Sound second_sound_of(const World *world, const Mission *mission, const Event *event)
{
    int chained = event->kind == EVENT_POUNCE ? world->players[event->player].pounce_chain : 0;
    if (chained > 0)
        return (Sound){"pounce_chain", .pitch = scale_pitch(min_int(chained - 1, 5)), .exact = true};
    if (event->kind != EVENT_DESTROYED || mission->catalog.ships[event->ship]->first.traits & TRAIT_FODDER)
        return (Sound){0};
    return ship_leaves_wreck(mission->catalog.ships[event->ship])
               ? (Sound){"hull_groan", .voices = 2}
               : (Sound){"shatter", .priority = SOUND_MINOR};
}

static void play_from(Audio *audio, const World *world, Vec2 pos, Sound sound)
{
    Vec2 gap = vec_scale(vec_sub(pos, world->view), 1 / world->view_scale);
    float nearness = min_float(2 * (1 - vec_length(gap) / EARSHOT), 1);
    if (!sound.name || nearness <= 0)
        return;
    sound.volume = (sound.volume == 0 ? 1 : sound.volume) * nearness;
    sound.pan = clamp_float(gap.x / VIEW_WIDTH * 1.4f, -0.8f, 0.8f);
    audio_play(audio, &sound);
}

void fight_sounds_play(Audio *audio, const World *world, const Mission *mission, const Events *events)
{
    FOR_EACH (event, events->items, events->count) {
        play_from(audio, world, event->pos, sound_of(world, mission, event));
        play_from(audio, world, event->pos, second_sound_of(world, mission, event));
    }
}

void fight_sounds_follow(Audio *audio, const FightView *view, const World *world)
{
    /* The lengths of the Hairball's sound, and of the part of a boss's that comes before the great blast. */
    enum { ROLL_TICKS = 24, BOSS_LEAD_TICKS = 48 };
    const Hairball *ball = &world->hairball;
    if (ball->ticks > 0 && !hairball_is_heaving(ball) && ball->ticks % ROLL_TICKS == 0)
        play_from(audio, world, ball->pos, (Sound){"hairball_roll", .voices = 2, .exact = true});
    FOR_EACH (wreck, view->wrecks, MAX_WRECKS) {
        bool boss = wreck->def && wreck->def->first.traits & TRAIT_BOSS;
        if (wreck->def && wreck->age == wreck->burst_age - (boss ? BOSS_LEAD_TICKS : 0))
            play_from(audio, world, wreck->pos, (Sound){boss ? "blast_boss" : "blast_large", .exact = boss});
    }
}

float fight_intensity(const World *world)
{
    enum { LULL_TICKS = 75, PEAK_MULTIPLIER = 6 };
    if (world->hairball.ticks > 0)
        return 1;
    if (world->lull > LULL_TICKS || (world->enemies + world->fodder == 0 && world->fighting == 0))
        return 0;
    return lerp(AUDIO_ORDINARY_INTENSITY, 1,
                min_float((world_multiplier(world) - 1.0f) / (PEAK_MULTIPLIER - 1), 1));
}
