#include "cli/commands.h"

#include <stdlib.h>

#include "cli/folders.h"
#include "cli/list_saves.h"
#include "cli/prowl_options.h"
#include "cli/schema.h"
#include "cli/simulate.h"
#include "content/check/check.h"
#include "content/mission_file.h"
#include "prowl/check.h"

static bool report_error(FILE *err, const Error *error)
{
    if (error->text[0])
        fprintf(err, "shooter3: %s\n", error->text);
    return false;
}

/* `file` is NULL when the problems name their own. Returns whether there were none. */
static bool print_problems(FILE *err, const char *file, const Problems *problems)
{
    const char *name = file ? file : "", *colon = file ? ": " : "";
    FOR_EACH (problem, problems->kept, min_int(problems->count, PROBLEMS_KEPT))
        fprintf(err, "%s%s%s\n", name, colon, problem->text);
    if (problems->count > PROBLEMS_KEPT)
        fprintf(err, "%s%sand %d more\n", name, colon, problems->count - PROBLEMS_KEPT);
    return problems->count == 0;
}

static bool check_game(const Content *content, FILE *err)
{
    Problems problems = {0};
    content_check(content, &problems);
    Trophies trophies;
    ProwlData *data = prowl_data_load(content, &problems);
    if (trophies_load(&trophies, content, &problems)) {
        trophies_check(&trophies, content, &problems);
        if (data)
            prowl_data_check(data, &trophies, &problems);
    }
    prowl_data_free(data);
    trophies_free(&trophies);
    return print_problems(err, NULL, &problems);
}

static bool check_mission(const Content *content, const char *path, FILE *err)
{
    Problems problems = {0};
    MissionFile file;
    if (mission_file_load(&file, content, path, &problems))
        mission_check(file.mission, &problems);
    mission_file_free(&file);
    return print_problems(err, path, &problems);
}

static bool check_pack(const Content *content, const char *folder, FILE *err)
{
    Problems problems = {0};
    Pack *pack = pack_load(content, folder, &problems);
    if (pack)
        pack_check(pack, &problems);
    pack_free(pack);
    return print_problems(err, folder, &problems);
}

static bool check_path(const Content *content, const char *path, FILE *err)
{
    Path folder = pack_folder_at(path);
    return folder.text[0] ? check_pack(content, folder.text, err) : check_mission(content, path, err);
}

typedef struct BundledCheck {
    const Content *content;
    FILE *err;
    bool sound;
} BundledCheck;

static void check_bundled_pack(const char *folder, void *context)
{
    BundledCheck *bundled = context;
    bundled->sound &= check_pack(bundled->content, folder, bundled->err);
}

static bool check_bundled_packs(const Content *content, FILE *err)
{
    BundledCheck bundled = {content, err, true};
    folder_visit(path_join(content->root.text, BUNDLED_PACKS).text, "", check_bundled_pack, &bundled);
    return bundled.sound;
}

static bool check(const Content *content, const Options *options, FILE *err)
{
    bool sound = options->file_count > 0 || (check_game(content, err) && check_bundled_packs(content, err));
    FOR_EACH (path, options->files, options->file_count)
        sound = check_path(content, *path, err) && sound;
    return sound;
}

static bool compose(const Content *content, const Options *options, FILE *out, FILE *err)
{
    Problems problems = {0};
    Error error;
    ProwlData *data = prowl_data_load(content, &problems);
    if (!data)
        return print_problems(err, NULL, &problems);
    bool composed = prowl_options_compose(options, data, out, &error) || report_error(err, &error);
    prowl_data_free(data);
    return composed;
}

static bool run_on_content(const Content *content, const Options *options, FILE *out, FILE *err)
{
    Error error;
    if (options->task == TASK_CHECK)
        return check(content, options, err);
    if (options->task == TASK_SCHEMA)
        return schema_print(content, options->schema, out, &error) || report_error(err, &error);
    if (options->task == TASK_COMPOSE)
        return compose(content, options, out, err);
    if (options->task == TASK_SIMULATE)
        return simulate_run(content, options, out, &error) || report_error(err, &error);
    Path folder;
    if (!folders_find_user(&folder, options->user_dir, &error))
        return report_error(err, &error);
    list_saves_print(content, folder.text, out);
    return true;
}

static bool load_and_run(const Options *options, FILE *out, FILE *err)
{
    Path root;
    Error error;
    if (!folders_find_data(&root, options->data_dir, &error))
        return report_error(err, &error);
    Problems problems = {0};
    Content *content = content_load(root.text, &problems);
    if (!content)
        return print_problems(err, NULL, &problems);
    bool succeeded = run_on_content(content, options, out, err);
    content_free(content);
    return succeeded;
}

static bool run(const Options *options, FILE *out, FILE *err)
{
    if (options->task == TASK_HELP)
        options_print_help(out);
    else if (options->task == TASK_VERSION)
        fputs("shooter3 " SHOOTER3_VERSION "\n", out);
    else if (!load_and_run(options, out, err))
        return false;
    return (fflush(out) == 0 && !ferror(out)) || report_error(err, &(Error){"cannot write the output"});
}

bool commands_handle(Options *options, int argc, char **argv, FILE *out, FILE *err, int *status)
{
    Error error;
    if (!options_parse(options, argc, argv, &error)) {
        report_error(err, &error);
        fputs("Try \"shooter3 --help\".\n", err);
        *status = EXIT_USAGE;
        return true;
    }
    static const bool NEEDS_WINDOW[TASK_COUNT] = {
        [TASK_PLAY] = true, [TASK_SMOKE_TEST] = true, [TASK_BENCHMARK] = true};
    if (NEEDS_WINDOW[options->task])
        return false;
    *status = run(options, out, err) ? EXIT_SUCCESS : EXIT_FAILURE;
    return true;
}
