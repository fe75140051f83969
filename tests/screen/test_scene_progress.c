/* Starting, quitting, saving and rebinding through the real scenes: what is kept, and when the player is
 * asked. */
#include <signal.h>
#include <unistd.h>

#include "app/loop.h"
#include "app/preferences.h"
#include "running_game.h"
#include "scenes/hud/control_hints.h"

static void close_window(RunningGame *running)
{
    inject_quit();
    robot_settle(&running->robot);
}

static void type(RunningGame *running, const char *key)
{
    inject_tap(key);
    robot_settle(&running->robot);
}

APP_TEST(a_held_key_does_not_carry_into_the_next_scene)
{
    PRESS("new_game");
    inject_key("Return", true);
    robot_wait(&running->robot, 10 * TICKS_PER_SECOND);
    assert_int_equal(running->app->scene, SCENE_STORY);
}

APP_TEST(closing_in_flight_continues_paused_on_the_same_tick)
{
    running_start_campaign(running);
    running_launch(running);
    robot_wait(&running->robot, 100);
    close_window(running);
    assert_true(running->app->quitting);
    int tick = running->game->flight->world.tick;
    running_restart(running);
    assert_string_equal(running_focus(running), "continue");
    running_tap(running, MENU_ACCEPT);
    assert_string_equal(running_focus(running), "resume");
    assert_int_equal(running->game->flight->world.tick, tick);
}

APP_TEST(closing_during_a_fade_keeps_the_win_and_pays_it_once)
{
    running_start_campaign(running);
    running_launch(running);
    running_win(running);
    close_window(running);
    assert_true(running->app->quitting);
    int catnip = running->game->campaign.catnip;
    running_restart(running);
    PRESS("continue");
    assert_int_equal(running->app->scene, SCENE_INTERMISSION);
    assert_true(catnip > 0 && running->game->campaign.done[0]);
    assert_int_equal(running->game->campaign.catnip, catnip);
}

APP_TEST(without_autosave_closing_asks_and_pauses)
{
    PRESS("options", "autosave");
    running_tap(running, MENU_BACK);
    running_start_campaign(running);
    running_launch(running);
    close_window(running);
    assert_false(running->app->quitting || app_is_in_play(running->app));
    assert_string_equal(running_focus(running), "cancel");
    running_tap(running, MENU_ACCEPT);
    PRESS("quit_to_title");
    assert_int_equal(running->app->scene, SCENE_STAGE);
    running_tap(running, MENU_BACK);
    close_window(running);
    PRESS("quit_unsaved");
    assert_true(running->app->quitting);
    running_restart(running);
    assert_false(running_shows(running, "continue"));
}

APP_TEST(a_signal_never_waits_for_an_answer)
{
    running->game->settings.autosave = false;
    running_start_campaign(running);
    assert_int_equal(raise(SIGHUP), 0);
    robot_wait(&running->robot, 1);
    assert_true(running->app->quitting && running->app->signalled);
}

APP_TEST(deleting_asks_first_and_can_be_undone)
{
    running_start_campaign(running);
    PRESS("saves");
    assert_int_equal(running_slot(running, 1)->state, SAVE_READY);
    PRESS("slot#1", "delete");
    running_tap(running, MENU_ACCEPT);
    assert_int_equal(running_slot(running, 1)->state, SAVE_READY);
    PRESS("delete", "confirm_delete");
    assert_int_equal(running_slot(running, 1)->state, SAVE_EMPTY);
    assert_non_null(running->app->ui.footer.alarm);
    PRESS("undo");
    assert_int_equal(running_slot(running, 1)->state, SAVE_READY);
}

APP_TEST(load_offers_the_manual_save_beside_the_autosave)
{
    running_start_campaign(running);
    PRESS("saves", "slot#1", "save");
    assert_false(running_slot(running, 1)->latest.automatic);
    running->game->campaign.catnip = 77;
    assert_true(running_slot(running, 1)->has_manual);
    PRESS("load");
    assert_string_equal(running_label(running, "confirm_load"), "Latest");
    PRESS(WIDGET_NAME("confirm_load", COPY_MANUAL));
    assert_int_equal(running->game->campaign.catnip, 0);
}

APP_TEST(a_new_game_asks_when_no_slot_is_free_and_spares_a_damaged_one)
{
    write_text(path_join(running->folder.text, "save05.json").text, "{\"game\":");
    for (int slot = 1; slot < SLOT_COUNT; slot++) {
        running_start_campaign(running);
        assert_int_equal(running->game->slot, slot);
        running->game->campaign.catnip = slot;
        running_tap(running, MENU_BACK);
        PRESS("confirm_quit");
    }
    PRESS("new_game", "difficulty#1", "slot#5");
    assert_true(robot_find(&running->robot, "start_here")->disabled);
    PRESS("slot#2", "start_here");
    assert_string_equal(running_focus(running), "cancel");
    PRESS("confirm_replace");
    assert_int_equal(running->app->scene, SCENE_STORY);
    assert_int_equal(running_slot(running, 2)->latest.campaign.catnip, 0);
    assert_int_equal(running_slot(running, 2)->undo.campaign.catnip, 2);
    assert_int_equal(running_slot(running, 5)->state, SAVE_DAMAGED);
}

APP_TEST(a_load_that_fails_says_so_and_leaves_the_flight_as_it_was)
{
    running_start_campaign(running);
    running_launch(running);
    running_tap(running, MENU_PAUSE);
    PRESS("saves", "slot#2", "save");
    assert_int_equal(running_slot(running, 1)->state, SAVE_READY);
    int tick = running->game->flight->world.tick;
    write_text(path_join(running->folder.text, "save01.json").text, "{\"version\": 999}");
    PRESS("slot#1", "load");
    assert_int_equal(running->app->ui.toasts.queue[0].kind, TOAST_FAILURE);
    assert_int_equal(running->game->slot, 2);
    assert_int_equal(running->game->flight->world.tick, tick);
    assert_string_equal(running_focus(running), "resume");
}

static Control key_of(const RunningGame *running, Action action)
{
    return running->app->bindings.controls[action][COLUMN_KEY];
}

APP_TEST(a_rebinding_swaps_on_conflict_survives_a_restart_and_resets)
{
    Control gun = key_of(running, ACTION_GUN), pounce = key_of(running, ACTION_POUNCE);
    PRESS("options", "controls", BINDING(ACTION_POUNCE, COLUMN_KEY));
    type(running, "Escape");
    assert_true(running_shows(running, "reset_keys") &&
                control_equal(key_of(running, ACTION_POUNCE), pounce));
    PRESS(BINDING(ACTION_POUNCE, COLUMN_KEY));
    type(running, "J");
    running_restart(running);
    assert_true(control_equal(key_of(running, ACTION_POUNCE), gun) &&
                control_equal(key_of(running, ACTION_GUN), pounce));

    running_start_campaign(running);
    running_launch(running);
    int pounces = running->game->flight->world.gains.pounces;
    type(running, "J");
    assert_int_equal(running->game->flight->world.gains.pounces, pounces + 1);
    running_tap(running, MENU_PAUSE);
    PRESS("options", "controls", "reset_keys");
    assert_int_equal(running->game->settings.binding_count, 0);
}

APP_TEST(a_cleared_binding_stays_cleared_and_prompts_say_so)
{
    PRESS("options", "controls", "clear", "clear", BINDING(ACTION_GUN, COLUMN_KEY));
    type(running, "Escape");
    assert_int_equal(running->game->settings.binding_count, 0);
    PRESS("clear", BINDING(ACTION_POUNCE, COLUMN_KEY));
    assert_string_equal(running_label(running, "clear"), "Clear a Binding");
    running_restart(running);
    running_start_campaign(running);
    running_launch(running);
    type(running, "Space");
    assert_int_equal(running->game->flight->world.gains.pounces, 0);
    assert_string_equal(control_hints_fill(running->app, "{pounce}"), "[Unbound]");
}

APP_TEST(the_question_on_closing_is_not_answered_into_a_binding)
{
    running->game->settings.autosave = false;
    running_start_campaign(running);
    PRESS("options", "controls", BINDING(ACTION_POUNCE, COLUMN_KEY));
    running->game->campaign.catnip = 1;
    close_window(running);
    PRESS("cancel");
    assert_int_equal(running->game->settings.binding_count, 0);
    assert_false(running_shows(running, "quit_unsaved"));
}

APP_TEST(no_frame_cap_slows_the_game)
{
    for (int cap = 1; cap <= 240; cap++) {
        running->game->settings.frame_cap = cap;
        int rate = preferences_window(running->app).frame_cap, ticks = 0;
        Stepper stepper = {0};
        for (int frame = 0; frame < rate; frame++)
            ticks += stepper_advance(&stepper, 1.0 / rate, 1);
        assert_in_range(ticks, TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
    }
}

APP_TEST(unplugging_in_mid_fight_pauses_and_the_keyboard_takes_over)
{
    running_pick_up(running, DEVICE_PAD);
    running_start_campaign(running);
    running_launch(running);
    running_pick_up(running, DEVICE_KEYBOARD);
    assert_false(app_is_in_play(running->app));
    PRESS("resume");
    assert_true(app_is_in_play(running->app));
}

APP_TEST(a_survival_run_is_resumed_after_closing_and_touches_no_slot)
{
    PRESS("survival", "new_run");
    running_tap(running, MENU_ACCEPT);
    robot_wait(&running->robot, 100);
    int tick = running->game->flight->world.tick;
    running_restart(running);
    assert_false(running_shows(running, "continue"));
    PRESS("survival", "new_run", "cancel", "resume_run");
    assert_int_equal(running->game->flight->world.tick, tick);
}

/* Makes every write of slot 1 fail, as a full disk would. */
static Path block_slot(const RunningGame *running)
{
    char name[64];
    Path obstacle =
        path_join(running->folder.text, FORMAT(name, "save01.json.%ld.unfinished", (long)getpid()));
    game_loss_on_leaving(running->game);
    assert_true(folder_make(obstacle.text, &(Error){0}));
    return obstacle;
}

APP_TEST(every_way_out_of_a_game_that_could_not_be_saved_asks_and_says_so)
{
    running_start_campaign(running);
    PRESS("saves", "slot#2", "save", "slot#1", "load");
    running_launch(running);
    Path obstacle = block_slot(running);
    running_win(running);
    robot_settle(&running->robot);
    PRESS("continue");
    while (running->app->scene != SCENE_INTERMISSION)
        running_tap(running, MENU_BACK);
    const Dialog *dialog = &running->app->ui.dialog;
    running_tap(running, MENU_BACK);
    assert_contains(dialog->question.text, "could not be saved");
    PRESS("cancel", "saves", "slot#2", "load");
    assert_contains(dialog->question.text, "could not be saved");
    assert_string_equal(running_focus(running), "cancel");
    PRESS("cancel");
    assert_true(running->game->campaign.done[0]);

    folder_remove(obstacle.text);
    PRESS("load");
    assert_int_equal(running->game->slot, 2);
    assert_true(running_slot(running, 1)->latest.campaign.done[0]);
    FOR_EACH (toast, running->app->ui.toasts.queue, running->app->ui.toasts.count)
        assert_int_not_equal(toast->kind, TOAST_FAILURE);
}

APP_TEST(pausing_in_a_victory_leads_only_to_the_debrief)
{
    running_start_campaign(running);
    running_launch(running);
    running->game->flight->world.outcome = OUTCOME_WON;
    running_tap(running, MENU_PAUSE);
    assert_false(running_shows(running, "give_up") || running_shows(running, "restart"));
    PRESS("skip_to_debrief");
    assert_int_equal(running->app->scene, SCENE_DEBRIEF);
    assert_true(running->game->debrief.first_win);
}

static void lose(RunningGame *running)
{
    running->game->flight->world.outcome = OUTCOME_LOST;
    robot_wait(&running->robot, 2 * DEFEAT_TICKS);
}

APP_TEST(the_second_defeat_offers_an_easier_difficulty_even_after_a_restart)
{
    running_start_campaign(running);
    running_launch(running);
    lose(running);
    assert_false(running_shows(running, "retry_easier"));
    PRESS("restart", "confirm_restart");
    lose(running);
    PRESS("retry_easier");
    assert_true(app_is_in_play(running->app));
    assert_int_equal(running->game->flight->world.difficulty, DIFFICULTY_EASY);
    assert_int_equal(running_slot(running, 1)->latest.campaign.difficulty, DIFFICULTY_EASY);
}

APP_TEST(a_run_saved_at_the_moment_of_death_resumes_on_its_results)
{
    PRESS("survival", "new_run");
    running_tap(running, MENU_ACCEPT);
    running->game->flight->world.outcome = OUTCOME_LOST;
    running_restart(running);
    PRESS("survival", "resume_run");
    assert_int_equal(running->app->scene, SCENE_DEBRIEF);
}

APP_TEST(an_offer_stops_the_fight_and_takes_no_stray_press)
{
    PRESS("survival", "new_run");
    running_tap(running, MENU_ACCEPT);
    World *world = &running->game->flight->world;
    int yarn = content_find(running->app->content, TABLE_ITEM, "yarn"), tick = world->tick;
    world->offer[0] = content_find(running->app->content, TABLE_ITEM, "hiss");
    world->offer[1] = yarn;
    world->offer_count = 2;
    for (int press = 0; press < 5; press++) {
        inject_tap("Space");
        inject_click(running->app->window, vec(500, 400));
        robot_wait(&running->robot, 4);
    }
    robot_wait(&running->robot, 5 * TICKS_PER_SECOND);
    assert_true(world->offer_count == 2 && world->tick == tick);
    running_tap(running, MENU_PAUSE);
    PRESS("resume");
    robot_wait(&running->robot, TICKS_PER_SECOND);
    PRESS("offer#1");
    assert_true(world->kit.gun == yarn && world->tick > tick);
}

APP_TEST(reloading_a_mended_mission_withdraws_its_error)
{
    static const char MISSION[] = "{\"name\": \"Mine\", \"scripts\": {\"main\": [{\"wait\": 99}]}}";
    Path path = path_join(running->folder.text, "missions/mine.json");
    const Toasts *toasts = &running->app->ui.toasts;
    write_text(path.text, MISSION);
    PRESS("custom_missions", "fly");
    static const char *const EDITS[] = {"{", "[]", MISSION};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        write_text(path.text, EDITS[i]);
        type(running, "F5");
        assert_int_equal(toasts->count, EDITS[i] != MISSION);
    }
}

APP_TEST(a_deal_that_disables_its_button_is_not_followed_by_a_refusal)
{
    running_pick_up(running, DEVICE_MOUSE);
    running_start_campaign(running);
    running->game->campaign.hull = 9;
    running->game->campaign.catnip = 100;
    PRESS("shop", "deal");
    assert_string_equal(layer_focused(&running->app->ui.page)->help, "Bought.");
    assert_false(game_has_unsaved_progress(running->game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_ENTRY(a_held_key_does_not_carry_into_the_next_scene),
        APP_ENTRY(closing_in_flight_continues_paused_on_the_same_tick),
        APP_ENTRY(closing_during_a_fade_keeps_the_win_and_pays_it_once),
        APP_ENTRY(without_autosave_closing_asks_and_pauses),
        APP_ENTRY(a_signal_never_waits_for_an_answer),
        APP_ENTRY(deleting_asks_first_and_can_be_undone),
        APP_ENTRY(load_offers_the_manual_save_beside_the_autosave),
        APP_ENTRY(a_new_game_asks_when_no_slot_is_free_and_spares_a_damaged_one),
        APP_ENTRY(a_load_that_fails_says_so_and_leaves_the_flight_as_it_was),
        APP_ENTRY(a_rebinding_swaps_on_conflict_survives_a_restart_and_resets),
        APP_ENTRY(a_cleared_binding_stays_cleared_and_prompts_say_so),
        APP_ENTRY(the_question_on_closing_is_not_answered_into_a_binding),
        APP_ENTRY(no_frame_cap_slows_the_game),
        APP_ENTRY(unplugging_in_mid_fight_pauses_and_the_keyboard_takes_over),
        APP_ENTRY(a_survival_run_is_resumed_after_closing_and_touches_no_slot),
        APP_ENTRY(every_way_out_of_a_game_that_could_not_be_saved_asks_and_says_so),
        APP_ENTRY(pausing_in_a_victory_leads_only_to_the_debrief),
        APP_ENTRY(the_second_defeat_offers_an_easier_difficulty_even_after_a_restart),
        APP_ENTRY(a_run_saved_at_the_moment_of_death_resumes_on_its_results),
        APP_ENTRY(an_offer_stops_the_fight_and_takes_no_stray_press),
        APP_ENTRY(reloading_a_mended_mission_withdraws_its_error),
        APP_ENTRY(a_deal_that_disables_its_button_is_not_followed_by_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
