#include "scenes/panels/saves_panel.h"

#include "platform/host.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/save_card.h"
#include "scenes/panels/transfer_buttons.h"

enum { NUMBER_WIDTH = 112, ACTION_ROWS = 4, FITTING_HEIGHT = 48 };

static const char ASK_LOAD[] = "confirm_load", ASK_SAVE[] = "confirm_save", ASK_DELETE[] = "confirm_delete",
                  ASK_NEW[] = "confirm_replace";

static const char LEFT_ALONE[] = N_("This slot is left alone until it can be read.");

static const Slot *chosen_slot(const SavesPanel *panel, const Game *game)
{
    return &game->list.slots[panel->slot - 1];
}

static bool is_current(const Game *game, int slot)
{
    return game_mode(game)->has_campaign && game->slot == slot;
}

void saves_panel_open(SavesPanel *panel, App *app, SavesPurpose purpose)
{
    const Game *game = app->game;
    const SlotList *list = game_list_slots(app->game);
    int slot = !game_mode(game)->has_campaign ? game_slot_to_continue(game)
               : game->slot != NO_SLOT        ? game->slot
                                              : slot_list_first_empty(list);
    *panel = (SavesPanel){purpose, slot == NO_SLOT ? 1 : slot};
}

/* ---- The list ---- */

static void paint_unready(const Ui *ui, Rect box, const Slot *slot)
{
    static const char *const PROBLEMS[] = {[SAVE_DAMAGED] = N_("Damaged"),
                                           [SAVE_NEWER] = N_("Made by a newer version"),
                                           [SAVE_UNREADABLE] = N_("Cannot be read just now")};
    Vec2 mark = rect_centre(cut_column(&box, SAVE_CARD_HEIGHT, SPACE_M));
    if (slot->state == SAVE_EMPTY) {
        draw_ring(ui->canvas, mark, ICON_L, 2, THEME_LINE);
        paint_line(ui, box, PEN(TYPE_BODY, THEME_DIM), tr_in("slot", "Empty"));
        return;
    }
    paint_icon(ui, "warning", mark, ICON_L, THEME_ALERT);
    paint_line(ui, box, PEN(TYPE_STRONG, THEME_ALERT), tr(PROBLEMS[slot->state]));
}

static void paint_slot(const Ui *ui, const Widget *widget)
{
    const Game *game = widget->subject;
    const Slot *slot = &game->list.slots[widget->index - 1];
    paint_plate_as(ui, widget, slot->state == SAVE_EMPTY);
    Rect rest = inset(widget->rect, 0, SPACE_S), number = cut_left(&rest, NUMBER_WIDTH);
    cut_right(&rest, SPACE_L);
    const char *tag = is_current(game, slot->number) ? tr_in("slot", "Current")
                      : slot->from_backup            ? tr_in("slot", "Backup")
                                                     : NULL;
    if (tag)
        paint_line(ui, cut_bottom(&number, HEADING_HEIGHT), PEN(TYPE_SMALL, THEME_ACCENT, ALIGN_CENTRE), tag);
    paint_line(ui, shifted(number, 0, tag ? SPACE_S : 0),
               PEN(TYPE_DISPLAY, slot->state == SAVE_EMPTY ? THEME_FAINT : THEME_TEXT, ALIGN_CENTRE),
               format_number(ui, slot->number));
    if (slot->state == SAVE_READY)
        paint_save_card(ui, rest, &slot->latest);
    else
        paint_unready(ui, rest, slot);
}

static const char *likeliest_action(const SavesPanel *panel, const Game *game, int number)
{
    const Slot *slot = &game->list.slots[number - 1];
    if (panel->purpose == SAVES_NEW_GAME)
        return "start_here";
    bool can_save = game_mode(game)->has_campaign;
    return can_save && (slot->state != SAVE_READY || is_current(game, slot->number)) ? "save" : "load";
}

static void list_slots(SavesPanel *panel, App *app, Rect area)
{
    for (int number = 1; number <= SLOT_COUNT; number++) {
        Widget row = {row_of(area, number - 1, SLOT_COUNT, SPACE_S), .id = "slot", .index = number,
                      .paint = paint_slot, .subject = app->game};
        ui_pick(&app->ui, row, &panel->slot, likeliest_action(panel, app->game, number));
    }
}

/* ---- The actions ---- */

/* Loading another slot autosaves this one first, if it can. */
static const char *loss_on_loading(Game *game, int slot)
{
    if (!is_current(game, slot))
        return game_loss_on_leaving(game);
    return game_has_unsaved_progress(game) ? tr("Everything since your last save will be lost.") : NULL;
}

static const char *describe_copy(const Ui *ui, const SaveSummary *save)
{
    const Campaign *campaign = &save->campaign;
    return tr_plural(ui->texts, "{done} of {count} mission · {time} played · {date}",
                     "{done} of {count} missions · {time} played · {date}", campaign->content->mission_count,
                     campaign_missions_done(campaign),
                     format_duration(ui, campaign->stats.counts[STAT_TIME_PLAYED]),
                     format_date(ui, save->date, true));
}

static SceneId begin_load(App *app, const Slot *slot)
{
    const char *loss = loss_on_loading(app->game, slot->number);
    if (!loss && !slot->has_manual)
        return app_load(app, slot->number, COPY_LATEST);
    const char *title = tr_format(app->ui.texts, "Load slot {slot}?", slot->number);
    Question question = {ASK_LOAD, title, loss, {tr("Load Anyway")}, .harmless = !loss};
    if (slot->has_manual) {
        question.text = loss ? loss : tr("This slot has been autosaved since you last saved it yourself.");
        question.answers[COPY_LATEST] = tr("Latest");
        question.answers[COPY_MANUAL] = tr("Your own save");
        question.details[COPY_LATEST] = describe_copy(&app->ui, &slot->latest);
        question.details[COPY_MANUAL] = describe_copy(&app->ui, &slot->manual);
    }
    ui_ask(&app->ui, question);
    return SCENE_STAY;
}

/* `title` is in English, with a placeholder for the slot. */
static void ask_to_replace(Ui *ui, const char *id, const char *title, const char *answer, const Slot *slot)
{
    const char *text = slot->state == SAVE_READY
                           ? tr_format(ui->texts, "{progress}.\nUndo can bring it back.",
                                       describe_progress(ui, &slot->latest))
                           : tr("Its file cannot be read. It will be set aside, and not destroyed.");
    ui_ask(ui, (Question){id, tr_format(ui->texts, title, slot->number), text, {answer}});
}

static bool action_button(Ui *ui, Rect *rest, const char *label, const char *id, const char *icon,
                          const char *refusal)
{
    Widget button = column_button(rest, label, id, icon, refusal);
    button.disabled = refusal != NULL;
    return ui_button(ui, button);
}

static SceneId action_buttons(const Slot *slot, App *app, Rect rest)
{
    Ui *ui = &app->ui;
    Game *game = app->game;
    const char *if_empty = slot->state == SAVE_EMPTY ? tr("This slot is empty.") : NULL;
    const char *unreadable = if_empty ? if_empty : tr("This save cannot be read.");
    const char *unreadable_help = slot->state == SAVE_UNREADABLE ? tr(LEFT_ALONE) : NULL;
    SceneId next = SCENE_STAY;

    if (action_button(ui, &rest, tr("Load"), "load", "play", slot->state == SAVE_READY ? NULL : unreadable))
        next = begin_load(app, slot);
    if (ui_answer(ui, ASK_LOAD) != NONE)
        next = app_load(app, slot->number, (SaveCopy)ui_answer(ui, ASK_LOAD));

    bool save =
        action_button(ui, &rest, tr("Save"), "save", "saves",
                      game_mode(game)->has_campaign ? unreadable_help : tr("No campaign is running."));
    if (save && !if_empty && !is_current(game, slot->number))
        ask_to_replace(ui, ASK_SAVE, N_("Overwrite slot {slot}?"), tr("Overwrite"), slot);
    else if (save || ui_answer(ui, ASK_SAVE) != NONE)
        game_save(game, slot->number);

    /* Delete and Undo share a row when Export and Import need the last. */
    Rect for_delete = rest, for_undo = shifted(rest, 0, BUTTON_HEIGHT + SPACE_S), last_row = for_undo;
    if (host_can(HOST_TRANSFER_FILES)) {
        for_delete = column_of(rest, 0, 2, SPACE_S);
        for_undo = column_of(rest, 1, 2, SPACE_S);
        transfer_buttons(app, cut_top(&last_row, BUTTON_HEIGHT), slot);
    }

    if (action_button(ui, &for_delete, tr("Delete"), "delete", "cross",
                      if_empty ? if_empty : unreadable_help))
        ask_to_replace(ui, ASK_DELETE, N_("Delete slot {slot}?"), tr("Delete"), slot);
    if (ui_answer(ui, ASK_DELETE) != NONE)
        game_delete(game, slot->number);

    if (action_button(ui, &for_undo, tr("Undo"), "undo", "replay",
                      slot->has_undo ? unreadable_help : tr("Nothing has been deleted or overwritten here.")))
        game_undo(game, slot->number);
    return next;
}

static SceneId new_game_button(const Slot *slot, App *app, Rect rect)
{
    Widget start = {rect,
                    tr("Start Here"),
                    "start_here",
                    .icon = "play",
                    .primary = true,
                    .disabled = slot->state != SAVE_READY,
                    .help = slot->state == SAVE_READY ? NULL
                            : slot->state == SAVE_UNREADABLE
                                ? tr(LEFT_ALONE)
                                : tr("This save cannot be read. Delete it under Load.")};
    if (ui_button(&app->ui, start))
        ask_to_replace(&app->ui, ASK_NEW, N_("Replace slot {slot}?"), tr("Replace"), slot);
    if (ui_answer(&app->ui, ASK_NEW) == NONE)
        return SCENE_STAY;
    return app_new_game(app, slot->number);
}

SceneId saves_panel_menu(SavesPanel *panel, App *app)
{
    Split split = split_page(PAGE_AREA);
    list_slots(panel, app, split.main);
    const Slot *slot = chosen_slot(panel, app->game);
    return panel->purpose == SAVES_NEW_GAME ? new_game_button(slot, app, split.button)
                                            : action_buttons(slot, app, split_button(split, ACTION_ROWS - 1));
}

/* ---- The notes ---- */

static void paint_note(const Ui *ui, Rect *rest, Color color, const char *text)
{
    if (rest->h >= LINE_HEIGHT)
        cut_top(rest, paint_text(ui, *rest, PEN(TYPE_SMALL, color), text) + SPACE_S);
}

/* The gun, the secondary and the modules, each in its socket. */
static void draw_equipment(const Ui *ui, Rect row, const Campaign *campaign)
{
    const Kit *kit = &campaign->kit;
    const Content *content = campaign->content;
    int fitted[2 + MOST_SOCKETS] = {kit->gun, kit->secondary};
    for (int i = 0; i < MOST_SOCKETS; i++)
        fitted[2 + i] = i < kit->module_count ? kit->modules[i] : NONE;
    int count = 2 + campaign_sockets(campaign);
    for (int i = 0; i < count; i++) {
        Rect socket = column_of(row, i, count, SPACE_XS);
        paint_well(ui, socket);
        if (fitted[i] != NONE)
            paint_picture(ui, art_name(content, content->items[fitted[i]].art), inset(socket, 2, 2),
                          COLOR_WHITE);
    }
}

static void draw_save_details(const Ui *ui, Rect *rest, const Slot *slot)
{
    const Campaign *campaign = &slot->latest.campaign;
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), tr("Difficulty"),
               tr(campaign->content->difficulties[campaign->difficulty].title));
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), tr("Lives"), format_number(ui, campaign->lives));
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), tr("Medals"),
               format_number(ui, campaign_medal_count(campaign)));
    paint_pair(ui, cut_row(rest, LINE_HEIGHT, SPACE_S), tr("Saved"),
               slot->latest.automatic ? tr("By autosave") : tr("By you"));
    draw_equipment(ui, cut_row(rest, FITTING_HEIGHT, SPACE_S), campaign);
}

void saves_panel_draw(const SavesPanel *panel, const App *app)
{
    const Ui *ui = &app->ui;
    const Slot *slot = chosen_slot(panel, app->game);
    Split split = split_page(PAGE_AREA);
    Rect rest = split.about;
    rest.h = split_button(split, ACTION_ROWS - 1).y - rest.y;
    paint_panel(ui, split.side);
    paint_line(ui, cut_row(&rest, HEADING_HEIGHT, SPACE_XS), PEN(TYPE_HEADING),
               tr_format(ui->texts, "Slot {slot}", slot->number));
    if (slot->problem.text[0])
        paint_note(ui, &rest, THEME_GOLD, error_translate(ui->texts, &slot->problem));
    else if (slot->state == SAVE_READY)
        draw_save_details(ui, &rest, slot);

    if (panel->purpose == SAVES_NEW_GAME)
        paint_note(ui, &rest, THEME_DIM, tr("Every slot is taken. Choose one for the new game to replace."));
    else if (game_mode(app->game)->has_campaign && app->game->slot == NO_SLOT)
        paint_note(ui, &rest, THEME_ALERT, tr("Autosave has stopped. Save to a slot to start it again."));
    else if (slot->has_undo)
        paint_note(ui, &rest, THEME_DIM,
                   tr_plural(ui->texts, "Undo brings back {done} of {count} mission, saved {date}.",
                             "Undo brings back {done} of {count} missions, saved {date}.",
                             app->content->mission_count, campaign_missions_done(&slot->undo.campaign),
                             format_date(ui, slot->undo.date, true)));
    else if (slot->state == SAVE_EMPTY)
        paint_note(ui, &rest, THEME_DIM, tr("Nothing is kept here yet."));
}
