#include "scenes/panels/transfer_buttons.h"

#include <stdlib.h>
#include <string.h>

#include "platform/host.h"

enum { EXPORT_CAMPAIGN, EXPORT_SLOT, EXPORT_EVERYTHING };

static const char ASK_EXPORT[] = "choose_export", ARCHIVE[] = "kit-e-saves.zip";

static void ask_what_to_export(App *app, const Slot *slot)
{
    Ui *ui = &app->ui;
    Question question = {ASK_EXPORT, tr("Export what?"),
                         tr("Another browser can import the files. For the desktop game, put them in its "
                            "user folder."),
                         .harmless = true};
    bool in_campaign = game_mode(app->game)->has_campaign;
    if (in_campaign) {
        question.answers[EXPORT_CAMPAIGN] = tr("This campaign");
        question.details[EXPORT_CAMPAIGN] = tr("As it stands now, saved or not");
    }
    if (slot->state == SAVE_READY && !(in_campaign && app->game->slot == slot->number)) {
        question.answers[EXPORT_SLOT] = tr_format(ui->texts, "Slot {slot}", slot->number);
        question.details[EXPORT_SLOT] = tr("The campaign that is saved there");
    }
    question.answers[EXPORT_EVERYTHING] = tr("Everything");
    question.details[EXPORT_EVERYTHING] = tr("A zip of every slot, run, trophy and option");
    ui_ask(ui, question);
}

/* Under the name that its slot has in a user folder. Frees `text`. */
static void export_save(App *app, int slot, char *text)
{
    if (text)
        host_export_file(path_name(slot_path(app->game->folder.text, slot).text), text, strlen(text));
    else
        ui_toast(&app->ui, TOAST_FAILURE, tr("This save cannot be read."));
    free(text);
}

void transfer_buttons(App *app, Rect row, const Slot *slot)
{
    Ui *ui = &app->ui;
    Game *game = app->game;
    if (ui_button(ui, (Widget){column_of(row, 0, 2, SPACE_S), tr("Export"), "export", .icon = "right",
                               .help = tr("Downloads a copy, to keep or to play elsewhere."),
                               .flush_left = true}))
        ask_what_to_export(app, slot);
    if (ui_button(ui, (Widget){column_of(row, 1, 2, SPACE_S), tr("Import"), "import", .icon = "left",
                               .help = tr("Adds saves, runs or a profile. Nothing here is replaced."),
                               .flush_left = true}))
        host_ask_for_files();

    int answer = ui_answer(ui, ASK_EXPORT);
    if (answer == EXPORT_CAMPAIGN)
        export_save(app, game->slot == NO_SLOT ? slot->number : game->slot, game_export_campaign(game));
    else if (answer == EXPORT_SLOT)
        export_save(app, slot->number, game_export_slot(game, slot->number));
    else if (answer == EXPORT_EVERYTHING)
        host_export_folder(ARCHIVE, game->folder.text);
}
