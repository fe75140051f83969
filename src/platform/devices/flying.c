/* Flying: whose each device is, and what its controls ask of the ship. */
#include <assert.h>

#include "platform/devices/input_private.h"

/* Few sticks reach their corners, so this much travel counts as all of it. */
static const float FULL_TRAVEL = 0.95f;

static int player_of(const Input *input, const Pad *pad)
{
    return pad && pad == input->pilots[1].pad;
}

static bool is_bound(const Input *input, Action action, Control control)
{
    FOR_EACH (bound, input->settings.bindings.controls[action], COLUMN_COUNT)
        if (control_equal(*bound, control))
            return true;
    return false;
}

static int stick_of(Control half_axis)
{
    return control_axis(half_axis) / 2;
}

/* The right one, unless the player moves with that. */
static int aiming_stick(const Input *input)
{
    Control up = input->settings.bindings.controls[ACTION_UP][COLUMN_PAD];
    return !(control_is_stick(up) && stick_of(up) == 1);
}

static bool first_player_uses(const Input *input, const Pad *pad)
{
    FOR_EACH (press, input->held, input->held_count)
        if (!press->pad)
            return false;
    return input->pilots[0].device == DEVICE_PAD && input->pilots[0].pad == pad;
}

static void note_device(Input *input, Pilot *pilot, Press press)
{
    Control control = press.control;
    Device device = control_device(control);
    if (is_bound(input, ACTION_GUN, control) || is_bound(input, ACTION_SECONDARY, control) ||
        (control_is_stick(control) && stick_of(control) == aiming_stick(input)))
        pilot->aiming_device = device;
    /* Someone who aims with the mouse moves with the keys, and is a mouse player all the while. */
    pilot->device = press.pad                              ? DEVICE_PAD
                    : pilot->aiming_device == DEVICE_MOUSE ? DEVICE_MOUSE
                                                           : DEVICE_KEYBOARD;
    if (press.pad)
        pilot->pad = press.pad;
}

void pilot_press(Input *input, Press press)
{
    /* Start must not hand the controller to player 0, or it could never be a second player's. */
    if (control_equal(press.control, (Control)BUTTON(START))) {
        if (!input_has_joined(input) && !first_player_uses(input, press.pad)) {
            input->menu.join_asked = true;
            input->joiner = press.pad;
        }
        return;
    }
    Pilot *pilot = &input->pilots[player_of(input, press.pad)];
    note_device(input, pilot, press);
    for (Action action = 0; action < ACTION_COUNT; action++)
        pilot->pressed[action] |= is_bound(input, action, press.control);
}

static Vec2 direction_of(const float strengths[ACTION_COUNT])
{
    return vec(strengths[ACTION_RIGHT] - strengths[ACTION_LEFT],
               strengths[ACTION_DOWN] - strengths[ACTION_UP]);
}

/* Round, and rising from nothing at its edge, so that slow and slanting moves are both possible. */
static Vec2 beyond_dead_zone(Vec2 push, float dead_zone)
{
    float strength = (vec_length(push) - dead_zone) / max_float(FULL_TRAVEL - dead_zone, 0.01f);
    return vec_scale(vec_unit(push), clamp_float(strength, 0, 1));
}

static Vec2 move_by_axes(const Input *input, const Pad *pad)
{
    float travel[ACTION_COUNT] = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Control control = input->settings.bindings.controls[action][COLUMN_PAD];
        if (control.kind == CONTROL_PAD_AXIS)
            travel[action] = pad_travel(pad, control);
    }
    return beyond_dead_zone(direction_of(travel), input->settings.move_dead_zone);
}

static Vec2 move_of(const Input *input, int player)
{
    const Pilot *pilot = &input->pilots[player];
    float down[ACTION_COUNT] = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        down[action] = pilot->pressed[action] && pilot->device != DEVICE_PAD;
        FOR_EACH (press, input->held, input->held_count)
            if (player_of(input, press->pad) == player && press->control.kind != CONTROL_PAD_AXIS &&
                is_bound(input, action, press->control))
                down[action] = 1;
    }
    Vec2 move = direction_of(down);
    FOR_EACH (pad, input->pads, PADS_MAX)
        if (pad->controller && player_of(input, pad) == player)
            move = vec_add(move, move_by_axes(input, pad));
    return vec_limit(move, 1);
}

static void read_aim(const Input *input, const Pilot *pilot, PilotInput *out)
{
    Vec2 push = pilot->pad ? pad_stick(pilot->pad, aiming_stick(input)) : vec(0, 0);
    if (pilot->aiming_device == DEVICE_MOUSE) {
        out->aiming = AIMING_POINTER;
        out->aim = input->menu.pointer.at;
    } else if (pilot->aiming_device == DEVICE_PAD &&
               vec_length(push) > max_float(input->settings.aim_dead_zone, 0.01f)) {
        out->aiming = AIMING_STICK;
        out->aim = vec_unit(push);
    }
}

PilotInput input_pilot(const Input *input, int player)
{
    assert(player >= 0 && player < INPUT_PLAYERS);
    const Pilot *pilot = &input->pilots[player];
    PilotInput out = {.move = move_of(input, player),
                      .device = pilot->device,
                      .pad_family = pilot->pad ? pilot->pad->family : input_pad_family(input)};
    read_aim(input, pilot, &out);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        out.held[action] = out.pressed[action] = pilot->pressed[action];
        FOR_EACH (press, input->held, input->held_count)
            out.held[action] |=
                player_of(input, press->pad) == player && is_bound(input, action, press->control);
    }
    return out;
}

static Pad *spare_pad(Input *input)
{
    FOR_EACH (pad, input->pads, PADS_MAX)
        if (pad->controller && !first_player_uses(input, pad))
            return pad;
    return NULL;
}

bool input_join(Input *input)
{
    if (input_has_joined(input))
        return true;
    Pad *pad = input->menu.join_asked && input->joiner ? input->joiner : spare_pad(input);
    if (!pad)
        return false;
    input_forget_pad(input, pad);
    pad->used = true;
    input->pilots[1] = (Pilot){.device = DEVICE_PAD, .aiming_device = DEVICE_PAD, .pad = pad};
    return true;
}

void input_leave(Input *input)
{
    Pad *pad = input->pilots[1].pad;
    if (pad) {
        input_forget_pad(input, pad);
        pad->used = false;
    }
}

bool input_has_joined(const Input *input)
{
    return input->pilots[1].pad != NULL;
}

void input_rumble(Input *input, int player, float strength, float seconds)
{
    assert(player >= 0 && player < INPUT_PLAYERS);
    const float longest = 5;
    const Pilot *pilot = &input->pilots[player];
    Uint16 level = (Uint16)(clamp_float(strength * input->settings.rumble, 0, 1) * UINT16_MAX);
    Uint32 milliseconds = (Uint32)(clamp_float(seconds, 0, longest) * 1000);
    /* To SDL, no duration means for ever. */
    if (pilot->device == DEVICE_PAD && pilot->pad && level > 0 && milliseconds > 0)
        SDL_GameControllerRumble(pilot->pad->controller, level, level, milliseconds);
}
