/* What happens in and around a real fight: the wingmate, pausing, toasts, the assists and reloading. */
#include <stdio.h>

#include "game/custom.h"
#include "scenes/fight/effects.h"
#include "scenes/stage/stage.h"
#include "sitting.h"

enum { SECOND = TICKS_PER_SECOND };

#define SKIRMISH(title)                                                                                      \
    "{\"name\": \"Skirmish\", \"title\": \"" title "\","                                                     \
    " \"objectives\": {\"all\": {\"kind\": \"survive\", \"seconds\": 99, \"text\": \"Last\"}},"              \
    " \"scripts\": {\"main\": [{\"spawn\": \"mite\", \"count\": 6}, {\"begin\": \"all\"},"                   \
    " {\"who\": \"pip\", \"say\": \"Here they come, all six of them, and none the wiser.\"}]}}"

static World *world_of(const Sitting *sitting)
{
    return &sitting->game->flight->world;
}

static void fly_radish(Sitting *sitting)
{
    PRESS("New Game");
    sitting_launch(sitting);
}

static void write_skirmish(const Sitting *sitting, const char *text)
{
    write_text(path_join(sitting->folder.text, CUSTOM_FOLDER "/skirmish.json").text, text);
}

static void fly_skirmish(Sitting *sitting)
{
    write_skirmish(sitting, SKIRMISH("First"));
    PRESS("Custom Missions", "Fly");
    sitting_tap(sitting, MENU_ACCEPT);
    assert_true(app_is_in_play(sitting->app));
}

static void reload(Sitting *sitting)
{
    inject_tap("F5");
    robot_settle(&sitting->robot);
}

/* NONE if there is none. */
static int toast_kind(const Sitting *sitting)
{
    const Toast *toast = toast_showing(&sitting->app->ui.toasts);
    return toast ? (int)toast->kind : NONE;
}

/* ---- Two players ---- */

static void hold(Sitting *sitting, VirtualPad *pad, const char *control, int ticks)
{
    inject_pad(pad, control, 1);
    robot_wait(&sitting->robot, ticks);
    inject_pad(pad, control, 0);
    robot_wait(&sitting->robot, 2);
}

static VirtualPad *join(Sitting *sitting)
{
    VirtualPad *pad = inject_pad_plug(sitting->app->input);
    robot_wait(&sitting->robot, 2);
    hold(sitting, pad, "start", 1);
    assert_true(app_is_in_play(sitting->app) && world_of(sitting)->players[1].present);
    return pad;
}

static void join_and_leave(Sitting *sitting)
{
    fly_radish(sitting);
    const Player *players = world_of(sitting)->players;
    VirtualPad *pad = join(sitting);
    Vec2 first = players[0].pos, second = players[1].pos;
    hold(sitting, pad, "leftx", SECOND / 2);
    assert_true(players[1].pos.x > second.x + 100 && vec_within(players[0].pos, first, 1));

    hold(sitting, pad, "start", 1);
    PRESS("Wingmate Leaves", "Resume");
    assert_false(players[1].present);
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Wingmate Joins", "Resume");
    assert_true(players[1].present);

    inject_pad_unplug(pad);
    robot_settle(&sitting->robot);
    PRESS("Resume");
    assert_false(players[1].present);
}

SITTING_TEST(a_wingmate_joins_and_leaves_a_player_on_the_keyboard)
{
    join_and_leave(sitting);
}

SITTING_TEST(a_wingmate_joins_and_leaves_a_player_on_another_controller)
{
    sitting_pick_up(sitting, DEVICE_PAD);
    join_and_leave(sitting);
}

SITTING_TEST(a_save_made_by_two_resumes_together_or_alone)
{
    fly_radish(sitting);
    VirtualPad *pad = join(sitting);
    world_of(sitting)->players[1].hull = 3;
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Load/Save", "Slot 2", "Save");
    assert_true(sitting_slot(sitting, 2)->latest.in_flight);
    PRESS("Load", "Resume");
    assert_true(world_of(sitting)->players[1].present);

    inject_pad_unplug(pad);
    sitting_restart(sitting);
    PRESS("Continue", "Resume");
    assert_false(world_of(sitting)->players[1].present);
    pad = join(sitting);
    assert_int_equal(world_of(sitting)->players[1].hull, 3);
    inject_pad_unplug(pad);
}

/* ---- Stopping ---- */

SITTING_TEST(a_click_pauses_only_on_the_button_and_leaves_a_victory)
{
    sitting_pick_up(sitting, DEVICE_MOUSE);
    fly_radish(sitting);
    const Window *window = sitting->app->window;
    inject_button(window, rect_centre(VIEW_AREA), POINTER_LEFT, true);
    robot_wait(&sitting->robot, 2);
    inject_pointer(window, rect_centre(PAUSE_BUTTON));
    robot_wait(&sitting->robot, 2);
    assert_true(app_is_in_play(sitting->app));
    inject_button(window, rect_centre(PAUSE_BUTTON), POINTER_LEFT, false);
    sitting_tap(sitting, MENU_ACCEPT);
    PRESS("Resume");

    World *world = world_of(sitting);
    world->outcome = OUTCOME_WON;
    world->ending = VICTORY_TICKS;
    assert_false(world_is_over(world));
    robot_tap(&sitting->robot, MENU_ACCEPT);
    assert_int_equal(sitting->app->transition.next, SCENE_DEBRIEF);
}

SITTING_TEST(a_player_who_goes_during_a_fade_comes_back_to_a_pause)
{
    sitting_pick_up(sitting, DEVICE_PAD);
    fly_skirmish(sitting);
    for (int unplugging = 0; unplugging <= 1; unplugging++) {
        inject_tap("F5");
        robot_wait(&sitting->robot, 2);
        assert_true(transition_is_leaving(&sitting->app->transition));
        if (unplugging)
            sitting_pick_up(sitting, DEVICE_KEYBOARD);
        else
            inject_focus_loss();
        robot_settle(&sitting->robot);
        assert_int_equal(world_of(sitting)->tick, 0);
        PRESS("Resume");
    }
}

SITTING_TEST(closing_on_the_defeat_screen_comes_back_to_it)
{
    fly_radish(sitting);
    world_of(sitting)->outcome = OUTCOME_LOST;
    robot_wait(&sitting->robot, 2 * DEFEAT_TICKS);
    inject_quit();
    robot_wait(&sitting->robot, 1);
    assert_true(sitting->app->quitting);
    sitting_restart(sitting);
    PRESS("Continue", "Retry from Checkpoint");
    assert_int_equal(world_of(sitting)->outcome, OUTCOME_FLYING);
}

/* ---- Toasts ---- */

SITTING_TEST(a_trophy_waits_for_the_fight_to_stop)
{
    fly_radish(sitting);
    ui_toast(&sitting->app->ui, TOAST_TROPHY, "Patience");
    robot_wait(&sitting->robot, 5 * SECOND);
    assert_int_equal(toast_kind(sitting), NONE);
    sitting_tap(sitting, MENU_PAUSE);
    assert_int_equal(toast_kind(sitting), TOAST_TROPHY);
}

SITTING_TEST(a_failed_write_is_shown_before_other_news_and_closing_then_asks)
{
    fly_radish(sitting);
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Load/Save", "Slot 2");
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_READY);
    Path away = path_extend(sitting->folder.text, ".away");
    assert_int_equal(rename(sitting->folder.text, away.text), 0);
    write_text(sitting->folder.text, "in the way");
    ui_toast(&sitting->app->ui, TOAST_TROPHY, "Earlier");
    game_save(sitting->game, 2);
    inject_quit();
    robot_settle(&sitting->robot);
    int shown = toast_kind(sitting);
    assert_int_equal(remove(sitting->folder.text), 0);
    assert_int_equal(rename(away.text, sitting->folder.text), 0);
    assert_int_equal(shown, TOAST_FAILURE);
    assert_true(sitting_shows(sitting, "Quit Anyway"));
}

/* ---- Assists ---- */

/* The same fight from its start, with nobody at the controls. */
static const World *idle_through(Sitting *sitting, int ticks)
{
    reload(sitting);
    robot_wait(&sitting->robot, ticks);
    return world_of(sitting);
}

SITTING_TEST(the_assists_reach_the_fight)
{
    Settings *settings = &sitting->game->settings;
    fly_skirmish(sitting);
    const World *world = idle_through(sitting, 12 * SECOND);
    assert_true(world->costs.damage_taken > 0 && world->costs.shots_fired == 0);
    settings->damage_taken = 0;
    assert_int_equal(idle_through(sitting, 12 * SECOND)->costs.damage_taken, 0);
    settings->auto_fire = true;
    assert_true(idle_through(sitting, 12 * SECOND)->gains.kills > 0);

    assert_int_equal(idle_through(sitting, 2 * SECOND)->radio_now, 0);
    settings->radio_speed = 200;
    assert_int_equal(idle_through(sitting, 2 * SECOND)->radio_now, 1);
}

static int frames_aimed_off_the_pointer(Sitting *sitting)
{
    const World *world = idle_through(sitting, 0);
    Vec2 pointer = vec(VIEW_WIDTH, VIEW_HEIGHT / 2.0f);
    int count = 0;
    inject_click(sitting->app->window, pointer);
    for (int frame = 0; frame < 30; frame++) {
        robot_wait(&sitting->robot, SECOND / 3);
        Vec2 pointed = vec_add(vec_sub(pointer, rect_centre(VIEW_AREA)), world->view);
        count += fabsf(world->players[0].aim - vec_angle(vec_sub(pointed, world->players[0].pos))) > DEGREE;
    }
    return count;
}

SITTING_TEST(aim_assist_bends_the_pointers_aim)
{
    sitting->game->settings.damage_taken = 0;
    fly_skirmish(sitting);
    int unaided = frames_aimed_off_the_pointer(sitting);
    sitting->game->settings.aim_assist = 100;
    assert_true(frames_aimed_off_the_pointer(sitting) > unaided);
}

/* Of the middle of the screen, which the HUD leaves alone. */
static int brightness(Sitting *sitting)
{
    int sum = 0;
    robot_wait(&sitting->robot, 0);
    for (int y = 160; y < VIEW_HEIGHT - 160; y += 4) {
        for (int x = 300; x < VIEW_WIDTH - 300; x += 4) {
            Color pixel = window_pixel(sitting->app->window, x, y);
            sum += pixel.r + pixel.g + pixel.b;
        }
    }
    return sum;
}

SITTING_TEST(the_dimmer_flashes_and_shake_reach_the_picture)
{
    Settings *settings = &sitting->game->settings;
    fly_skirmish(sitting);
    int lit = brightness(sitting);
    settings->backdrop_dim = 100;
    int dark = brightness(sitting);
    assert_in_range(dark, 0, lit / 4);

    FightView *view = ((Stage *)sitting->app->state)->view;
    const World *world = world_of(sitting);
    effects_show(view, world, &(Event){EVENT_DOWN, vec_add(world->view, vec(150, 0))});
    robot_wait(&sitting->robot, 8);
    int blast = brightness(sitting) - dark;
    settings->flash = 0;
    assert_true(brightness(sitting) - dark < 3 * blast / 4);

    assert_false(vec_is_zero(view->shake));
    settings->shake = 0;
    robot_wait(&sitting->robot, 1);
    assert_true(vec_is_zero(view->shake));
}

/* Pixels left of the player that are nearly white. */
static int glare(Sitting *sitting)
{
    int count = 0;
    robot_wait(&sitting->robot, 0);
    for (int y = 260; y < 460; y++) {
        for (int x = 200; x < 400; x++) {
            Color pixel = window_pixel(sitting->app->window, x, y);
            count += min_int(min_int(pixel.r, pixel.g), pixel.b) > 220;
        }
    }
    return count;
}

SITTING_TEST(a_full_screen_keeps_white_for_enemy_fire_until_it_has_been_calm_a_while)
{
    sitting->game->settings.backdrop_dim = 100;
    write_skirmish(sitting, "{\"name\": \"Skirmish\", \"title\": \"Crowd\", \"ships\": {\"idler\": "
                            "{\"like\": \"mite\", \"move\": \"still\", \"guns\": []}},"
                            " \"scripts\": {\"main\": [{\"spawn\": \"idler\", \"count\": 30, \"group\": "
                            "\"a\", \"at\": [400, 0], \"spacing\": 30},"
                            " {\"wait\": 4}, {\"dismiss\": \"a\"}, {\"wait\": 99}]}}");
    PRESS("Custom Missions", "Fly");
    sitting_tap(sitting, MENU_ACCEPT);
    FightView *view = ((Stage *)sitting->app->state)->view;
    World *world = world_of(sitting);
    Vec2 spot = vec_add(world->view, vec(-340, 0));
    const Particle blast = {view->art.fx[FX_BLAST_MEDIUM], SHAPE_ANIMATION, spot, .life = 30, .age = 4};

    robot_wait(&sitting->robot, SECOND);
    particles_add(&view->particles, blast);
    assert_int_equal(glare(sitting), 0);
    int orb = names_find(&view->mission->tables[TABLE_SHOT], "orb");
    world->shots[world->shot_count++] =
        (Shot){.def = orb, .team = TEAM_ENEMY, .pos = spot, .life = SECOND, .age = SECOND / 2};
    assert_true(glare(sitting) > 20);

    robot_wait(&sitting->robot, 4 * SECOND - world->tick + SECOND);
    assert_int_equal(world->enemies, 0);
    particles_add(&view->particles, blast);
    assert_int_equal(glare(sitting), 0);
    robot_wait(&sitting->robot, 2 * SECOND);
    particles_add(&view->particles, blast);
    assert_true(glare(sitting) > 100);
}

/* ---- Custom missions ---- */

SITTING_TEST(reloading_takes_an_edit_and_flies_on_past_a_mistake)
{
    fly_skirmish(sitting);
    write_skirmish(sitting, SKIRMISH("Second"));
    reload(sitting);
    assert_string_equal(sitting->game->flight->mission->title, "Second");
    int tick = world_of(sitting)->tick;
    write_skirmish(sitting, "{\"name\": ");
    reload(sitting);
    assert_int_equal(toast_kind(sitting), TOAST_FAILURE);
    assert_contains(toast_showing(&sitting->app->ui.toasts)->text, "line 1");
    assert_true(world_of(sitting)->tick > tick);
    write_skirmish(sitting, SKIRMISH("Third"));
    reload(sitting);
    assert_string_equal(sitting->game->flight->mission->title, "Third");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_ENTRY(a_wingmate_joins_and_leaves_a_player_on_the_keyboard),
        SITTING_ENTRY(a_wingmate_joins_and_leaves_a_player_on_another_controller),
        SITTING_ENTRY(a_save_made_by_two_resumes_together_or_alone),
        SITTING_ENTRY(a_click_pauses_only_on_the_button_and_leaves_a_victory),
        SITTING_ENTRY(a_player_who_goes_during_a_fade_comes_back_to_a_pause),
        SITTING_ENTRY(closing_on_the_defeat_screen_comes_back_to_it),
        SITTING_ENTRY(a_trophy_waits_for_the_fight_to_stop),
        SITTING_ENTRY(a_failed_write_is_shown_before_other_news_and_closing_then_asks),
        SITTING_ENTRY(the_assists_reach_the_fight),
        SITTING_ENTRY(aim_assist_bends_the_pointers_aim),
        SITTING_ENTRY(the_dimmer_flashes_and_shake_reach_the_picture),
        SITTING_ENTRY(a_full_screen_keeps_white_for_enemy_fire_until_it_has_been_calm_a_while),
        SITTING_ENTRY(reloading_takes_an_edit_and_flies_on_past_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
