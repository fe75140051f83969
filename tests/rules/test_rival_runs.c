/* Two copies of the game that play the same run. */
#include "sandbox.h"

#include "prowl/run.h"

static const ProwlSetup PLAIN = {.seed = 3, .difficulty = DIFFICULTY_NORMAL};

static Game *resume_beside(Game *game)
{
    sandbox_notice(game);
    Game *other = sandbox_open_beside(game);
    assert_true(game_resume_run(other, game->mode, &(Error){0}));
    return other;
}

static void fly(Game *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        game_step(game, &(TickInput){0}, NULL);
    game_autosave(game);
}

static void win_fights(Game *game, int count)
{
    for (int i = 0; i < count; i++) {
        sandbox_advance_to(game, PROWL_FLYING);
        sandbox_advance(game);
    }
    game_autosave(game);
}

/* Returns the stops that another copy has made of the game's run before quitting. */
static int overtake(Game *game)
{
    Game *other = resume_beside(game);
    win_fights(other, 2);
    int stops = prowl_stops_made(&other->prowl);
    assert_true(game_close(other));
    return stops;
}

TEST(the_run_that_got_further_is_the_one_resumed)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    int stops = overtake(game);
    sandbox_advance(game);
    game_autosave(game);
    Notice notice = sandbox_notice(game);
    assert_contains(notice.message.text, "Another copy of the game has a run that got further");
    assert_contains(notice.message.text, "prowl.json.rival-1");
    sandbox_advance_to(game, PROWL_FLYING);
    assert_contains(game_loss_on_leaving(game), "got further");
    assert_contains(game_saving_problem(game), "got further");
    assert_int_equal(sandbox_notice(game).kind, NOTICE_NOTHING);
    sandbox_expect(game, "prowl.json.rival-1", "\"flying\"");
    assert_false(sandbox_has(game, "prowl.json.rival-2"));
    game_leave(game);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    assert_int_equal(prowl_stops_made(&game->prowl), stops);
    assert_null(game_loss_on_leaving(game));
    sandbox_close(game);
}

TEST(a_run_that_catches_up_takes_the_file_back)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    int stops = overtake(game);
    win_fights(game, 1);
    sandbox_notice(game);
    win_fights(game, 2);
    assert_contains(sandbox_notice(game).message.text, "replaces one from another copy");
    assert_null(game_loss_on_leaving(game));
    game = sandbox_reopen(game);
    WaitingRun waiting = game_find_run(game, MODE_PROWL);
    assert_true(waiting.found && prowl_stops_made(&waiting.prowl) > stops);
    sandbox_close(game);
}

TEST(ending_a_prowl_that_is_behind_leaves_the_further_one)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    win_fights(game, 1);
    int stops = overtake(game);
    game_end_run(game);
    assert_contains(sandbox_notice(game).message.text, "got further");
    game = sandbox_reopen(game);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    game_end_run(game);
    assert_int_equal(game->profile.prowls.count, 1);
    assert_int_equal(game->profile.prowls.records[0].stops, stops);
    sandbox_close(game);
}

TEST(a_survival_run_that_both_copies_end_is_counted_once)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_NORMAL);
    game->flight->world.gains.kills = 40;
    fly(game, 10);
    Game *other = resume_beside(game);
    other->flight->world.gains.kills = 50;
    fly(other, 10);
    assert_true(game_close(other));
    game_finish(game);
    game = sandbox_reopen(game);
    assert_true(game_resume_run(game, MODE_SURVIVAL, &(Error){0}));
    assert_int_equal(game->flight->world.tick, 20);
    game_finish(game);
    game = sandbox_reopen(game);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 50);
    assert_false(game_find_run(game, MODE_SURVIVAL).found);
    sandbox_close(game);
}

TEST(a_run_that_another_copy_gave_to_the_autopilot_can_be_resumed)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    sandbox_advance_to(game, PROWL_FLYING);
    Game *other = resume_beside(game);
    other->autopilot = true;
    fly(other, 10);
    assert_true(game_close(other));
    fly(game, 20);
    assert_contains(sandbox_notice(game).message.text, "has ended this run");
    game = sandbox_reopen(game);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    assert_true(game->prowl.assists & ASSIST_AUTOPILOT);
    assert_int_equal(game->profile.prowls.count, 1);
    sandbox_close(game);
}

TEST(a_run_that_another_copy_has_ended_is_not_said_to_be_kept)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, PLAIN);
    win_fights(game, 1);
    Game *other = resume_beside(game);
    game_end_run(other);
    assert_true(game_close(other));
    win_fights(game, 1);
    assert_contains(game_loss_on_leaving(game), "has ended this run");
    assert_true(sandbox_has(game, "prowl.json.rival-1") && !sandbox_has(game, "prowl.json"));
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_that_got_further_is_the_one_resumed),
        cmocka_unit_test(a_run_that_catches_up_takes_the_file_back),
        cmocka_unit_test(ending_a_prowl_that_is_behind_leaves_the_further_one),
        cmocka_unit_test(a_survival_run_that_both_copies_end_is_counted_once),
        cmocka_unit_test(a_run_that_another_copy_gave_to_the_autopilot_can_be_resumed),
        cmocka_unit_test(a_run_that_another_copy_has_ended_is_not_said_to_be_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
