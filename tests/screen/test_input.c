/* Keys, the pointer and virtual controllers, through the real event queue. */
#include <SDL.h>

#include "platform/devices/controls.h"
#include "rig.h"

/* `label` is a call that may use `arena`. */
#define ASSERT_LABEL(label, expected)                                                                        \
    do {                                                                                                     \
        Arena arena = {0};                                                                                   \
        assert_string_equal(label, expected);                                                                \
        arena_free(&arena);                                                                                  \
    } while (0)

/* Ends the tick, and gathers what was injected since. */
static const MenuInput *next(Rig *rig)
{
    input_end_tick(rig->input);
    input_poll(rig->input);
    return input_menu(rig->input);
}

static PilotInput pilot(Rig *rig, int player)
{
    return input_pilot(rig->input, player);
}

static const MenuInput *push(Rig *rig, VirtualPad *pad, const char *name, float value)
{
    inject_pad(pad, name, value);
    return next(rig);
}

static VirtualPad *plug(Rig *rig)
{
    VirtualPad *pad = inject_pad_plug(rig->input, 0, 0);
    assert_non_null(pad);
    assert_true(next(rig)->pad_added);
    return pad;
}

RIG_TEST(a_tap_is_latched_until_one_tick_has_seen_it)
{
    inject_tap("Space");
    next(rig);
    input_poll(rig->input);
    assert_true(input_menu(rig->input)->pressed[MENU_ACCEPT]);
    assert_true(pilot(rig, 0).pressed[ACTION_POUNCE] && pilot(rig, 0).held[ACTION_POUNCE]);
    assert_false(input_is_idle(rig->input));
    assert_false(next(rig)->pressed[MENU_ACCEPT]);
    assert_false(pilot(rig, 0).held[ACTION_POUNCE]);
    assert_true(input_is_idle(rig->input));
}

RIG_TEST(a_held_direction_repeats_but_is_pressed_once)
{
    int pressed = 0, repeated = 0;
    inject_key("Down", true);
    inject_key("Return", true);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        const MenuInput *menu = next(rig);
        pressed += menu->pressed[MENU_DOWN];
        repeated += menu->repeated[MENU_DOWN];
        assert_false(menu->repeated[MENU_ACCEPT]);
    }
    assert_int_equal(pressed, 1);
    assert_in_range(repeated, 5, 10);
    inject_key("Down", false);
    next(rig);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        assert_false(menu_stepped(next(rig), MENU_DOWN));
}

RIG_TEST(alt_enter_is_fullscreen_and_not_accept)
{
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    const MenuInput *menu = next(rig);
    assert_true(menu->pressed[MENU_FULLSCREEN]);
    assert_false(menu->pressed[MENU_ACCEPT]);
}

RIG_TEST(dropping_and_losing_focus_let_go_of_everything)
{
    inject_key("W", true);
    inject_key("D", true);
    next(rig);
    assert_true(vec_within(pilot(rig, 0).move, vec(0.707f, -0.707f), 0.01f));
    input_drop(rig->input);
    assert_true(vec_is_zero(pilot(rig, 0).move));
    inject_button(rig->window, vec(5, 5), POINTER_LEFT, true);
    assert_true(next(rig)->pointer.held[POINTER_LEFT]);
    inject_focus_loss();
    assert_true(next(rig)->focus_lost);
    assert_false(pilot(rig, 0).held[ACTION_GUN]);
    inject_button(rig->window, vec(5, 5), POINTER_LEFT, false);
    assert_false(next(rig)->pointer.released[POINTER_LEFT]);
}

RIG_TEST(a_window_that_changes_under_the_pointer_is_not_the_pointer_moving)
{
    inject_tap("Down");
    rig_resize(rig, 1920, 1080);
    inject_pointer(rig->window, vec(100, 200));
    assert_false(next(rig)->pointer.moved);
    assert_true(vec_within(input_menu(rig->input)->pointer.at, vec(100, 200), 0));
    assert_int_equal(input_device(rig->input), DEVICE_KEYBOARD);
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++)
        next(rig);
    inject_pointer(rig->window, vec(120, 200));
    assert_true(next(rig)->pointer.moved);
}

RIG_TEST(the_last_fire_button_chooses_the_way_of_aiming)
{
    inject_click(rig->window, vec(300, 200));
    inject_tap("W");
    inject_wheel(-2);
    assert_int_equal(next(rig)->pointer.wheel, -2);
    assert_int_equal(pilot(rig, 0).aiming, AIMING_POINTER);
    assert_int_equal(pilot(rig, 0).device, DEVICE_MOUSE);
    assert_true(vec_within(pilot(rig, 0).aim, vec(300, 200), 0));
    inject_tap("J");
    next(rig);
    assert_int_equal(pilot(rig, 0).aiming, AIMING_LOCK);

    VirtualPad *pad = plug(rig);
    push(rig, pad, "righttrigger", 1);
    assert_true(pilot(rig, 0).held[ACTION_GUN]);
    assert_int_equal(pilot(rig, 0).aiming, AIMING_LOCK);
    push(rig, pad, "righty", -0.5f);
    assert_int_equal(pilot(rig, 0).aiming, AIMING_STICK);
    assert_true(vec_within(pilot(rig, 0).aim, vec(0, -1), 0.01f));
    ASSERT_LABEL(input_menu_label(&arena, rig->input, MENU_ACCEPT), "A");
    inject_pad_unplug(pad);
}

RIG_TEST(a_resting_stick_moves_nothing_and_a_slanting_one_one_way)
{
    VirtualPad *pad = plug(rig);
    assert_false(push(rig, pad, "leftx", 0.15f)->any_pressed);
    assert_true(vec_is_zero(pilot(rig, 0).move));
    assert_false(push(rig, pad, "leftx", 0.5f)->any_pressed);
    assert_float_equal(pilot(rig, 0).move.x, 0.4f, 0.01f);
    inject_pad(pad, "leftx", 0.6f);
    const MenuInput *menu = push(rig, pad, "lefty", 0.8f);
    assert_true(menu->pressed[MENU_DOWN] && !menu->pressed[MENU_RIGHT]);
    push(rig, pad, "lefty", 0.5f);
    assert_false(push(rig, pad, "lefty", 0.8f)->pressed[MENU_DOWN]);
    inject_pad_unplug(pad);
}

RIG_TEST(unplugging_lets_go_and_is_reported_if_the_controller_was_in_use)
{
    VirtualPad *idle = plug(rig), *used = plug(rig);
    assert_int_equal(input_pad_count(rig->input), 2);
    inject_pad(used, "leftx", 1);
    push(rig, used, "righttrigger", 1);
    inject_pad_unplug(idle);
    assert_false(next(rig)->pad_lost);
    assert_true(pilot(rig, 0).held[ACTION_GUN]);
    inject_pad_unplug(used);
    assert_true(next(rig)->pad_lost);
    assert_false(pilot(rig, 0).held[ACTION_GUN]);
    assert_true(vec_is_zero(pilot(rig, 0).move));
    assert_int_equal(input_pad_count(rig->input), 0);
}

RIG_TEST(a_second_player_joins_on_a_controller_of_their_own)
{
    assert_false(input_join(rig->input));
    VirtualPad *first = plug(rig), *second = plug(rig);
    push(rig, first, "a", 1);
    assert_false(push(rig, first, "start", 1)->join_asked);
    assert_true(push(rig, second, "start", 1)->join_asked);
    assert_true(input_join(rig->input));
    inject_pad(first, "leftx", -1);
    inject_pad(second, "start", 0);
    push(rig, second, "righttrigger", 1);
    assert_true(pilot(rig, 1).held[ACTION_GUN] && !pilot(rig, 0).held[ACTION_GUN]);
    assert_true(pilot(rig, 0).move.x < 0 && vec_is_zero(pilot(rig, 1).move));
    const MenuInput *menu = push(rig, second, "start", 1);
    assert_true(menu->pressed[MENU_PAUSE] && !menu->join_asked);

    input_leave(rig->input);
    push(rig, second, "lefttrigger", 1);
    assert_true(pilot(rig, 0).held[ACTION_SECONDARY] && !pilot(rig, 1).held[ACTION_SECONDARY]);
    assert_true(input_join(rig->input));
    inject_pad_unplug(first);
    inject_pad_unplug(second);
    next(rig);
    assert_false(input_has_joined(rig->input));
}

RIG_TEST(a_captured_key_does_nothing_else_and_then_flies_the_ship)
{
    Control control;
    input_begin_capture(rig->input, COLUMN_KEY);
    inject_tap("F11");
    next(rig);
    assert_int_equal(input_capture(rig->input, &control), CAPTURE_WAITING);
    inject_tap("Return");
    assert_false(next(rig)->pressed[MENU_ACCEPT]);
    assert_int_equal(input_capture(rig->input, &control), CAPTURE_DONE);
    ASSERT_LABEL(control_label(&arena, control, PAD_XBOX), "Enter");

    InputSettings settings = input_default_settings();
    bindings_assign(&settings.bindings, ACTION_GUN, COLUMN_KEY, control);
    input_apply(rig->input, &settings);
    inject_tap("Return");
    assert_true(next(rig)->pressed[MENU_ACCEPT]);
    assert_true(pilot(rig, 0).pressed[ACTION_GUN]);

    input_begin_capture(rig->input, COLUMN_PAD);
    inject_tap("Escape");
    assert_false(next(rig)->pressed[MENU_BACK]);
    assert_int_equal(input_capture(rig->input, &control), CAPTURE_CANCELLED);
}

RIG_TEST(the_players_own_mappings_are_read)
{
    const char *guid = "03000000aaaa0000bbbb000000000000";
    write_text(path_join(rig->folder.text, "gamecontrollerdb.txt").text,
               "03000000aaaa0000bbbb000000000000,Scratching Post,a:b3,platform:Linux,\n");
    rig_show(rig, (Sprite){0});
    next(rig);
    char *mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid));
    assert_non_null(mapping);
    assert_contains(mapping, "Scratching Post");
    SDL_free(mapping);
}

static Control control_named(const char *text)
{
    Control control;
    assert_true(control_from_text(text, &control));
    return control;
}

static const MenuInput *press_remapped(Rig *rig, SDL_Scancode place, SDL_Keycode meaning)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, meaning}}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = {place, meaning}}});
    return next(rig);
}

RIG_TEST(named_keys_go_by_meaning_and_letters_by_place)
{
    assert_true(press_remapped(rig, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE)->pressed[MENU_PAUSE]);
    assert_false(press_remapped(rig, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK)->pressed[MENU_PAUSE]);
    assert_true(press_remapped(rig, SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE)->pressed[MENU_BACK]);
    assert_true(press_remapped(rig, SDL_SCANCODE_W, SDLK_z)->pressed[MENU_UP]);
    assert_true(press_remapped(rig, SDL_SCANCODE_W, SDLK_SCANCODE_MASK)->pressed[MENU_UP]); /* a dead key */
}

TEST(keys_are_named_in_letters_that_the_typeface_has)
{
    static const struct {
        SDL_Scancode code;
        SDL_Keycode key, key_at_a;
        const char *label;
    } KEYS[] = {
        {SDL_SCANCODE_W, 'z', 'q', "Z"},           /* French */
        {SDL_SCANCODE_SEMICOLON, 0xF6, 'a', "ö"},  /* German */
        {SDL_SCANCODE_W, 0x446, 0x444, "W"},       /* Russian */
        {SDL_SCANCODE_W, '\'', 0x5E9, "W"},        /* Hebrew */
        {SDL_SCANCODE_SEMICOLON, 0x219, 'a', ";"}, /* Romanian */
        {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, 'a', "CapsLock"},
        {SDL_SCANCODE_SPACE, ' ', 'a', "Space"},
    };
    FOR_EACH (key, KEYS, COUNT_OF(KEYS))
        ASSERT_LABEL(control_key_label(&arena, key->code, key->key, key->key_at_a), key->label);
}

static void bind_captured_to_pounce(Rig *rig, const char *stored, const char *label)
{
    Control control;
    assert_int_equal(next(rig)->pointer.wheel, 0);
    assert_int_equal(input_capture(rig->input, &control), CAPTURE_DONE);
    assert_string_equal(control_to_text(control).text, stored);
    ASSERT_LABEL(control_label(&arena, control, PAD_XBOX), label);
    InputSettings settings = input_default_settings();
    bindings_assign(&settings.bindings, ACTION_POUNCE, COLUMN_MOUSE, control_named(stored));
    input_apply(rig->input, &settings);
}

RIG_TEST(the_wheel_and_further_mouse_buttons_can_be_bound)
{
    input_begin_capture(rig->input, COLUMN_KEY);
    inject_wheel(-1);
    next(rig);
    assert_int_equal(input_capture(rig->input, &(Control){0}), CAPTURE_WAITING);
    input_begin_capture(rig->input, COLUMN_MOUSE);
    inject_wheel(-1);
    bind_captured_to_pounce(rig, "mouse:wheeldown", "Wheel down");
    inject_wheel(1);
    assert_false(next(rig)->any_pressed || pilot(rig, 0).pressed[ACTION_POUNCE]);
    inject_wheel(-1);
    assert_int_equal(next(rig)->pointer.wheel, -1);
    assert_true(pilot(rig, 0).pressed[ACTION_POUNCE]);
    next(rig);
    assert_false(pilot(rig, 0).held[ACTION_POUNCE]);

    SDL_Event click = {.button = {SDL_MOUSEBUTTONDOWN, .button = 7, .state = SDL_PRESSED}};
    input_begin_capture(rig->input, COLUMN_MOUSE);
    SDL_PushEvent(&click);
    bind_captured_to_pounce(rig, "mouse:button7", "Mouse 7");
    SDL_PushEvent(&click);
    next(rig);
    assert_true(pilot(rig, 0).pressed[ACTION_POUNCE]);
}

RIG_TEST(prompts_follow_the_controller_last_used)
{
    VirtualPad *dualshock = inject_pad_plug(rig->input, 0x054C, 0x09CC);
    VirtualPad *switch_pro = inject_pad_plug(rig->input, 0x057E, 0x2009);
    next(rig);
    push(rig, dualshock, "dpup", 1);
    ASSERT_LABEL(input_menu_label(&arena, rig->input, MENU_ACCEPT), "✕");
    ASSERT_LABEL(input_menu_label(&arena, rig->input, MENU_NEXT_TAB), "R1");
    push(rig, switch_pro, "start", 1);
    assert_true(input_join(rig->input));
    ASSERT_LABEL(input_menu_label(&arena, rig->input, MENU_ACCEPT), "A");
    ASSERT_LABEL(input_menu_label(&arena, rig->input, MENU_PAUSE), "+");
    Control gun = control_named("pad:righttrigger");
    ASSERT_LABEL(control_label(&arena, gun, pilot(rig, 0).pad_family), "R2");
    ASSERT_LABEL(control_label(&arena, gun, pilot(rig, 1).pad_family), "ZR");
    inject_pad_unplug(switch_pro);
    next(rig);
    assert_int_equal(input_pad_family(rig->input), PAD_PLAYSTATION);
    inject_pad_unplug(dualshock);
}

TEST(a_conflict_swaps_and_a_reset_touches_one_device)
{
    Bindings bindings = bindings_default();
    assert_int_equal(bindings_assign(&bindings, ACTION_GUN, COLUMN_KEY, control_named("key:Up")), ACTION_UP);
    assert_string_equal(control_to_text(bindings.controls[ACTION_UP][COLUMN_OTHER_KEY]).text, "key:J");
    assert_int_equal(bindings_assign(&bindings, ACTION_GUN, COLUMN_PAD, control_named("pad:x")), NONE);
    bindings_reset(&bindings, DEVICE_KEYBOARD);
    assert_string_equal(control_to_text(bindings_prompt(&bindings, ACTION_GUN, DEVICE_KEYBOARD)).text,
                        "key:J");
    assert_string_equal(control_to_text(bindings_prompt(&bindings, ACTION_GUN, DEVICE_PAD)).text, "pad:x");
    assert_string_equal(control_to_text(bindings_prompt(&bindings, ACTION_POUNCE, DEVICE_MOUSE)).text,
                        "key:Space");
    assert_false(bindings_allow(COLUMN_KEY, control_named("key:Escape")));
    assert_false(bindings_allow(COLUMN_KEY, control_named("mouse:left")));
}

TEST(every_control_survives_the_settings_file)
{
    int checked = 0;
    for (ControlKind kind = CONTROL_KEY; kind <= CONTROL_PAD_AXIS; kind++) {
        for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
            Control control = {kind, code};
            if (bindings_allow(COLUMN_KEY, control) || bindings_allow(COLUMN_MOUSE, control) ||
                bindings_allow(COLUMN_PAD, control)) {
                assert_true(control_equal(control_named(control_to_text(control).text), control));
                checked++;
            }
        }
    }
    assert_true(checked > SDL_NUM_SCANCODES);
    static const char *const NONSENSE[] = {
        "",      "key:", "key:Paw",      "key:code9999",  "key:code-1",
        "pad:z", "W",    "mouse:button", "mouse:button0", "mouse:button256"};
    FOR_EACH (text, NONSENSE, COUNT_OF(NONSENSE))
        assert_false(control_from_text(*text, &(Control){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(a_tap_is_latched_until_one_tick_has_seen_it),
        RIG_ENTRY(a_held_direction_repeats_but_is_pressed_once),
        RIG_ENTRY(alt_enter_is_fullscreen_and_not_accept),
        RIG_ENTRY(dropping_and_losing_focus_let_go_of_everything),
        RIG_ENTRY(a_window_that_changes_under_the_pointer_is_not_the_pointer_moving),
        RIG_ENTRY(the_last_fire_button_chooses_the_way_of_aiming),
        RIG_ENTRY(a_resting_stick_moves_nothing_and_a_slanting_one_one_way),
        RIG_ENTRY(unplugging_lets_go_and_is_reported_if_the_controller_was_in_use),
        RIG_ENTRY(a_second_player_joins_on_a_controller_of_their_own),
        RIG_ENTRY(a_captured_key_does_nothing_else_and_then_flies_the_ship),
        RIG_ENTRY(the_players_own_mappings_are_read),
        RIG_ENTRY(named_keys_go_by_meaning_and_letters_by_place),
        RIG_ENTRY(the_wheel_and_further_mouse_buttons_can_be_bound),
        RIG_ENTRY(prompts_follow_the_controller_last_used),
        cmocka_unit_test(keys_are_named_in_letters_that_the_typeface_has),
        cmocka_unit_test(a_conflict_swaps_and_a_reset_touches_one_device),
        cmocka_unit_test(every_control_survives_the_settings_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
