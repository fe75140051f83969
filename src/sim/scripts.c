/* Runs the mission's scripts. A script stops for the tick at a command that waits, and at a "repeat",
 * and a tick has room for only so many commands, so no script can hang the game. */
#include "sim/sim.h"

enum { COMMANDS_A_TICK = 500, WORK_A_TICK = 200000 };
#define CONVOY_SPREAD 300.0f /* how far from their route ordered ships may keep */
#define MOST_PRESSURE 50.0f

void script_start(Sim *sim, int script)
{
    ScriptState *state = &sim->world->scripts[script];
    if (!state->running)
        *state = (ScriptState){.running = true, .called = NONE};
}

void script_stop(Sim *sim, int script)
{
    sim->world->scripts[script] = (ScriptState){.finished = true, .called = NONE};
}

static void drop(Sim *sim, const Command *command)
{
    Vec2 centre = place_locate(sim->world, &command->place);
    for (int i = 0; i < command->count; i++) {
        if (command->subject == PICKUP_CATNIP && loot_take(sim->world, 1) == 0)
            return;
        Vec2 pos = vec_add(centre, vec_polar(TAU * i / command->count, command->spacing));
        Pickup *pickup = pickup_add(sim, (PickupKind)command->subject, pos, 0);
        if (pickup && pickup->kind == PICKUP_CARGO && command->group != NONE) {
            pickup->group = command->group;
            sim->world->groups[command->group].cargo++;
        }
    }
}

static void add_hazard(World *world, CommandRef ref, const Command *command)
{
    if (world->hazard_count < MAX_HAZARDS)
        world->hazards[world->hazard_count++] = (Hazard){ref, place_locate(world, &command->place), 0};
}

static void order(Sim *sim, const Command *command)
{
    Vec2 centre = {0};
    group_centre(sim->world, command->subject, &centre);
    FOR_EACH_SHIP (ship, sim->world) {
        if (ship->group != command->subject)
            continue;
        ship_take_orders(sim, ship, &command->orders);
        if (command->orders.route != NONE)
            ship->offset = vec_limit(vec_sub(ship->pos, centre), CONVOY_SPREAD);
    }
}

static void end_group(Sim *sim, int group, bool violently)
{
    World *world = sim->world;
    FOR_EACH_SHIP (ship, world) {
        if (ship->group == group && violently)
            ship_destroy(sim, ship, false);
        else if (ship->group == group)
            ship_leave(sim, ship);
    }
    int kept = 0;
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (command_at(sim->mission, hazard->command)->group != group)
            world->hazards[kept++] = *hazard;
    world->hazard_count = kept;
}

static bool is_allowed(const Sim *sim, const Command *command)
{
    return command->only_if.measure == NONE || condition_holds(sim, &command->only_if, 0);
}

/* Starts one of the scripts whose first command is allowed, and waits for it to finish. */
static bool pick(Sim *sim, ScriptState *state, const Command *command)
{
    if (state->called != NONE)
        return !sim->world->scripts[state->called].running;
    int candidates = 0;
    FOR_EACH (choice, command->choices, command->choice_count) {
        const Script *script = &sim->mission->scripts[*choice];
        if (!sim->world->scripts[*choice].running && script->command_count > 0 &&
            is_allowed(sim, script->commands) && rng_below(&sim->world->rng, ++candidates) == 0)
            state->called = *choice;
    }
    if (state->called != NONE)
        script_start(sim, state->called);
    return state->called == NONE;
}

/* Returns whether the command is over. */
// NOLINTNEXTLINE(readability-function-size): one case a command, so that the compiler finds a missing one
static bool perform(Sim *sim, ScriptState *state, CommandRef ref, const Command *command)
{
    World *world = sim->world;
    switch ((CommandKind)command->kind) {
    case COMMAND_WAIT:
        return state->waited >= command->duration;
    case COMMAND_UNTIL:
        return condition_holds(sim, &command->until, 0) ||
               (command->duration > 0 && state->waited >= command->duration);
    case COMMAND_SPAWN:
        return command_spawn(sim, state, command);
    case COMMAND_PICK:
        return pick(sim, state, command);
    case COMMAND_OFFER:
        if (state->waited == 0)
            offer_make(sim, command->count);
        return sim->world->offer_count == 0;
    case COMMAND_SCENE:
        return command_cutscene(sim, state, command);
    case COMMAND_GLIDE:
        players_glide(sim, place_locate(world, &command->place), command->duration - state->waited);
        return state->waited + 1 >= command->duration;
    case COMMAND_SAY:
        if (world->cutscene != NONE)
            return cutscene_say(sim, state, ref);
        radio_say(sim, ref);
        break;
    case COMMAND_DROP:
        drop(sim, command);
        break;
    case COMMAND_HAZARD:
        add_hazard(sim->world, ref, command);
        break;
    case COMMAND_ORDER:
        order(sim, command);
        break;
    case COMMAND_DISMISS:
    case COMMAND_DESTROY:
        end_group(sim, command->subject, command->kind == COMMAND_DESTROY);
        break;
    case COMMAND_BEGIN:
        objective_begin(sim, command->subject);
        break;
    case COMMAND_COMPLETE:
    case COMMAND_FAIL:
        objective_end(sim, command->subject, command->kind == COMMAND_COMPLETE ? STATUS_DONE : STATUS_FAILED);
        break;
    case COMMAND_START:
        script_start(sim, command->subject);
        break;
    case COMMAND_STOP:
        script_stop(sim, command->subject);
        break;
    case COMMAND_CHECKPOINT:
        world->checkpoints += command->checkpoint;
        break;
    case COMMAND_ARENA:
        world->arena_goal = rect_around(place_locate(world, &command->place), command->size);
        world->arena_ticks = max_int(command->duration, 1);
        break;
    case COMMAND_RULES:
        world->rules = command->rules;
        break;
    case COMMAND_LEND:
        kit_fit(&world->kit, sim->mission->content->items, command->subject);
        break;
    case COMMAND_ESCALATE:
        world->wave++;
        world->pressure =
            min_float(world->pressure + command->escalation * (1 + world->pressure), MOST_PRESSURE);
        break;
    case COMMAND_SPEND:
        world->lives = max_int(world->lives - command->count, 0);
        break;
    case COMMAND_MUSIC:
        world->music = command->subject;
        break;
    case COMMAND_SKY:
        world->sky = command->subject;
        world->sky_changed = world->tick;
        break;
    case COMMAND_SOUND:
        EMIT(sim, EVENT_SOUND, world->view, .sound = command->subject);
        break;
    case COMMAND_CARD:
        world->card = ref;
        world->card_ticks = CARD_TICKS;
        break;
    case COMMAND_PROMPT:
        world->prompt = command->line.text[0] ? ref : (CommandRef){NONE, 0};
        break;
    case COMMAND_LOSE:
        world->lost_by = ref;
        world_end(sim, OUTCOME_LOST);
        break;
    case COMMAND_CAMERA:
        camera_direct(sim, command);
        break;
    case COMMAND_REPEAT: /* it has run its last lap */
        break;
    }
    return true;
}

/* Roughly how many ships are looked at to test it. A ship's hull includes that of its parts. */
static int condition_work(const World *world, const Condition *condition)
{
    int ships = condition->measure == MEASURE_HULL ? world->groups[condition->subject].alive : 0;
    return condition->measure == NONE ? 0 : world->ship_count * (1 + ships);
}

/* The same for a command that is about to be performed, apart from the ships that it may make. */
static int command_work(const Sim *sim, const ScriptState *state, const Command *command)
{
    const World *world = sim->world;
    int work = world->ship_count;
    if (command->kind == COMMAND_UNTIL)
        work += condition_work(world, &command->until);
    if (command->kind == COMMAND_ORDER &&
        (command->orders.attack_group != NONE || command->orders.team != NONE))
        work += world->ship_count * world->groups[command->subject].alive;
    FOR_EACH (choice, command->choices, state->called == NONE ? command->choice_count : 0)
        if (sim->mission->scripts[*choice].command_count > 0)
            work += condition_work(world, &sim->mission->scripts[*choice].commands[0].only_if);
    return work;
}

/* What is left of a tick's share of commands, and of the ships that they may look at. */
typedef struct Budget {
    int commands, work;
} Budget;

/* Once the budget of commands is spent, a script still does one a tick, so that a busy one starves no other.
 */
static void run(Sim *sim, int index, Budget *budget)
{
    const Script *script = &sim->mission->scripts[index];
    ScriptState *state = &sim->world->scripts[index];
    while (state->running && sim->world->outcome == OUTCOME_FLYING) {
        if (state->next == script->command_count) {
            script_stop(sim, index);
            return;
        }
        const Command *command = &script->commands[state->next];
        bool allowed = state->waited > 0 || is_allowed(sim, command);
        budget->work -= state->waited > 0 ? 0 : condition_work(sim->world, &command->only_if);
        if (allowed && command->kind == COMMAND_REPEAT &&
            (command->count == 0 || ++state->laps < command->count)) {
            state->next = 0;
            return;
        }
        int last_serial = sim->world->last_serial;
        budget->work -= allowed ? command_work(sim, state, command) : 0;
        bool over = !allowed || perform(sim, state, (CommandRef){index, state->next}, command);
        budget->work -= MAX_SHIPS * (sim->world->last_serial - last_serial);
        if (!over) {
            state->waited++;
            return;
        }
        if (state->running)
            *state =
                (ScriptState){.running = true, .next = state->next + 1, .laps = state->laps, .called = NONE};
        if (--budget->commands <= 0 || budget->work <= 0)
            return;
    }
}

void scripts_step(Sim *sim)
{
    Budget budget = {COMMANDS_A_TICK, WORK_A_TICK};
    /* Once the budget of work is spent, the scripts that are left take turns. */
    int turn = sim->world->tick % sim->mission->script_count;
    for (int i = 0;
         i < sim->mission->script_count && sim->world->offer_count == 0 && sim->world->cutscene == NONE; i++)
        if (budget.work > 0 || i == turn)
            run(sim, i, &budget);
}

void script_run_alone(Sim *sim, int script)
{
    run(sim, script, &(Budget){COMMANDS_A_TICK, WORK_A_TICK});
}
