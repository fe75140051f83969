/* What happens in and around a real fight: the wingmate, pausing, toasts, the assists and reloading. */
#include <stdio.h>

#include "running_game.h"
#include "scenes/fight/effects.h"
#include "scenes/stage/stage.h"
#include "storage/custom_missions.h"

enum { SECOND = TICKS_PER_SECOND };

#define SKIRMISH(title)                                                                                      \
    "{\"name\": \"Skirmish\", \"title\": \"" title "\","                                                     \
    " \"objectives\": {\"all\": {\"kind\": \"survive\", \"seconds\": 99, \"text\": \"Last\"}},"              \
    " \"scripts\": {\"main\": [{\"spawn\": \"mite\", \"count\": 6}, {\"begin\": \"all\"},"                   \
    " {\"who\": \"pip\", \"say\": \"Here they come, all six of them, and none the wiser.\"}]}}"

static World *world_of(const RunningGame *running)
{
    return &running->game->flight->world;
}

static void fly_radish(RunningGame *running)
{
    running_start_campaign(running);
    running_launch(running);
}

static void write_skirmish(const RunningGame *running, const char *text)
{
    write_text(path_join(running->folder.text, CUSTOM_FOLDER "/skirmish.json").text, text);
}

static void fly_skirmish(RunningGame *running)
{
    write_skirmish(running, SKIRMISH("First"));
    PRESS("custom_missions", "fly");
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
}

static void reload(RunningGame *running)
{
    inject_tap("F5");
    robot_settle(&running->robot);
}

/* NONE if there is none. */
static int toast_kind(const RunningGame *running)
{
    const Toast *toast = toast_showing(&running->app->ui.toasts);
    return toast ? (int)toast->kind : NONE;
}

APP_TEST(a_fight_comes_back_from_a_pause_gently)
{
    fly_radish(running);
    running_tap(running, MENU_PAUSE);
    inject_tap("Return");
    for (int tick = world_of(running)->tick; world_of(running)->tick == tick;)
        robot_wait(&running->robot, 1);
    assert_true(running->app->tempo.hold > 0.3 && running->app->tempo.slowing > 0.5);
    robot_wait(&running->robot, SECOND / 2);
    assert_true(running->app->tempo.hold == 0 && running->app->tempo.slowing == 0);
}

static int popups_showing(const RunningGame *running)
{
    const Hud *hud = &((const Stage *)running->app->state)->hud;
    int count = 0;
    FOR_EACH (popup, hud->popups, MAX_POPUPS) {
        count += popup->left > 0;
        FOR_EACH (other, hud->popups, popup - hud->popups)
            assert_true(popup->left == 0 || other->left == 0 ||
                        fabsf(popup->pos.y - other->pos.y) >= LINE_HEIGHT);
    }
    return count;
}

APP_TEST(labels_by_the_ship_never_overlap_and_one_says_when_the_catnip_is_gone)
{
    fly_skirmish(running);
    world_of(running)->ammo = 0;
    for (int i = 0; i < 20; i++) {
        inject_tap("K");
        robot_wait(&running->robot, 6);
        assert_int_equal(popups_showing(running), 1);
    }
    world_of(running)->loot = 0;
    robot_wait(&running->robot, 1);
    assert_int_equal(popups_showing(running), 2);
    robot_wait(&running->robot, 2 * SECOND);
    assert_int_equal(popups_showing(running), 0);
}

APP_TEST(the_radio_makes_room_for_a_name_that_is_longer_than_the_line)
{
    write_skirmish(running,
                   "{\"name\": \"Short\", \"scripts\": {\"main\": [{\"who\": \"bunting\", \"say\": \"No.\"},"
                   " {\"wait\": 9}]}}");
    running->game->settings.large_text = true;
    PRESS("custom_missions", "fly");
    running_tap(running, MENU_ACCEPT);
    robot_wait(&running->robot, SECOND / 2);
    assert_non_null(line_on_air(world_of(running), running->game->flight->mission));
    running_expect_all_text_fitted();
}

/* ---- Two players ---- */

static void hold(RunningGame *running, VirtualPad *pad, const char *control, int ticks)
{
    inject_pad(pad, control, 1);
    robot_wait(&running->robot, ticks);
    inject_pad(pad, control, 0);
    robot_wait(&running->robot, 2);
}

static VirtualPad *join(RunningGame *running)
{
    VirtualPad *pad = inject_pad_plug(running->app->input, 0, 0);
    robot_wait(&running->robot, 2);
    hold(running, pad, "start", 1);
    assert_true(app_is_in_play(running->app) && world_of(running)->players[1].present);
    return pad;
}

static void join_and_leave(RunningGame *running)
{
    fly_radish(running);
    const Player *players = world_of(running)->players;
    VirtualPad *pad = join(running);
    Vec2 first = players[0].pos, second = players[1].pos;
    hold(running, pad, "leftx", SECOND / 2);
    assert_true(players[1].pos.x > second.x + 100 && vec_within(players[0].pos, first, 1));

    hold(running, pad, "start", 1);
    assert_string_equal(running_label(running, "wingmate"), "Wingmate Leaves");
    PRESS("wingmate", "resume");
    assert_false(players[1].present);
    running_tap(running, MENU_PAUSE);
    assert_string_equal(running_label(running, "wingmate"), "Wingmate Joins");
    PRESS("wingmate", "resume");
    assert_true(players[1].present);

    inject_pad_unplug(pad);
    robot_settle(&running->robot);
    PRESS("resume");
    assert_false(players[1].present);
}

APP_TEST(a_wingmate_joins_and_leaves_a_player_on_the_keyboard)
{
    join_and_leave(running);
}

APP_TEST(a_wingmate_joins_and_leaves_a_player_on_another_controller)
{
    running_pick_up(running, DEVICE_PAD);
    join_and_leave(running);
}

APP_TEST(a_save_made_by_two_resumes_together_or_alone)
{
    fly_radish(running);
    VirtualPad *pad = join(running);
    world_of(running)->players[1].hull = 3;
    running_tap(running, MENU_PAUSE);
    PRESS("saves", "slot#2", "save");
    assert_true(running_slot(running, 2)->latest.in_flight);
    PRESS("load", "resume");
    assert_true(world_of(running)->players[1].present);

    inject_pad_unplug(pad);
    running_restart(running);
    PRESS("continue", "resume");
    assert_false(world_of(running)->players[1].present);
    pad = join(running);
    assert_int_equal(world_of(running)->players[1].hull, 3);
    inject_pad_unplug(pad);
}

/* ---- Stopping ---- */

APP_TEST(a_click_pauses_only_on_the_button_and_leaves_a_victory)
{
    running_pick_up(running, DEVICE_MOUSE);
    fly_radish(running);
    const Window *window = running->app->window;
    inject_button(window, rect_centre(VIEW_AREA), POINTER_LEFT, true);
    robot_wait(&running->robot, 2);
    inject_pointer(window, rect_centre(hud_pause_button(running->app->canvas)));
    robot_wait(&running->robot, 2);
    assert_true(app_is_in_play(running->app));
    inject_button(window, rect_centre(hud_pause_button(running->app->canvas)), POINTER_LEFT, false);
    running_tap(running, MENU_ACCEPT);
    PRESS("resume");

    World *world = world_of(running);
    world->outcome = OUTCOME_WON;
    world->ending = VICTORY_TICKS;
    assert_false(world_is_over(world));
    robot_tap(&running->robot, MENU_ACCEPT);
    assert_int_equal(running->app->transition.next, SCENE_DEBRIEF);
}

APP_TEST(a_player_who_goes_during_a_fade_comes_back_to_a_pause)
{
    running_pick_up(running, DEVICE_PAD);
    fly_skirmish(running);
    for (int unplugging = 0; unplugging <= 1; unplugging++) {
        inject_tap("F5");
        robot_wait(&running->robot, 2);
        assert_true(transition_is_leaving(&running->app->transition));
        if (unplugging)
            running_pick_up(running, DEVICE_KEYBOARD);
        else
            inject_focus_loss();
        robot_settle(&running->robot);
        assert_int_equal(world_of(running)->tick, 0);
        PRESS("resume");
    }
}

/* A hidden tab is paused by its page, and hears that it lost the focus only once it runs again. */
APP_TEST(late_news_of_a_lost_focus_does_not_undo_a_resume)
{
    fly_skirmish(running);
    scene_manager_pause(running->app);
    robot_settle(&running->robot);
    inject_focus_loss();
    inject_tap("Return");
    robot_wait(&running->robot, 2);
    assert_true(app_is_in_play(running->app));

    inject_focus_loss();
    inject_tap("Space");
    robot_wait(&running->robot, 2);
    assert_false(app_is_in_play(running->app));
}

APP_TEST(closing_on_the_defeat_screen_comes_back_to_it)
{
    fly_radish(running);
    world_of(running)->outcome = OUTCOME_LOST;
    robot_wait(&running->robot, 2 * DEFEAT_TICKS);
    inject_quit();
    robot_wait(&running->robot, 1);
    assert_true(running->app->quitting);
    running_restart(running);
    PRESS("continue", "retry");
    assert_int_equal(world_of(running)->outcome, OUTCOME_FLYING);
}

/* ---- Toasts ---- */

APP_TEST(a_trophy_waits_for_the_fight_to_stop)
{
    fly_radish(running);
    ui_toast(&running->app->ui, TOAST_TROPHY, "Patience");
    robot_wait(&running->robot, 5 * SECOND);
    assert_int_equal(toast_kind(running), NONE);
    running_tap(running, MENU_PAUSE);
    assert_int_equal(toast_kind(running), TOAST_TROPHY);
}

APP_TEST(a_failed_write_is_shown_before_other_news_and_closing_then_asks)
{
    fly_radish(running);
    running_tap(running, MENU_PAUSE);
    PRESS("saves", "slot#2");
    assert_int_equal(running_slot(running, 1)->state, SAVE_READY);
    Path away = path_extend(running->folder.text, ".away");
    assert_int_equal(rename(running->folder.text, away.text), 0);
    write_text(running->folder.text, "in the way");
    ui_toast(&running->app->ui, TOAST_TROPHY, "Earlier");
    game_save(running->game, 2);
    inject_quit();
    robot_settle(&running->robot);
    int shown = toast_kind(running);
    assert_int_equal(remove(running->folder.text), 0);
    assert_int_equal(rename(away.text, running->folder.text), 0);
    assert_int_equal(shown, TOAST_FAILURE);
    assert_true(running_shows(running, "quit_unsaved"));
}

/* ---- Assists ---- */

/* The same fight from its start, with nobody at the controls. */
static const World *idle_through(RunningGame *running, int ticks)
{
    reload(running);
    robot_wait(&running->robot, ticks);
    return world_of(running);
}

APP_TEST(the_assists_reach_the_fight)
{
    Settings *settings = &running->game->settings;
    fly_skirmish(running);
    const World *world = idle_through(running, 12 * SECOND);
    assert_true(world->costs.damage_taken > 0 && world->costs.shots_fired == 0);
    settings->damage_taken = 0;
    assert_int_equal(idle_through(running, 12 * SECOND)->costs.damage_taken, 0);
    settings->auto_fire = true;
    assert_true(idle_through(running, 12 * SECOND)->gains.kills > 0);

    assert_int_equal(idle_through(running, 2 * SECOND)->radio_now, 0);
    settings->radio_speed = 200;
    assert_int_equal(idle_through(running, 2 * SECOND)->radio_now, 1);
}

static int frames_aimed_off_the_pointer(RunningGame *running)
{
    const World *world = idle_through(running, 0);
    Vec2 pointer = vec(VIEW_WIDTH, VIEW_HEIGHT / 2.0f);
    int count = 0;
    inject_click(running->app->window, pointer);
    for (int frame = 0; frame < 30; frame++) {
        robot_wait(&running->robot, SECOND / 3);
        Vec2 pointed = vec_add(vec_sub(pointer, rect_centre(VIEW_AREA)), world->view);
        count += fabsf(world->players[0].aim - vec_angle(vec_sub(pointed, world->players[0].pos))) > DEGREE;
    }
    return count;
}

APP_TEST(aim_assist_bends_the_pointers_aim)
{
    running->game->settings.damage_taken = 0;
    fly_skirmish(running);
    int unaided = frames_aimed_off_the_pointer(running);
    running->game->settings.aim_assist = 100;
    assert_true(frames_aimed_off_the_pointer(running) > unaided);
}

/* Of the middle of the screen, which the HUD leaves alone. */
static int brightness(RunningGame *running)
{
    int sum = 0;
    robot_wait(&running->robot, 0);
    for (int y = 160; y < VIEW_HEIGHT - 160; y += 4) {
        for (int x = 300; x < VIEW_WIDTH - 300; x += 4) {
            Color pixel = window_pixel(running->app->window, x, y);
            sum += pixel.r + pixel.g + pixel.b;
        }
    }
    return sum;
}

APP_TEST(the_dimmer_flashes_and_shake_reach_the_picture)
{
    Settings *settings = &running->game->settings;
    fly_skirmish(running);
    int lit = brightness(running);
    settings->backdrop_dim = 100;
    int dark = brightness(running);
    assert_in_range(dark, 0, lit / 4);

    FightView *view = ((Stage *)running->app->state)->view;
    const World *world = world_of(running);
    effects_show(view, world, &(Event){EVENT_DOWN, vec_add(world->view, vec(150, 0))});
    robot_wait(&running->robot, 8);
    int blast = brightness(running) - dark;
    settings->flash = 0;
    assert_true(brightness(running) - dark < 3 * blast / 4);

    assert_false(vec_is_zero(view->shake));
    settings->shake = 0;
    robot_wait(&running->robot, 1);
    assert_true(vec_is_zero(view->shake));
}

/* ---- Custom missions ---- */

APP_TEST(reloading_takes_an_edit_and_flies_on_past_a_mistake)
{
    fly_skirmish(running);
    write_skirmish(running, SKIRMISH("Second"));
    reload(running);
    assert_string_equal(running->game->flight->mission->title, "Second");
    int tick = world_of(running)->tick;
    write_skirmish(running, "{\"name\": ");
    reload(running);
    assert_int_equal(toast_kind(running), TOAST_FAILURE);
    assert_contains(toast_showing(&running->app->ui.toasts)->text, "line 1");
    assert_true(world_of(running)->tick > tick);
    write_skirmish(running, SKIRMISH("Third"));
    reload(running);
    assert_string_equal(running->game->flight->mission->title, "Third");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_wingmate_joins_and_leaves_a_player_on_the_keyboard),
        APP_ENTRY(a_wingmate_joins_and_leaves_a_player_on_another_controller),
        APP_ENTRY(a_save_made_by_two_resumes_together_or_alone),
        APP_ENTRY(a_click_pauses_only_on_the_button_and_leaves_a_victory),
        APP_ENTRY(a_player_who_goes_during_a_fade_comes_back_to_a_pause),
        APP_ENTRY(late_news_of_a_lost_focus_does_not_undo_a_resume),
        APP_ENTRY(closing_on_the_defeat_screen_comes_back_to_it),
        APP_ENTRY(a_trophy_waits_for_the_fight_to_stop),
        APP_ENTRY(a_failed_write_is_shown_before_other_news_and_closing_then_asks),
        APP_ENTRY(the_assists_reach_the_fight),
        APP_ENTRY(the_radio_makes_room_for_a_name_that_is_longer_than_the_line),
        APP_ENTRY(a_fight_comes_back_from_a_pause_gently),
        APP_ENTRY(labels_by_the_ship_never_overlap_and_one_says_when_the_catnip_is_gone),
        APP_ENTRY(aim_assist_bends_the_pointers_aim),
        APP_ENTRY(the_dimmer_flashes_and_shake_reach_the_picture),
        APP_ENTRY(reloading_takes_an_edit_and_flies_on_past_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
