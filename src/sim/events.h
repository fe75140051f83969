/* What happened on a tick, for picture and sound. The rules never read events, and may drop them. */
#pragma once

#include "base/vec.h"

/* Each comment says what `subject` is, and anything else that is set besides `pos`. */
typedef enum EventKind {
    EVENT_FIRE,      /* pattern; `vec` is the heading, `team` the shooter's */
    EVENT_WARN,      /* pattern, or NONE for a charge */
    EVENT_HIT,       /* shot; `vec` is its velocity */
    EVENT_DEFLECT,   /* shot; `vec` is its velocity */
    EVENT_RICOCHET,  /* shot */
    EVENT_BLAST,     /* shot; `size` is the radius */
    EVENT_ERASE,     /* a shot was destroyed */
    EVENT_ARC,       /* lightning from `pos` to `vec` */
    EVENT_HEAL,      /* a repair beam from `pos` to `vec` */
    EVENT_ARRIVE,    /* ship; `size` is its radius */
    EVENT_LEAVE,     /* ship; `size` is its radius */
    EVENT_BLINK,     /* ship; from `pos` to `vec` */
    EVENT_DASH,      /* ship */
    EVENT_UNCLOAK,   /* ship */
    EVENT_DESTROYED, /* ship; `vec` is its velocity, `size` its radius */
    EVENT_DISABLED,  /* ship */
    EVENT_PHASE,     /* ship */
    EVENT_POUNCE,    /* player; `vec` is the direction */
    EVENT_POUNCE_READY,
    EVENT_GULP,  /* how many this pounce has eaten; `size` is the catnip that it gave */
    EVENT_ROUND, /* eaten shots made a round of ammo */
    EVENT_EMPTY, /* the secondary has no ammo */
    EVENT_HURT,  /* player; `size` is the damage */
    EVENT_SHIELD_BROKEN,
    EVENT_DOWN,    /* player */
    EVENT_REVIVED, /* player; also on joining */
    EVENT_PICKUP,  /* PickupKind; `size` is the amount */
    EVENT_CHOICE,  /* item, taken from an offer */
    EVENT_POWERDOWN,
    EVENT_HITCH,
    EVENT_PROGRESS,  /* objective */
    EVENT_OBJECTIVE, /* objective, whose status changed */
    EVENT_CHECKPOINT,
    EVENT_RADIO,
    EVENT_ALARM,
    EVENT_FLARE, /* 0 at the warning, 1 at the flare */
    EVENT_SOUND, /* sound */
    EVENT_REWIND,
    EVENT_KINDS,
} EventKind;

typedef struct Event {
    EventKind kind;
    int subject;
    Vec2 pos, vec;
    float size;
    int team;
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
