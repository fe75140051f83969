/* The options, and the commands that need no window. */
#include <stdlib.h>

#include "sample_pack.h"
#include "sandbox.h"

#include "cli/commands.h"
#include "cli/folders.h"
#include "cli/startup.h"

enum { NEEDS_WINDOW = -1 };

typedef struct Run {
    char line[8192];
    Options options;
    int status;
    char out[8192], err[2048];
} Run;

/* Arguments are parted by bars, since paths may hold spaces. */
PRINTF_LIKE(2) static int run_line(Run *run, const char *format, ...)
{
    char given[4096], *argv[24];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(given, sizeof given, format, arguments);
    va_end(arguments);
    *run = (Run){.status = NEEDS_WINDOW};
    FORMAT(run->line, "shooter3|--data-dir|%s|%s", SOURCE_DIR, given);
    int argc = 0;
    for (char *word = strtok(run->line, "|"); word; word = strtok(NULL, "|"))
        argv[argc++] = word;
    FILE *out = fmemopen(run->out, sizeof run->out - 1, "w"),
         *err = fmemopen(run->err, sizeof run->err - 1, "w");
    commands_handle(&run->options, argc, argv, out, err, &run->status);
    run->options.files = NULL;
    fclose(out);
    fclose(err);
    return run->status;
}

TEST(options_for_play_are_passed_on)
{
    Run run;
    assert_int_equal(run_line(&run,
                              "--load=5|--mission|Radish|--skip|1.5|--seed|4294967295|--autopilot|Expert|"
                              "--difficulty=hard|--mute|--frames|0"),
                     NEEDS_WINDOW);
    const Options *options = &run.options;
    assert_true(options->task == TASK_PLAY && options->mute && !options->windowed);
    assert_true(options->load == 5 && options->skip == 90 && options->seed == UINT32_MAX &&
                options->frames == 0);
    assert_true(options->autopilot == SKILL_EXPERT && options->difficulty == DIFFICULTY_HARD);
    assert_string_equal(options->mission, "Radish");
    assert_string_equal(run.out, "");
}

TEST(wrong_usage_exits_2_and_says_why)
{
    static const char *const CASES[][2] = {
        {"--kit|hiss", "--kit needs"},
        {"--kit|hiss|--simulate|campaign", "--kit needs"},
        {"--kit|hiss|--mission|Radish|--load|1", "--kit needs"},
        {"--lod|1", "the nearest is \"--load\""},
        {"--load", "--load needs N"},
        {"--mission|--mute", "--mission needs NAME|FILE"},
        {"--load|6", "--load: must be from 1 to 5, not 6"},
        {"--load|1x", "--load: must be a whole number"},
        {"--seed|-1", "--seed: must be from 0"},
        {"--load|1|--skip|nan", "--skip: must be a number"},
        {"--skip|3", "--skip needs --mission"},
        {"--difficulty|brutle", "the nearest is \"brutal\""},
        {"--mute=yes", "--mute takes no value"},
        {"--windowed|--fullscreen", "cannot be combined"},
        {"--check|--list-saves", "--check and --list-saves cannot be combined"},
        {"--simulate|campaign|--load|1", "cannot be combined"},
        {"Radish", "\"Radish\" is not an option"},
    };
    Run run;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(run_line(&run, "%s", CASES[i][0]), EXIT_USAGE);
        assert_contains(run.err, CASES[i][1]);
        assert_string_equal(run.out, "");
    }
}

TEST(the_manual_has_every_option_of_the_help)
{
    Run run;
    assert_int_equal(run_line(&run, "--version"), 0);
    assert_string_equal(run.out, "shooter3 " SHOOTER3_VERSION "\n");
    assert_int_equal(run_line(&run, "--check|--help"), 0);
    assert_contains(run.out, "--simulate");
    char *manual = text_of_file(SOURCE_DIR "/docs/command-line.md");
    for (char *word = strtok(run.out, " \n"); word; word = strtok(NULL, " \n"))
        if (strncmp(word, "--", 2) == 0)
            assert_contains(manual, word);
    free(manual);
}

TEST(folders_have_defaults_and_clear_errors)
{
    Path path;
    Error error;
    setenv("HOME", "/home/pip", true);
    setenv("XDG_DATA_HOME", "relative", true);
    assert_true(folders_find_user(&path, NULL, &error));
    assert_string_equal(path.text, "/home/pip/.local/share/shooter3");
    setenv("XDG_DATA_HOME", "/data", true);
    assert_true(folders_find_user(&path, NULL, &error));
    assert_string_equal(path.text, "/data/shooter3");
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    assert_false(folders_find_user(&path, NULL, &error));
    Run run;
    assert_int_equal(run_line(&run, "--check|--data-dir|%s/src", SOURCE_DIR), 1);
    assert_contains(run.err, "there is no folder \"data\"");
}

TEST(saves_are_listed_and_nothing_is_written)
{
    Game *game = sandbox_open();
    char *smallest = text_of_file(FIXTURE("smallest.json"));
    sandbox_put(game, "save01.json", smallest);
    sandbox_put(game, "save02.json", "{");
    sandbox_put(game, "save02.json.bak", smallest);
    free(smallest);
    game_new(game, 3, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    assert_null(game_loss_on_quitting(game));
    Run run;
    assert_int_equal(run_line(&run, "--list-saves|--user-dir|%s", game->folder.text), 0);
    assert_contains(run.out, "{\"slot\":1,\"state\":\"ready\",\"date\":4102444800,\"catnip\":640,"
                             "\"missionsDone\":1,\"flight\":null}\n");
    assert_contains(run.out, "Its backup stands in.\",\"fromBackup\":true");
    assert_contains(run.out,
                    "\"flight\":{\"mission\":\"Radish\",\"tick\":0}}\n{\"slot\":4,\"state\":\"empty\"}\n");
    assert_int_equal(run_line(&run, "--list-saves|--user-dir|%s/new", game->folder.text), 0);
    assert_false(sandbox_has(game, "new") || sandbox_has(game, "save02.json.damaged-1"));
    sandbox_close(game);
}

TEST(check_passes_the_game_and_reports_each_bad_file)
{
    Run run;
    assert_int_equal(run_line(&run, "--check"), 0);
    assert_string_equal(run.err, "");
    assert_int_equal(run_line(&run, "--check|%s|none.json|%s", FIXTURE("smallest.json"),
                              SOURCE_DIR "/data/missions/radish.json"),
                     1);
    assert_contains(run.err, "smallest.json: name: is missing\n");
    assert_contains(run.err, "none.json: No such file");
    assert_null(strstr(run.err, "radish"));
}

TEST(a_simulation_repeats_exactly)
{
    Run first, second;
    assert_int_equal(run_line(&first, "--simulate|radish|--autopilot|expert"), 0);
    assert_contains(first.out, "{\"mission\":\"Radish\",\"system\":1,\"outcome\":\"won\",\"ticks\":");
    run_line(&second, "--simulate|%s|--autopilot|expert", SOURCE_DIR "/data/missions/radish.json");
    assert_string_equal(first.out, second.out);
    run_line(&second, "--simulate|radish|--autopilot|expert|--seed|2");
    assert_string_not_equal(first.out, second.out);
    assert_int_equal(run_line(&first, "--simulate|Radsh"), 1);
    assert_contains(first.err, "the nearest is \"Radish\"");
}

TEST(a_loss_names_its_objective)
{
    Path folder = scratch_folder(), path = path_join(folder.text, "doomed.json");
    write_text(path.text,
               "{\"name\": \"Doomed\","
               " \"objectives\": {\"hurry\": {\"kind\": \"survive\", \"seconds\": 9, \"text\": \"Go\"}},"
               " \"scripts\": {\"main\": [{\"begin\": \"hurry\"}, {\"wait\": 1}, {\"fail\": \"hurry\"}]}}");
    Run run;
    assert_int_equal(run_line(&run, "--simulate|%s", path.text), 1);
    assert_contains(run.out, "\"outcome\":\"lost\"");
    assert_contains(run.out, "\"objective\":\"hurry\"}\n");
    folder_remove(folder.text);
}

TEST(a_simulation_gives_the_medians_of_what_was_in_view_and_the_rank_of_a_win)
{
    Run run;
    assert_int_equal(run_line(&run, "--simulate|%s", FIXTURE("missions/still-life.json")), 0);
    assert_contains(run.out, "\"enemiesInView\":3,\"shotsInView\":5,\"hairballs\":0,\"rank\":\"A\"");
}

TEST(a_simulation_counts_hairballs_and_gives_a_loss_no_rank)
{
    Run run;
    assert_int_equal(run_line(&run, "--simulate|%s", FIXTURE("missions/banquet.json")), 1);
    assert_contains(run.out, "\"outcome\":\"lost\"");
    assert_contains(run.out, "\"hairballs\":2");
    assert_null(strstr(run.out, "\"rank\""));
}

TEST(a_timeout_names_the_commands_that_were_waiting)
{
    Path folder = scratch_folder(), path = path_join(folder.text, "stuck.json");
    write_text(path.text,
               "{\"name\": \"Stuck\", \"scripts\": {\"idle\": [{\"until\": {\"count\": \"kills\"}}],"
               " \"main\": [{\"wait\": 1}, {\"pick\": [\"idle\"]}]}}");
    Run run;
    assert_int_equal(run_line(&run, "--simulate|%s", path.text), 1);
    assert_contains(run.out, "\"outcome\":\"timeout\"");
    assert_contains(run.out, "\"waitingOn\":[\"scripts.main[1].pick\",\"scripts.idle[0].until\"]}\n");
    folder_remove(folder.text);
}

static bool start(Game *game, const char *arguments, Error *error)
{
    Run run;
    Autopilot pilot;
    assert_int_equal(run_line(&run, "%s", arguments), NEEDS_WINDOW);
    return startup_apply(game, &run.options, &pilot, error);
}

TEST(a_mission_alone_is_practice_and_with_a_slot_is_for_real)
{
    Game *game = sandbox_open();
    Error error;
    assert_true(start(game, "--mission|radish|--skip|2|--difficulty|easy", &error));
    assert_true(game->mode == MODE_PRACTICE && game->flight->world.difficulty == DIFFICULTY_EASY);
    assert_int_equal(game->flight->world.tick, 2 * TICKS_PER_SECOND);
    game = sandbox_reopen(game);
    assert_false(start(game, "--load|1", &error));
    assert_contains(error.text, "it is empty");

    game_new(game, 1, DIFFICULTY_NORMAL);
    game = sandbox_reopen(game);
    for (int planet = 1; planet < game->content->mission_count; planet++) {
        char arguments[128];
        FORMAT(arguments, "--load|1|--mission|%s", game->content->missions[planet]->name);
        assert_false(start(game, arguments, &error));
        assert_contains(error.text, "is still locked");
    }
    assert_true(start(game, "--load|1|--mission|Radish", &error));
    game = sandbox_reopen(game);
    assert_false(start(game, "--load|1|--mission|Radish", &error));
    assert_contains(error.text, "in flight at Radish");
    assert_int_equal(game->mode, MODE_NONE);
    sandbox_close(game);
}

TEST(a_pack_is_opened_by_its_folders_name)
{
    Game *game = sandbox_open();
    Error error;
    assert_true(start(game, "--mission|Rain-or-Shine", &error));
    assert_true(game->mode == MODE_PACK && game->flight);
    sample_pack_make(sandbox_path(game, "missions").text, "errands-1.2", "");
    assert_true(start(game, "--mission|errands-1.2", &error));
    assert_string_equal(game->pack->name, "Errands");
    sandbox_close(game);
}

TEST(no_run_is_started_over_a_file_that_does_not_load)
{
    Game *game = sandbox_open();
    Error error;
    sandbox_put(game, "prowl.json", "{\"version\": 2}");
    assert_false(start(game, "--mission|prowl", &error));
    assert_contains(error.text, "newer version");
    assert_int_equal(game->mode, MODE_NONE);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_for_play_are_passed_on),
        cmocka_unit_test(wrong_usage_exits_2_and_says_why),
        cmocka_unit_test(the_manual_has_every_option_of_the_help),
        cmocka_unit_test(folders_have_defaults_and_clear_errors),
        cmocka_unit_test(saves_are_listed_and_nothing_is_written),
        cmocka_unit_test(check_passes_the_game_and_reports_each_bad_file),
        cmocka_unit_test(a_simulation_repeats_exactly),
        cmocka_unit_test(a_loss_names_its_objective),
        cmocka_unit_test(a_simulation_gives_the_medians_of_what_was_in_view_and_the_rank_of_a_win),
        cmocka_unit_test(a_simulation_counts_hairballs_and_gives_a_loss_no_rank),
        cmocka_unit_test(a_timeout_names_the_commands_that_were_waiting),
        cmocka_unit_test(a_mission_alone_is_practice_and_with_a_slot_is_for_real),
        cmocka_unit_test(a_pack_is_opened_by_its_folders_name),
        cmocka_unit_test(no_run_is_started_over_a_file_that_does_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
