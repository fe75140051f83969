/* What happened on a tick, for picture and sound. The rules never read events, and may drop them. */
#pragma once

#include "content/script.h"

/* Each comment names the members of Event that are set besides `pos`. */
typedef enum EventKind {
    EVENT_FIRE,         /* pattern, heading, team; and player, or NONE if no player's own weapon fired it */
    EVENT_WARN,         /* pattern, which is NONE for a charge */
    EVENT_HIT,          /* shot, which is NONE for a collision; vel, damage, team */
    EVENT_DEFLECT,      /* shot, vel, team */
    EVENT_RICOCHET,     /* shot, vel */
    EVENT_BLAST,        /* shot, vel, radius, team */
    EVENT_ERASE,        /* shot */
    EVENT_FORFEIT,      /* shot, which has turned into catnip */
    EVENT_WALL,         /* shot, vel, team: it has met the terrain */
    EVENT_ARC,          /* shot, to */
    EVENT_HEAL,         /* ship, to */
    EVENT_ARRIVE,       /* ship, which is NONE for the wingmate; heading, radius, team */
    EVENT_LEAVE,        /* likewise */
    EVENT_BLINK,        /* ship, to */
    EVENT_DASH,         /* ship, heading */
    EVENT_UNCLOAK,      /* ship, radius */
    EVENT_DESTROYED,    /* ship, serial, vel, heading, radius, team, and the score as amount */
    EVENT_DISABLED,     /* ship, radius */
    EVENT_PHASE,        /* ship, radius */
    EVENT_IGNITE,       /* radius: a ship has caught fire */
    EVENT_CHILL,        /* radius: or been chilled */
    EVENT_MODULE,       /* player, sound, and its socket as amount, or NONE: a rule has acted */
    EVENT_RESTED,       /* player, whose next volley is wound up */
    EVENT_POUNCE,       /* player, heading, and where it jumped to */
    EVENT_POUNCE_READY, /* player */
    EVENT_GULP,         /* shot, vel, player, eaten, catnip */
    EVENT_FEAST,        /* player, whose pounce is back; the pounces chained so far as amount */
    EVENT_MULTIPLIER,   /* it has risen to amount */
    EVENT_CHAIN_LOST,   /* a multiplier of amount has fallen */
    EVENT_BELLY_FULL,   /* player */
    EVENT_BELLY_EMPTY,  /* player, who asked for the Hairball too soon */
    EVENT_HEAVE,        /* player */
    EVENT_HAIRBALL,     /* player, heading: it is out */
    EVENT_SWALLOW,      /* shot, eaten */
    EVENT_HAIRBALL_BOUNCE, /* heading, away from the edge */
    EVENT_HAIRBALL_BURST,  /* radius, eaten, catnip */
    EVENT_ENTRANCE,        /* ship, a boss; radius */
    EVENT_ROUND,           /* player: eaten shots made a round of ammo */
    EVENT_EMPTY,           /* the secondary has no ammo */
    EVENT_HURT,            /* player, damage */
    EVENT_SHIELD_BROKEN,   /* player */
    EVENT_DOWN,            /* player */
    EVENT_REVIVED,         /* player */
    EVENT_PICKUP,          /* pickup, amount */
    EVENT_CHOICE,          /* item, taken from an offer */
    EVENT_POWERDOWN,       /* pickup */
    EVENT_HITCH,           /* ship */
    EVENT_PROGRESS,        /* objective */
    EVENT_OBJECTIVE,       /* objective, whose status changed */
    EVENT_CHECKPOINT,
    EVENT_RADIO,
    EVENT_ALARM, /* ship */
    EVENT_FLARE_WARNING,
    EVENT_FLARE,
    EVENT_SOUND,  /* sound */
    EVENT_REWIND, /* ticks */
    EVENT_KINDS,
} EventKind;

typedef struct Event {
    EventKind kind;
    Vec2 pos, to, vel, heading;
    Team team;
    int pattern, shot, ship, item, sound, objective; /* indexes into the mission's tables */
    int player, serial;
    PickupKind pickup;
    float radius, damage;
    int amount, catnip, ticks;
    int eaten; /* by this pounce or Hairball so far */
} Event;

enum { MAX_EVENTS = 512 };

/* Set `count` to 0 once they have been shown. */
typedef struct Events {
    int count;
    Event items[MAX_EVENTS];
} Events;

static inline void events_add(Events *events, Event event)
{
    if (events && events->count < MAX_EVENTS)
        events->items[events->count++] = event;
}
