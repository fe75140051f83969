#include "content/survey.h"

static void survey_script(Survey *survey, int index, bool repeats);

static void add_count(int *counts, int group, int count)
{
    if (group != NONE)
        counts[group] = min_int(counts[group] + count, COUNTLESS);
}

static void survey_orders(Survey *survey, int group, const Orders *orders)
{
    survey->routed[group] |= orders->route != NONE && !survey->mission->routes[orders->route].loop;
}

static void survey_arrivals(Survey *survey, const Command *command, bool repeats)
{
    int count = repeats || command->kind == COMMAND_HAZARD ? COUNTLESS : command->count;
    if (command->kind == COMMAND_SPAWN && command->carry == PICKUP_CARGO) {
        add_count(survey->cargo, command->cargo, count);
        if (command->cargo != NONE)
            survey->named[command->cargo] = true;
    }
    if (command->group == NONE)
        return;
    survey->named[command->group] = true;
    if (command->kind != COMMAND_DROP)
        add_count(survey->ships, command->group, count);
    else if (command->subject == PICKUP_CARGO)
        add_count(survey->cargo, command->group, count);
    if (command->kind != COMMAND_SPAWN) {
        survey->vulnerable[command->group] = true;
        return;
    }
    survey_orders(survey, command->group, &command->orders);
    survey->vulnerable[command->group] |=
        !(survey->mission->catalog.ships[command->subject].first.traits & TRAIT_IMMUNE);
}

static void survey_command(Survey *survey, const Command *command, bool repeats)
{
    switch (command->kind) {
    case COMMAND_SPAWN:
    case COMMAND_DROP:
    case COMMAND_HAZARD:
        survey_arrivals(survey, command, repeats);
        break;
    case COMMAND_ORDER:
        survey_orders(survey, command->subject, &command->orders);
        break;
    case COMMAND_ARENA:
        survey->arena_moves = true;
        break;
    case COMMAND_BEGIN:
        survey->begun[command->subject] = true;
        survey_script(survey, survey->mission->objectives[command->subject].script, repeats);
        break;
    case COMMAND_COMPLETE:
        survey->completed[command->subject] = true;
        break;
    case COMMAND_START:
        survey_script(survey, command->subject, repeats);
        break;
    case COMMAND_STOP:
        survey->stopped[command->subject] = true;
        break;
    case COMMAND_PICK:
        FOR_EACH (choice, command->choices, command->choice_count)
            survey_script(survey, *choice, repeats);
        break;
    default:
        break;
    }
}

/* A script may also run many times by being started from a loop, or from two places. */
static void survey_script(Survey *survey, int index, bool repeats)
{
    if (index == NONE || survey->repeats[index])
        return;
    repeats |= survey->runs[index];
    survey->runs[index] = true;
    const Script *script = &survey->mission->scripts[index];
    FOR_EACH (command, script->commands, script->command_count) {
        bool loops = command->kind == COMMAND_REPEAT;
        repeats |= loops;
        survey->endless[index] |= loops && command->count == 0 && command->only_if.measure == NONE;
    }
    survey->repeats[index] = repeats;
    FOR_EACH (command, script->commands, script->command_count)
        survey_command(survey, command, repeats);
}

Survey survey_make(const Mission *mission)
{
    Survey survey = {mission, .named[GROUP_PLAYER] = true};
    survey_script(&survey, mission->main_script, false);
    return survey;
}
