/* What the autopilot's files share: its limits, its view of things, and its goal. */
#pragma once

#include "flight/autopilot.h"
#include "sim/hazards.h"
#include "sim/walls.h"

typedef struct Limits {
    int reaction;    /* ticks before it notices anything new */
    int thinking;    /* ticks between decisions */
    int attention;   /* shots and ships tracked at once */
    float blur;      /* pixels by which it misjudges where they are */
    float lapse;     /* the chance that a decision overlooks the enemy's fire altogether */
    float aim_error; /* radians */
    float nerve;     /* the chance that it pounces when it should */
    int belly_delay; /* ticks before it thinks of a full belly */
    int greed;       /* shots in a row that tempt it to pounce */
} Limits;

/* One decision's view of things. */
typedef struct Situation {
    Autopilot *pilot;
    const Limits *limits;
    const World *world;
    const Mission *mission;
    const Player *self;
    Build build;
} Situation;

/* Where it wants to be. */
typedef struct Goal {
    Vec2 pos;
    float urgency; /* 1 for a fight's positioning; more when the goal is the point */
    bool hurry;    /* worth a pounce */
    bool stays;    /* it is where it must wait, so a meal is no reason to pounce */
} Goal;

/* autopilot_goals.c. Also chooses the pilot's target. */
Goal autopilot_choose_goal(const Situation *now);
/* Whether an active objective counts this. */
bool autopilot_is_asked_for(const Situation *now, Counter counter);
float autopilot_gun_range(const Situation *now);
/* It has a helmet, or no gun and a pounce that cuts. */
bool autopilot_fights_by_pouncing(const Situation *now);

/* autopilot_dodge.c. Sets the pilot's move, and returns whether to pounce. */
bool autopilot_dodge_toward(const Situation *now, Goal goal);
