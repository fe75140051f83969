#include "scenes/title/run_buttons.h"

#include <time.h>

#include "prowl/records.h"

enum { RETRY_TICKS = 2 * TICKS_PER_SECOND };
static const char ASK_ABANDON[] = "confirm_new_run";

void run_buttons_open(RunButtons *buttons, App *app, Mode mode)
{
    *buttons = (RunButtons){mode, game_find_run(app->game, mode)};
}

void run_buttons_tick(RunButtons *buttons, App *app)
{
    if (buttons->waiting.state == SAVE_UNREADABLE && ++buttons->retry_ticks % RETRY_TICKS == 0)
        buttons->waiting = game_find_run(app->game, buttons->mode);
}

static RunRequest request_start(RunButtons *buttons, Ui *ui, bool daily)
{
    buttons->daily = daily;
    if (buttons->waiting.problem.text[0])
        ui_ask(ui,
               (Question){ASK_ABANDON,
                          save_is_unusable(buttons->waiting.state) ? tr("Start again?")
                                                                   : tr("Start a run that cannot be saved?"),
                          error_translate(ui->texts, &buttons->waiting.problem),
                          {tr("Start Anyway")}});
    else if (buttons->waiting.found)
        ui_ask(ui, (Question){ASK_ABANDON,
                              tr("End the run in progress?"),
                              tr("Its score goes into the table as it stands."),
                              {tr("End It")}});
    else
        return daily ? RUN_DAILY : RUN_FRESH;
    return RUN_NOT_ASKED;
}

static RunRequest resume(RunButtons *buttons, App *app)
{
    Error error;
    if (game_resume_run(app->game, buttons->mode, &error))
        return RUN_RESUMED;
    ui_toast_error(&app->ui, 0, &error);
    run_buttons_open(buttons, app, buttons->mode);
    return RUN_NOT_ASKED;
}

static bool has_begun_daily(const RunButtons *buttons, const Game *game)
{
    const WaitingRun *waiting = &buttons->waiting;
    bool is_todays = buttons->mode == MODE_SURVIVAL
                         ? waiting->score.daily && waiting->score.seed == profile_daily_seed(time(NULL))
                         : waiting->prowl.id == prowl_daily_id(time(NULL));
    return (waiting->found && is_todays) || game_has_flown_daily(game, buttons->mode);
}

RunRequest run_buttons_menu(RunButtons *buttons, App *app, Split split, RunHelp help)
{
    Ui *ui = &app->ui;
    bool has_run = buttons->waiting.found;
    int row = help.daily != NULL;
    if (has_run &&
        ui_button(ui, (Widget){split_button(split, row + 1), tr("Resume Run"), "resume_run", .icon = "play",
                               .help = help.resume, .sound = "launch", .preferred = true, .primary = true}))
        return resume(buttons, app);
    if (ui_button(ui, (Widget){split_button(split, row), tr("New Run"), "new_run", .icon = "skull",
                               .preferred = !has_run, .primary = !has_run,
                               .help = help.fresh_refusal ? help.fresh_refusal : help.fresh,
                               .disabled = help.fresh_refusal}))
        return request_start(buttons, ui, false);
    bool begun = help.daily && has_begun_daily(buttons, app->game);
    if (help.daily &&
        ui_button(ui,
                  (Widget){split_button(split, 0), begun ? tr("Replay Today's Run") : tr("Daily Run"),
                           "daily_run", .icon = "clock",
                           .help = begun ? tr("An ordinary run. The next daily run opens at midnight UTC.")
                                         : help.daily}))
        return request_start(buttons, ui, true);
    return ui_answer(ui, ASK_ABANDON) == NONE ? RUN_NOT_ASKED : buttons->daily ? RUN_DAILY : RUN_FRESH;
}
