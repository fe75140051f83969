/* Starting, quitting, saving and rebinding through the real scenes: what is kept, and when the player is
 * asked. */
#include <signal.h>
#include <unistd.h>

#include "app/loop.h"
#include "app/preferences.h"
#include "scenes/stage/stage.h"
#include "sitting.h"

static void close_window(Sitting *sitting)
{
    inject_quit();
    robot_settle(&sitting->robot);
}

static void type(Sitting *sitting, const char *key)
{
    inject_tap(key);
    robot_settle(&sitting->robot);
}

SITTING_TEST(enter_four_times_is_flying)
{
    for (int presses = 0; presses < 4; presses++)
        sitting_tap(sitting, MENU_ACCEPT);
    assert_true(app_is_in_play(sitting->app));
    assert_string_equal(sitting->game->flight->mission->name, "Radish");
}

SITTING_TEST(a_held_key_does_not_carry_into_the_next_scene)
{
    inject_key("Return", true);
    robot_wait(&sitting->robot, 3 * TICKS_PER_SECOND);
    assert_string_equal(sitting_focus(sitting), "Radish");
}

SITTING_TEST(closing_in_flight_continues_paused_on_the_same_tick)
{
    PRESS("New Game");
    sitting_launch(sitting);
    robot_wait(&sitting->robot, 100);
    close_window(sitting);
    assert_true(sitting->app->quitting);
    int tick = sitting->game->flight->world.tick;
    sitting_restart(sitting);
    assert_string_equal(sitting_focus(sitting), "Continue");
    sitting_tap(sitting, MENU_ACCEPT);
    assert_string_equal(sitting_focus(sitting), "Resume");
    assert_int_equal(sitting->game->flight->world.tick, tick);
}

SITTING_TEST(closing_during_a_fade_keeps_the_win_and_pays_it_once)
{
    PRESS("New Game");
    sitting_launch(sitting);
    sitting_win(sitting);
    close_window(sitting);
    assert_true(sitting->app->quitting);
    int catnip = sitting->game->campaign.catnip;
    sitting_restart(sitting);
    PRESS("Continue");
    assert_int_equal(sitting->app->scene, SCENE_INTERMISSION);
    assert_true(catnip > 0 && sitting->game->campaign.done[0]);
    assert_int_equal(sitting->game->campaign.catnip, catnip);
}

SITTING_TEST(without_autosave_closing_asks_and_pauses)
{
    PRESS("Options", "Autosave");
    sitting_tap(sitting, MENU_BACK);
    PRESS("New Game");
    sitting_launch(sitting);
    close_window(sitting);
    assert_false(sitting->app->quitting || app_is_in_play(sitting->app));
    assert_string_equal(sitting_focus(sitting), "Cancel");
    sitting_tap(sitting, MENU_ACCEPT);
    PRESS("Quit to Title");
    assert_int_equal(sitting->app->scene, SCENE_STAGE);
    sitting_tap(sitting, MENU_BACK);
    close_window(sitting);
    PRESS("Quit Anyway");
    assert_true(sitting->app->quitting);
    sitting_restart(sitting);
    assert_false(sitting_shows(sitting, "Continue"));
}

SITTING_TEST(a_signal_never_waits_for_an_answer)
{
    sitting->game->settings.autosave = false;
    PRESS("New Game");
    assert_int_equal(raise(SIGHUP), 0);
    robot_wait(&sitting->robot, 1);
    assert_true(sitting->app->quitting && sitting->app->signalled);
}

SITTING_TEST(deleting_asks_first_and_can_be_undone)
{
    PRESS("New Game", "Load/Save");
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_READY);
    PRESS("Slot 1", "Delete");
    sitting_tap(sitting, MENU_ACCEPT);
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_READY);
    PRESS("Delete", "Delete");
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_EMPTY);
    assert_non_null(sitting->app->ui.footer.alarm);
    PRESS("Undo");
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_READY);
}

SITTING_TEST(load_offers_the_manual_save_beside_the_autosave)
{
    PRESS("New Game", "Load/Save", "Slot 1", "Save");
    assert_false(sitting_slot(sitting, 1)->latest.automatic);
    sitting->game->campaign.catnip = 77;
    assert_true(sitting_slot(sitting, 1)->has_manual);
    PRESS("Load");
    assert_true(sitting_shows(sitting, "Latest"));
    PRESS("Your own save");
    assert_int_equal(sitting->game->campaign.catnip, 0);
}

SITTING_TEST(a_new_game_asks_when_no_slot_is_free_and_spares_a_damaged_one)
{
    write_text(path_join(sitting->folder.text, "save05.json").text, "{\"game\":");
    for (int slot = 1; slot < SLOT_COUNT; slot++) {
        PRESS("New Game");
        assert_int_equal(sitting->game->slot, slot);
        sitting->game->campaign.catnip = slot;
        sitting_tap(sitting, MENU_BACK);
        PRESS("Quit to Title");
    }
    PRESS("New Game", "Slot 5");
    assert_true(robot_find(&sitting->robot, "Start Here")->disabled);
    PRESS("Slot 2", "Start Here");
    assert_string_equal(sitting_focus(sitting), "Cancel");
    PRESS("Replace");
    assert_int_equal(sitting_slot(sitting, 2)->latest.campaign.catnip, 0);
    assert_int_equal(sitting_slot(sitting, 2)->undo.campaign.catnip, 2);
    assert_int_equal(sitting_slot(sitting, 5)->state, SAVE_DAMAGED);
}

SITTING_TEST(a_load_that_fails_says_so_and_leaves_the_flight_as_it_was)
{
    PRESS("New Game");
    sitting_launch(sitting);
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Load/Save", "Slot 2", "Save");
    assert_int_equal(sitting_slot(sitting, 1)->state, SAVE_READY);
    int tick = sitting->game->flight->world.tick;
    write_text(path_join(sitting->folder.text, "save01.json").text, "{\"version\": 999}");
    PRESS("Slot 1", "Load");
    assert_int_equal(sitting->app->ui.toasts.queue[0].kind, TOAST_FAILURE);
    assert_int_equal(sitting->game->slot, 2);
    assert_int_equal(sitting->game->flight->world.tick, tick);
    assert_string_equal(sitting_focus(sitting), "Resume");
}

static Control key_of(const Sitting *sitting, Action action)
{
    return sitting->app->bindings.controls[action][COLUMN_KEY];
}

SITTING_TEST(a_rebinding_swaps_on_conflict_survives_a_restart_and_resets)
{
    Control gun = key_of(sitting, ACTION_GUN), pounce = key_of(sitting, ACTION_POUNCE);
    PRESS("Options", "Controls", "Pounce: KEY");
    type(sitting, "Escape");
    assert_true(sitting_shows(sitting, "Reset Keys") &&
                control_equal(key_of(sitting, ACTION_POUNCE), pounce));
    PRESS("Pounce: KEY");
    type(sitting, "J");
    sitting_restart(sitting);
    assert_true(control_equal(key_of(sitting, ACTION_POUNCE), gun) &&
                control_equal(key_of(sitting, ACTION_GUN), pounce));

    PRESS("New Game");
    sitting_launch(sitting);
    int pounces = sitting->game->flight->world.gains.pounces;
    type(sitting, "J");
    assert_int_equal(sitting->game->flight->world.gains.pounces, pounces + 1);
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Options", "Controls", "Reset Keys");
    assert_int_equal(sitting->game->settings.binding_count, 0);
}

SITTING_TEST(a_cleared_binding_stays_cleared_and_prompts_say_so)
{
    PRESS("Options", "Controls", "Clear a Binding", "Cancel", "Gun: KEY");
    type(sitting, "Escape");
    assert_int_equal(sitting->game->settings.binding_count, 0);
    PRESS("Clear a Binding", "Pounce: KEY");
    assert_true(sitting_shows(sitting, "Clear a Binding"));
    sitting_restart(sitting);
    PRESS("New Game");
    sitting_launch(sitting);
    type(sitting, "Space");
    assert_int_equal(sitting->game->flight->world.gains.pounces, 0);
    char prompt[32];
    controls_fill_prompt(sitting->app, "{pounce}", prompt, sizeof prompt);
    assert_string_equal(prompt, "[Unbound]");
}

SITTING_TEST(the_question_on_closing_is_not_answered_into_a_binding)
{
    sitting->game->settings.autosave = false;
    PRESS("New Game", "Options", "Controls", "Pounce: KEY");
    sitting->game->campaign.catnip = 1;
    close_window(sitting);
    PRESS("Cancel");
    assert_int_equal(sitting->game->settings.binding_count, 0);
    assert_false(sitting_shows(sitting, "Quit Anyway"));
}

SITTING_TEST(no_frame_cap_slows_the_game)
{
    for (int cap = 1; cap <= 240; cap++) {
        sitting->game->settings.frame_cap = cap;
        int rate = preferences_window(sitting->app).frame_cap, ticks = 0;
        Stepper stepper = {0};
        for (int frame = 0; frame < rate; frame++)
            ticks += stepper_advance(&stepper, 1.0 / rate, 1);
        assert_in_range(ticks, TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
    }
}

SITTING_TEST(unplugging_in_mid_fight_pauses_and_the_keyboard_takes_over)
{
    sitting_pick_up(sitting, DEVICE_PAD);
    PRESS("New Game");
    sitting_launch(sitting);
    sitting_pick_up(sitting, DEVICE_KEYBOARD);
    assert_false(app_is_in_play(sitting->app));
    PRESS("Resume");
    assert_true(app_is_in_play(sitting->app));
}

SITTING_TEST(a_survival_run_is_resumed_after_closing_and_touches_no_slot)
{
    PRESS("Survival", "New Run");
    sitting_tap(sitting, MENU_ACCEPT);
    robot_wait(&sitting->robot, 100);
    int tick = sitting->game->flight->world.tick;
    sitting_restart(sitting);
    assert_false(sitting_shows(sitting, "Continue"));
    PRESS("Survival", "New Run", "Cancel", "Resume Run");
    assert_int_equal(sitting->game->flight->world.tick, tick);
}

/* Makes every write of slot 1 fail, as a full disk would. */
static Path block_slot(const Sitting *sitting)
{
    Path obstacle = path_join(sitting->folder.text, words("save01.json.%ld.unfinished", (long)getpid()).text);
    game_loss_on_leaving(sitting->game);
    assert_true(folder_make(obstacle.text, &(Error){0}));
    return obstacle;
}

SITTING_TEST(every_way_out_of_a_game_that_could_not_be_saved_asks_and_says_so)
{
    PRESS("New Game", "Load/Save", "Slot 2", "Save", "Slot 1", "Load");
    sitting_launch(sitting);
    Path obstacle = block_slot(sitting);
    sitting_win(sitting);
    robot_settle(&sitting->robot);
    PRESS("Continue");
    while (sitting->app->scene != SCENE_INTERMISSION)
        sitting_tap(sitting, MENU_BACK);
    const Dialog *dialog = &sitting->app->ui.dialog;
    sitting_tap(sitting, MENU_BACK);
    assert_contains(dialog->text, "could not be saved");
    PRESS("Cancel", "Load/Save", "Slot 2", "Load");
    assert_contains(dialog->text, "could not be saved");
    assert_string_equal(sitting_focus(sitting), "Cancel");
    PRESS("Cancel");
    assert_true(sitting->game->campaign.done[0]);

    folder_remove(obstacle.text);
    PRESS("Load");
    assert_int_equal(sitting->game->slot, 2);
    assert_true(sitting_slot(sitting, 1)->latest.campaign.done[0]);
    FOR_EACH (toast, sitting->app->ui.toasts.queue, sitting->app->ui.toasts.count)
        assert_int_not_equal(toast->kind, TOAST_FAILURE);
}

SITTING_TEST(pausing_in_a_victory_leads_only_to_the_debrief)
{
    PRESS("New Game");
    sitting_launch(sitting);
    sitting->game->flight->world.outcome = OUTCOME_WON;
    sitting_tap(sitting, MENU_PAUSE);
    assert_false(sitting_shows(sitting, "Return to Base") || sitting_shows(sitting, "Restart"));
    PRESS("Skip to Debrief");
    assert_int_equal(sitting->app->scene, SCENE_DEBRIEF);
    assert_true(sitting->game->debrief.first_win);
}

static void lose(Sitting *sitting)
{
    sitting->game->flight->world.outcome = OUTCOME_LOST;
    robot_wait(&sitting->robot, 2 * DEFEAT_TICKS);
}

SITTING_TEST(the_second_defeat_offers_an_easier_difficulty_even_after_a_restart)
{
    PRESS("New Game");
    sitting_launch(sitting);
    lose(sitting);
    assert_false(sitting_shows(sitting, "Retry on Easy"));
    PRESS("Restart", "Restart");
    lose(sitting);
    PRESS("Retry on Easy");
    assert_true(app_is_in_play(sitting->app));
    assert_int_equal(sitting->game->flight->world.difficulty, DIFFICULTY_EASY);
    assert_int_equal(sitting_slot(sitting, 1)->latest.campaign.difficulty, DIFFICULTY_EASY);
}

SITTING_TEST(a_run_saved_at_the_moment_of_death_resumes_on_its_results)
{
    PRESS("Survival", "New Run");
    sitting_tap(sitting, MENU_ACCEPT);
    sitting->game->flight->world.outcome = OUTCOME_LOST;
    sitting_restart(sitting);
    PRESS("Survival", "Resume Run");
    assert_int_equal(sitting->app->scene, SCENE_DEBRIEF);
}

SITTING_TEST(an_offer_stops_the_fight_and_takes_no_stray_press)
{
    PRESS("Survival", "New Run");
    sitting_tap(sitting, MENU_ACCEPT);
    World *world = &sitting->game->flight->world;
    int yarn = content_find(sitting->app->content, TABLE_ITEM, "yarn"), tick = world->tick;
    world->offer[0] = content_find(sitting->app->content, TABLE_ITEM, "hiss");
    world->offer[1] = yarn;
    world->offer_count = 2;
    for (int press = 0; press < 5; press++) {
        inject_tap("Space");
        inject_click(sitting->app->window, vec(500, 400));
        robot_wait(&sitting->robot, 4);
    }
    robot_wait(&sitting->robot, 5 * TICKS_PER_SECOND);
    assert_true(world->offer_count == 2 && world->tick == tick);
    sitting_tap(sitting, MENU_PAUSE);
    PRESS("Resume");
    robot_wait(&sitting->robot, TICKS_PER_SECOND);
    PRESS(sitting->app->content->items[yarn].title);
    assert_true(world->kit.gun == yarn && world->tick > tick);
}

SITTING_TEST(reloading_a_mended_mission_withdraws_its_error)
{
    static const char MISSION[] = "{\"name\": \"Mine\", \"scripts\": {\"main\": [{\"wait\": 99}]}}";
    Path path = path_join(sitting->folder.text, "missions/mine.json");
    const Toasts *toasts = &sitting->app->ui.toasts;
    write_text(path.text, MISSION);
    PRESS("Custom Missions", "Fly");
    static const char *const EDITS[] = {"{", "[]", MISSION};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        write_text(path.text, EDITS[i]);
        type(sitting, "F5");
        assert_int_equal(toasts->count, EDITS[i] != MISSION);
    }
}

SITTING_TEST(a_deal_that_disables_its_button_is_not_followed_by_a_refusal)
{
    sitting_pick_up(sitting, DEVICE_MOUSE);
    PRESS("New Game");
    sitting->game->campaign.hull = 9;
    sitting->game->campaign.catnip = 100;
    PRESS("Shop", "Repair for");
    assert_string_equal(layer_focused(&sitting->app->ui.page)->help, "Bought.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_ENTRY(enter_four_times_is_flying),
        SITTING_ENTRY(a_held_key_does_not_carry_into_the_next_scene),
        SITTING_ENTRY(closing_in_flight_continues_paused_on_the_same_tick),
        SITTING_ENTRY(closing_during_a_fade_keeps_the_win_and_pays_it_once),
        SITTING_ENTRY(without_autosave_closing_asks_and_pauses),
        SITTING_ENTRY(a_signal_never_waits_for_an_answer),
        SITTING_ENTRY(deleting_asks_first_and_can_be_undone),
        SITTING_ENTRY(load_offers_the_manual_save_beside_the_autosave),
        SITTING_ENTRY(a_new_game_asks_when_no_slot_is_free_and_spares_a_damaged_one),
        SITTING_ENTRY(a_load_that_fails_says_so_and_leaves_the_flight_as_it_was),
        SITTING_ENTRY(a_rebinding_swaps_on_conflict_survives_a_restart_and_resets),
        SITTING_ENTRY(a_cleared_binding_stays_cleared_and_prompts_say_so),
        SITTING_ENTRY(the_question_on_closing_is_not_answered_into_a_binding),
        SITTING_ENTRY(no_frame_cap_slows_the_game),
        SITTING_ENTRY(unplugging_in_mid_fight_pauses_and_the_keyboard_takes_over),
        SITTING_ENTRY(a_survival_run_is_resumed_after_closing_and_touches_no_slot),
        SITTING_ENTRY(every_way_out_of_a_game_that_could_not_be_saved_asks_and_says_so),
        SITTING_ENTRY(pausing_in_a_victory_leads_only_to_the_debrief),
        SITTING_ENTRY(the_second_defeat_offers_an_easier_difficulty_even_after_a_restart),
        SITTING_ENTRY(a_run_saved_at_the_moment_of_death_resumes_on_its_results),
        SITTING_ENTRY(an_offer_stops_the_fight_and_takes_no_stray_press),
        SITTING_ENTRY(reloading_a_mended_mission_withdraws_its_error),
        SITTING_ENTRY(a_deal_that_disables_its_button_is_not_followed_by_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
