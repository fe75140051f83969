#include "bout.h"

#include <stdlib.h>

static const char DUMMIES[] =
    "'dummy': {'art': 'ships/mite', 'hull': 1000, 'radius': 24, 'contact': 0, 'facing': 'fixed'},"
    "'pea': {'like': 'dummy', 'hull': 0.5, 'radius': 4, 'catnip': 3},"
    "'lamp': {'like': 'dummy', 'aura': {'kind': 'scan'}},"
    "'fake': {'like': 'pod', 'traits': ['decoy']},"
    "'hulk': {'like': 'dummy', 'traits': ['armoured'], 'phases': [{'below': 1}],"
    "  'parts': [{'ship': 'stud', 'at': [-100, 0]}, {'ship': 'pea', 'phase': 2}]}";

static Bout the_bout;

static void free_bout(void)
{
    flight_free(the_bout.flight);
}

Mission *bout_compile(const char *text, Problems *problems)
{
    char *json = strdup(text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    Mission *mission = mission_parse(sandbox_content(), json, strlen(json), problems);
    free(json);
    return mission;
}

Bout *bout_with_scripts(const char *keys, const char *scripts, const char *script)
{
    char text[4000];
    Problems problems = {0};
    Mission *mission = bout_compile(
        FORMAT(text,
               "{'name': 'Bout', 'arena': [6000, 6000], %s 'ships': {%s}, 'scripts': {%s 'main': [%s]}}",
               keys, DUMMIES, scripts, script),
        &problems);
    if (!mission)
        fail_msg("%s", problems.kept[0].text);
    Bout *bout = &the_bout;
    if (bout->flight)
        free_bout();
    else
        atexit(free_bout);
    Launch launch = launch_for_practice(mission, DIFFICULTY_NORMAL, 1);
    *bout = (Bout){flight_start(mission, &launch)};
    mission_free(mission);
    bout->world = &bout->flight->world;
    bout->mission = bout->flight->mission;
    bout->player = &bout->world->players[0];
    bout->hands = &bout->input.players[0];
    *bout->hands = (PlayerInput){.aim_mode = AIM_BY_POINTER, .aim = {1, 0}};
    bout_run(bout, 1);
    return bout;
}

Bout *bout_of(const char *keys, const char *script)
{
    return bout_with_scripts(keys, "", script);
}

Bout *bout_after(const char *commands)
{
    char script[3000];
    return bout_of("", FORMAT(script, "%s%s {'wait': 3600}", commands, commands[0] ? "," : ""));
}

void bout_run(Bout *bout, int ticks)
{
    static Events events;
    for (; ticks > 0; ticks--) {
        events.count = 0;
        bout->step = flight_step(bout->flight, &bout->input, &events);
        FOR_EACH (event, events.items, events.count)
            bout->events[event->kind]++;
        bout->hands->pounce = bout->hands->cycle = false;
    }
}

void bout_fit(Bout *bout, const char *item)
{
    kit_fit(&bout->world->kit, sandbox_content()->items, sandbox_item(item));
}

static void tap(Bout *bout, bool *button, int ticks)
{
    *button = true;
    bout_run(bout, 1);
    *button = false;
    bout_run(bout, ticks);
}

void bout_fire(Bout *bout, int ticks)
{
    tap(bout, &bout->hands->gun, ticks);
}

void bout_fire_secondary(Bout *bout, int ticks)
{
    tap(bout, &bout->hands->secondary, ticks);
}

void bout_pounce(Bout *bout, int ticks)
{
    tap(bout, &bout->hands->pounce, ticks);
}

void bout_add_shot(Bout *bout, Vec2 pos, Vec2 vel)
{
    int orb = names_find(&bout->mission->tables[TABLE_SHOT], "orb");
    bout->world->shots[bout->world->shot_count++] =
        (Shot){orb, TEAM_ENEMY, pos, vel, .damage = 1, .life = 10 * SECOND};
}

void bout_kill_player(Bout *bout)
{
    bout->player->hull = 1;
    bout->player->hit_grace = bout->player->shield = 0;
    bout_add_shot(bout, bout->player->pos, vec(0, 0));
    bout_run(bout, 1);
}

void bout_autopilot(Bout *bout, int ticks)
{
    Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, 1);
    for (; ticks > 0 && bout->step != FLIGHT_OVER; ticks--) {
        *bout->hands = autopilot_fly(&pilot, bout->world, bout->mission);
        bout_run(bout, 1);
    }
}

static int group_of(const Bout *bout, const char *name)
{
    int group = names_find(&bout->mission->tables[TABLE_GROUP], name);
    assert_int_not_equal(group, NONE);
    return group;
}

Ship *bout_ship(const Bout *bout, const char *group)
{
    FOR_EACH_SHIP (ship, bout->world)
        if (ship->group == group_of(bout, group))
            return ship;
    return NULL;
}

float bout_harm(const Bout *bout, const char *group)
{
    float harm = 0;
    assert_int_equal(bout->world->groups[group_of(bout, group)].destroyed, 0);
    FOR_EACH_SHIP (ship, bout->world)
        if (ship->group == group_of(bout, group))
            harm += ship->max_hull - ship->hull;
    return harm;
}

int bout_count(const Bout *bout, const char *ship_type)
{
    int count = 0;
    FOR_EACH_SHIP (ship, bout->world)
        count += name_equal(ship_def(bout->mission, ship)->name, ship_type);
    return count;
}

int bout_shots(const Bout *bout, Team team)
{
    int count = 0;
    FOR_EACH (shot, bout->world->shots, bout->world->shot_count)
        count += shot->team == team;
    return count;
}
