#include "small_fight.h"

#include <stdlib.h>

#include "flight/snapshot.h"

static const char DUMMIES[] =
    "'dummy': {'art': 'ships/mite', 'hull': 1000, 'radius': 24, 'contact': 0, 'facing': 'fixed'},"
    "'pea': {'like': 'dummy', 'hull': 0.5, 'radius': 4, 'catnip': 3},"
    "'crumb': {'like': 'dummy', 'traits': ['fodder'], 'radius': 16, 'contact': 1, 'agility': 3000},"
    "'lamp': {'like': 'dummy', 'aura': {'kind': 'scan'}},"
    "'fake': {'like': 'pod', 'traits': ['decoy']},"
    "'hulk': {'like': 'dummy', 'traits': ['armoured'], 'phases': [{'below': 1}],"
    "  'parts': [{'ship': 'stud', 'at': [-100, 0]}, {'ship': 'pea', 'phase': 2}]}";

static SmallFight the_bout;

static void free_bout(void)
{
    flight_free(the_bout.flight);
}

Mission *fight_compile(const char *text, Problems *problems)
{
    char *json = strdup(text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    Mission *mission = mission_parse(sandbox_content(), json, strlen(json), problems);
    free(json);
    return mission;
}

static void point_into_flight(SmallFight *fight)
{
    fight->world = &fight->flight->world;
    fight->mission = fight->flight->mission;
    fight->player = &fight->world->players[0];
}

static SmallFight *start(const char *keys, const char *ships, const char *scripts, const char *script)
{
    char text[4000];
    Problems problems = {0};
    Mission *mission = fight_compile(
        FORMAT(text,
               "{'name': 'Test', 'arena': [6000, 6000], %s 'ships': {%s %s}, 'scripts': {%s 'main': [%s]}}",
               keys, ships, DUMMIES, scripts, script),
        &problems);
    if (!mission)
        fail_msg("%s", problems.kept[0].text);
    SmallFight *fight = &the_bout;
    if (fight->flight)
        free_bout();
    else
        atexit(free_bout);
    Launch launch = launch_for_practice(mission, NULL, DIFFICULTY_NORMAL, 1);
    *fight = (SmallFight){flight_start(mission, &launch)};
    mission_free(mission);
    point_into_flight(fight);
    fight->controls = &fight->input.players[0];
    *fight->controls = (PlayerInput){.aim_mode = AIM_BY_POINTER, .aim = {1, 0}};
    fight_run(fight, 1);
    return fight;
}

SmallFight *fight_with_scripts(const char *keys, const char *scripts, const char *script)
{
    return start(keys, "", scripts, script);
}

SmallFight *fight_of(const char *keys, const char *script)
{
    return fight_with_scripts(keys, "", script);
}

SmallFight *fight_with_ships(const char *keys, const char *ships, const char *commands)
{
    char script[3000];
    return start(keys, ships, "", FORMAT(script, "%s%s {'wait': 3600}", commands, commands[0] ? "," : ""));
}

SmallFight *fight_after(const char *commands)
{
    return fight_with_ships("", "", commands);
}

void fight_store_and_resume(SmallFight *fight)
{
    cJSON *json = snapshot_write(fight->flight);
    Error error;
    Flight *resumed = snapshot_read(sandbox_content(), json, &error);
    cJSON_Delete(json);
    if (!resumed) {
        fail_msg("%s", error.text);
        return;
    }
    flight_free(fight->flight);
    fight->flight = resumed;
    point_into_flight(fight);
}

void fight_run(SmallFight *fight, int ticks)
{
    static Events events;
    for (; ticks > 0; ticks--) {
        events.count = 0;
        fight->step = flight_step(fight->flight, &fight->input, &events);
        FOR_EACH (event, events.items, events.count)
            fight->events[event->kind]++;
        fight->controls->pounce = fight->controls->hairball = fight->controls->cycle = false;
    }
}

void fight_fit(SmallFight *fight, const char *item)
{
    kit_fit(&fight->world->kit, sandbox_content()->items, sandbox_item(item));
}

static void tap(SmallFight *fight, bool *button, int ticks)
{
    *button = true;
    fight_run(fight, 1);
    *button = false;
    fight_run(fight, ticks);
}

void fight_fire(SmallFight *fight, int ticks)
{
    tap(fight, &fight->controls->gun, ticks);
}

void fight_fire_secondary(SmallFight *fight, int ticks)
{
    tap(fight, &fight->controls->secondary, ticks);
}

void fight_pounce(SmallFight *fight, int ticks)
{
    tap(fight, &fight->controls->pounce, ticks);
}

void fight_release_hairball(SmallFight *fight, int ticks)
{
    fight->world->belly = BELLY_FULL;
    tap(fight, &fight->controls->hairball, ticks);
}

void fight_add_shot(SmallFight *fight, Vec2 pos, Vec2 vel)
{
    int orb = names_find(&fight->mission->tables[TABLE_SHOT], "orb");
    fight->world->shots[fight->world->shot_count++] =
        (Shot){orb, TEAM_ENEMY, pos, vel, .damage = 1, .life = 10 * SECOND};
}

void fight_serve(SmallFight *fight, int count, Vec2 pos, const Ship *source)
{
    for (; count > 0; count--) {
        fight_add_shot(fight, pos, vec(0, 0));
        if (source)
            fight->world->shots[fight->world->shot_count - 1].source = ship_handle(fight->world, source);
    }
}

void fight_eat(SmallFight *fight, int count, const Ship *source)
{
    fight->player->pounce_charge = POUNCE_RECHARGE;
    fight_serve(fight, count, fight->player->pos, source);
    fight_pounce(fight, POUNCE_TICKS);
}

void fight_kill_player(SmallFight *fight)
{
    fight->player->hull = 1;
    fight->player->hit_grace = fight->player->shield = 0;
    fight_add_shot(fight, fight->player->pos, vec(0, 0));
    fight_run(fight, 1);
}

void fight_autopilot(SmallFight *fight, int ticks)
{
    Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, 1);
    for (; ticks > 0 && fight->step != FLIGHT_OVER; ticks--) {
        *fight->controls = autopilot_fly(&pilot, fight->world, fight->mission);
        fight_run(fight, 1);
    }
}

static int group_of(const SmallFight *fight, const char *name)
{
    int group = names_find(&fight->mission->tables[TABLE_GROUP], name);
    assert_int_not_equal(group, NONE);
    return group;
}

Ship *fight_ship(const SmallFight *fight, const char *group)
{
    FOR_EACH_SHIP (ship, fight->world)
        if (ship->group == group_of(fight, group))
            return ship;
    return NULL;
}

float fight_harm(const SmallFight *fight, const char *group)
{
    float harm = 0;
    assert_int_equal(fight->world->groups[group_of(fight, group)].destroyed, 0);
    FOR_EACH_SHIP (ship, fight->world)
        if (ship->group == group_of(fight, group))
            harm += ship->max_hull - ship->hull;
    return harm;
}

int fight_count(const SmallFight *fight, const char *ship_type)
{
    int count = 0;
    FOR_EACH_SHIP (ship, fight->world)
        count += name_equal(ship_def(fight->mission, ship)->name, ship_type);
    return count;
}

int fight_shots(const SmallFight *fight, Team team)
{
    int count = 0;
    FOR_EACH (shot, fight->world->shots, fight->world->shot_count)
        count += shot->team == team;
    return count;
}
