/* A pilot with human limits. It is only a source of input: it sees what is on the screen, late and not
 * quite exactly, and follows the objectives' markers. */
#pragma once

#include "sim/world.h"

typedef enum Skill { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT } Skill;
extern const char *const SKILL_NAMES[];

typedef struct Autopilot {
    Skill skill;
    int player;
    Rng rng;
    int wait; /* ticks until it next makes up its mind */
    Vec2 move;
    Handle target;
    int target_age;
    Vec2 target_vel; /* as last noticed */
    float aim, aim_error;
    Vec2 target_pos; /* where the last target was */
    int full_ticks;  /* for which it has had a full belly */
    int side;
} Autopilot;

Autopilot autopilot_make(Skill skill, int player, uint32_t seed);
/* Call once before each step. */
PlayerInput autopilot_fly(Autopilot *pilot, const World *world, const Mission *mission);
