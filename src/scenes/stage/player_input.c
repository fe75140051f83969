#include "scenes/stage/player_input.h"

static bool sees_a_target(const Stage *stage)
{
    FOR_EACH_SHIP (ship, stage->world)
        if (ship_is_target(stage->mission, ship) && rect_contains(world_view(stage->world), ship->pos))
            return true;
    return false;
}

static PlayerInput to_player_input(const Stage *stage, const App *app, const PilotInput *pilot, int number)
{
    static const AimMode MODES[] = {
        [AIMING_LOCK] = AIM_BY_LOCK, [AIMING_POINTER] = AIM_BY_POINTER, [AIMING_STICK] = AIM_BY_STICK};
    const World *world = stage->world;
    Lens lens = fight_lens_on(app->canvas, world->view, world->view_scale, 1);
    Vec2 aim = pilot->aim;
    if (pilot->aiming == AIMING_POINTER)
        aim = vec_sub(lens_pick(&lens, aim), world->players[number].pos);
    return (PlayerInput){
        .present = number == 0 || input_has_joined(app->input),
        .move = pilot->move,
        .aim_mode = MODES[pilot->aiming],
        .aim = aim,
        .gun = pilot->held[ACTION_GUN] || (app->game->settings.auto_fire && sees_a_target(stage)),
        .secondary = pilot->held[ACTION_SECONDARY],
        .pounce = pilot->pressed[ACTION_POUNCE],
        .hairball = pilot->pressed[ACTION_HAIRBALL],
        .cycle = pilot->pressed[ACTION_CYCLE_LOCK],
    };
}

TickInput player_input_read(Stage *stage, App *app)
{
    TickInput input = settings_input(&app->game->settings);
    for (int number = 0; number < MAX_PLAYERS; number++) {
        PilotInput pilot = input_pilot(app->input, number);
        input.players[number] = to_player_input(stage, app, &pilot, number);
    }
    if (app->options.autopilot != NONE)
        input.players[0] = autopilot_fly(&app->pilot, stage->world, stage->mission);
    return input;
}

void player_input_rumble(App *app, const Events *events)
{
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_HURT)
            input_rumble(app->input, event->player, 0.7f, 0.2f);
        else if (event->kind == EVENT_DOWN)
            input_rumble(app->input, event->player, 1, 0.6f);
        else if (event->kind == EVENT_POUNCE)
            input_rumble(app->input, event->player, 0.25f, 0.1f);
        else if (event->kind == EVENT_FEAST)
            input_rumble(app->input, event->player, 0.5f, 0.12f);
        else if (event->kind == EVENT_HAIRBALL)
            input_rumble(app->input, event->player, 0.9f, 0.35f);
    }
}
