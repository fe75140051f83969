/* Finds the fixed places that the terrain keeps a player from. What a script puts in a wall is moved out of
 * it in flight, but these cannot be. */
#include "base/utf8.h"
#include "content/check/checker.h"

static void check_point(Checker *checker, const char *key, Vec2 point)
{
    const Terrain *terrain = &checker->summary->mission->terrain;
    if (point_is_given(point) && !terrain_is_open(terrain, point))
        checker_report(checker, key, "[%g, %g] is %s", point.x, point.y,
                       terrain_is_solid(terrain, point) ? "in a wall" : "walled off from the start");
}

static void check_reach(Checker *checker, const char *key, const Condition *condition)
{
    if (condition->measure == MEASURE_REACH)
        check_point(checker, key, condition->at);
}

void checker_places(Checker *checker)
{
    const Mission *mission = checker->summary->mission;
    FOR_EACH (objective, mission->objectives, mission->objective_count) {
        FORMAT(checker->path, "objectives.%s", objective->name);
        if (objective->place.near == NONE)
            check_point(checker, "at", objective->place.at);
        check_reach(checker, "done", &objective->done);
        const Route *gates = objective->kind == OBJECTIVE_RACE ? &mission->routes[objective->route] : NULL;
        for (int i = 0; gates && i < gates->point_count; i++)
            check_point(checker, "route", gates->points[i]);
    }
    FOR_EACH (script, mission->scripts, mission->script_count) {
        for (int i = 0; i < script->command_count; i++) {
            FORMAT(checker->path, "scripts.%s[%d]", script->name, i);
            if (script->commands[i].kind == COMMAND_UNTIL)
                check_reach(checker, "until", &script->commands[i].until);
        }
    }
}
