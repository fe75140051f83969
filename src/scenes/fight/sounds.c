#include "scenes/fight/sounds.h"

#include "scenes/fight/explosions.h"
#include "sim/query.h"

#define EARSHOT 1100.0f
#define SEMITONE 1.0594631f

/* The events whose sound depends on nothing else. */
static const Sound PLAIN[EVENT_KINDS] = {
    [EVENT_WARN] = {"telegraph", .volume = 0.7f, .voices = 2},
    [EVENT_HIT] = {"hit", .priority = SOUND_MINOR},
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
    [EVENT_POUNCE] = {"pounce"},
    [EVENT_POUNCE_READY] = {"pounce_ready", .exact = true},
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

static const char *death_sound(const ShipDef *def)
{
    return def->first.traits & TRAIT_BOSS ? "blast_boss" : explosion_of(def->radius)->sound;
}

/* A run of eaten shots climbs a pentatonic scale. */
static float gulp_pitch(int count)
{
    static const int SEMITONES[] = {0, 2, 4, 7, 9, 12, 14, 16};
    return powf(SEMITONE, (float)SEMITONES[clamp_int(count - 1, 0, COUNT_OF(SEMITONES) - 1)]);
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
        return (Sound){table_name(mission->tables, TABLE_SOUND, catalog->patterns[event->pattern].sound),
                       .priority = event->team == TEAM_ALLY ? SOUND_NORMAL : SOUND_MINOR};
    case EVENT_BLAST:
        return (Sound){table_name(mission->tables, TABLE_SOUND, catalog->shots[event->shot].sound)};
    case EVENT_SOUND:
        return (Sound){table_name(mission->tables, TABLE_SOUND, event->sound), .priority = SOUND_VITAL,
                       .exact = true};
    case EVENT_DESTROYED:
        return (Sound){death_sound(&catalog->ships[event->ship]), .voices = 4};
    case EVENT_GULP:
        return (Sound){"gulp", .pitch = gulp_pitch(event->eaten), .voices = 6, .exact = true};
    case EVENT_PICKUP:
        return (Sound){pickup_sound(event->pickup)};
    case EVENT_PROGRESS:
    case EVENT_OBJECTIVE:
        return (Sound){objective_sound(world, mission, event), .exact = true};
    default:
        return PLAIN[event->kind];
    }
}

void fight_sounds_play(Audio *audio, const World *world, const Mission *mission, const Events *events)
{
    FOR_EACH (event, events->items, events->count) {
        Sound sound = sound_of(world, mission, event);
        float nearness = min_float(2 * (1 - vec_distance(event->pos, world->view) / EARSHOT), 1);
        if (!sound.name || nearness <= 0)
            continue;
        sound.volume = (sound.volume == 0 ? 1 : sound.volume) * nearness;
        sound.pan = clamp_float((event->pos.x - world->view.x) / VIEW_WIDTH * 1.4f, -0.8f, 0.8f);
        audio_play(audio, &sound);
    }
}
