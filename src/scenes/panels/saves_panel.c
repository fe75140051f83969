#include "scenes/panels/saves_panel.h"

#include "scenes/common/emblems.h"
#include "scenes/common/save_card.h"
#include "scenes/common/split.h"

enum { NUMBER_WIDTH = 112, ACTION_ROWS = 4, FITTING_HEIGHT = 48 };

static const char ASK_LOAD[] = "load", ASK_SAVE[] = "save", ASK_DELETE[] = "delete", ASK_NEW[] = "new game";

static const char LEFT_ALONE[] = "This slot is left alone until it can be read.";

static const Slot *chosen_slot(const SavesPanel *panel, const Game *game)
{
    return &game->list.slots[panel->slot - 1];
}

static bool is_current(const Game *game, int slot)
{
    return game->mode == MODE_CAMPAIGN && game->slot == slot;
}

void saves_panel_open(SavesPanel *panel, App *app, SavesPurpose purpose)
{
    const Game *game = app->game;
    const SlotList *list = game_list_slots(app->game);
    int slot = game->mode != MODE_CAMPAIGN ? game_slot_to_continue(game)
               : game->slot != NO_SLOT     ? game->slot
                                           : slot_list_first_empty(list);
    *panel = (SavesPanel){purpose, slot == NO_SLOT ? 1 : slot};
}

/* ---- The list ---- */

static void paint_unready(const Ui *ui, Rect box, const Slot *slot)
{
    static const char *const PROBLEMS[] = {[SAVE_DAMAGED] = "Damaged",
                                           [SAVE_NEWER] = "Made by a newer version",
                                           [SAVE_UNREADABLE] = "Cannot be read just now"};
    Vec2 mark = rect_centre(cut_left(&box, SAVE_CARD_HEIGHT));
    cut_left(&box, SPACE_M);
    if (slot->state == SAVE_EMPTY) {
        draw_ring(ui->canvas, mark, ICON_L, 2, THEME_LINE);
        paint_line(ui, box, PEN(TYPE_BODY, THEME_DIM), "Empty");
        return;
    }
    paint_icon(ui, "warning", mark, ICON_L, THEME_ALERT);
    paint_line(ui, box, PEN(TYPE_STRONG, THEME_ALERT), PROBLEMS[slot->state]);
}

static void paint_slot(const Ui *ui, const Widget *widget)
{
    const Game *game = widget->subject;
    const Slot *slot = &game->list.slots[widget->index - 1];
    paint_plate_as(ui, widget, slot->state == SAVE_EMPTY);
    Rect rest = inset(widget->rect, 0, SPACE_S), number = cut_left(&rest, NUMBER_WIDTH);
    cut_right(&rest, SPACE_L);
    const char *tag = is_current(game, slot->number) ? "Current" : slot->from_backup ? "Backup" : NULL;
    if (tag)
        paint_line(ui, cut_bottom(&number, HEADING_HEIGHT), PEN(TYPE_SMALL, THEME_ACCENT, ALIGN_CENTRE), tag);
    paint_line(ui, shifted(number, 0, tag ? SPACE_S : 0),
               PEN(TYPE_DISPLAY, slot->state == SAVE_EMPTY ? THEME_FAINT : THEME_TEXT, ALIGN_CENTRE),
               words("%d", slot->number).text);
    if (slot->state == SAVE_READY)
        paint_save_card(ui, rest, &slot->latest);
    else
        paint_unready(ui, rest, slot);
}

static const char *likeliest_action(const SavesPanel *panel, const Game *game, int number)
{
    const Slot *slot = &game->list.slots[number - 1];
    if (panel->purpose == SAVES_NEW_GAME)
        return "Start Here";
    bool can_save = game->mode == MODE_CAMPAIGN;
    return can_save && (slot->state != SAVE_READY || is_current(game, slot->number)) ? "Save" : "Load";
}

static void list_slots(SavesPanel *panel, App *app, Rect area)
{
    for (int number = 1; number <= SLOT_COUNT; number++) {
        Words label = words("Slot %d", number);
        Widget row = {row_of(area, number - 1, SLOT_COUNT, SPACE_S),
                      label.text,
                      "slot",
                      number,
                      .paint = paint_slot,
                      .subject = app->game};
        ui_pick(&app->ui, row, &panel->slot, likeliest_action(panel, app->game, number));
    }
}

/* ---- The actions ---- */

/* Loading another slot autosaves this one first, if it can. */
static const char *loss_on_loading(Game *game, int slot)
{
    if (!is_current(game, slot))
        return game_loss_on_leaving(game);
    return game_has_unsaved_progress(game) ? "Everything since your last save will be lost." : NULL;
}

static Words describe_copy(const SaveSummary *save)
{
    const Campaign *campaign = &save->campaign;
    return words("%d of %d missions · %s played · %s", campaign_missions_done(campaign),
                 campaign->content->mission_count,
                 words_duration(campaign->stats.counts[STAT_TIME_PLAYED]).text,
                 words_moment(save->date).text);
}

static SceneId begin_load(App *app, const Slot *slot)
{
    const char *loss = loss_on_loading(app->game, slot->number);
    if (!loss && !slot->has_manual)
        return app_load(app, slot->number, COPY_LATEST);
    Words title = words("Load slot %d?", slot->number);
    Words latest, manual;
    Question question = {ASK_LOAD, title.text, loss, {"Load Anyway"}, .harmless = !loss};
    if (slot->has_manual) {
        latest = describe_copy(&slot->latest);
        manual = describe_copy(&slot->manual);
        question.text = loss ? loss : "This slot has been autosaved since you last saved it yourself.";
        question.answers[COPY_LATEST] = "Latest";
        question.answers[COPY_MANUAL] = "Your own save";
        question.details[COPY_LATEST] = latest.text;
        question.details[COPY_MANUAL] = manual.text;
    }
    ui_ask(&app->ui, &question);
    return SCENE_STAY;
}

static void ask_to_replace(Ui *ui, const char *key, const char *verb, const Slot *slot)
{
    Words title = words("%s slot %d?", verb, slot->number);
    Words text = slot->state == SAVE_READY
                     ? words("%s.\nUndo can bring it back.", save_progress_words(&slot->latest).text)
                     : words("Its file cannot be read. It will be set aside, and not destroyed.");
    ui_ask(ui, &(Question){key, title.text, text.text, {verb}});
}

static bool action(App *app, Rect *rest, const char *label, const char *icon, const char *refusal)
{
    Rect rect = cut_top(rest, BUTTON_HEIGHT);
    cut_top(rest, SPACE_S);
    return ui_button(&app->ui, (Widget){rect, label, .icon = icon, .help = refusal, .flush_left = true,
                                        .disabled = refusal != NULL});
}

static SceneId manage(const Slot *slot, App *app, Rect rest)
{
    Ui *ui = &app->ui;
    Game *game = app->game;
    const char *if_empty = slot->state == SAVE_EMPTY ? "This slot is empty." : NULL;
    const char *unreadable = if_empty ? if_empty : "This save cannot be read.";
    const char *untouchable = slot->state == SAVE_UNREADABLE ? LEFT_ALONE : NULL;
    SceneId next = SCENE_STAY;

    if (action(app, &rest, "Load", "play", slot->state == SAVE_READY ? NULL : unreadable))
        next = begin_load(app, slot);
    if (ui_answer(ui, ASK_LOAD) != NONE)
        next = app_load(app, slot->number, (SaveCopy)ui_answer(ui, ASK_LOAD));

    bool save = action(app, &rest, "Save", "saves",
                       game_mode(game)->has_campaign ? untouchable : "No campaign is running.");
    if (save && !if_empty && !is_current(game, slot->number))
        ask_to_replace(ui, ASK_SAVE, "Overwrite", slot);
    else if (save || ui_answer(ui, ASK_SAVE) != NONE)
        game_save(game, slot->number);

    if (action(app, &rest, "Delete", "cross", if_empty ? if_empty : untouchable))
        ask_to_replace(ui, ASK_DELETE, "Delete", slot);
    if (ui_answer(ui, ASK_DELETE) != NONE)
        game_delete(game, slot->number);

    if (action(app, &rest, "Undo", "replay",
               slot->has_undo ? untouchable : "Nothing has been deleted or overwritten here."))
        game_undo(game, slot->number);
    return next;
}

static SceneId start_anew(const Slot *slot, App *app, Rect rect)
{
    Widget start = {rect,
                    "Start Here",
                    .icon = "play",
                    .primary = true,
                    .disabled = slot->state != SAVE_READY,
                    .help = slot->state == SAVE_READY ? NULL
                            : slot->state == SAVE_UNREADABLE
                                ? LEFT_ALONE
                                : "This save cannot be read. Delete it under Load."};
    if (ui_button(&app->ui, start))
        ask_to_replace(&app->ui, ASK_NEW, "Replace", slot);
    if (ui_answer(&app->ui, ASK_NEW) == NONE)
        return SCENE_STAY;
    game_new(app->game, slot->number, app_difficulty(app));
    return SCENE_INTERMISSION;
}

SceneId saves_panel_menu(SavesPanel *panel, App *app)
{
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    list_slots(panel, app, split.main);
    const Slot *slot = chosen_slot(panel, app->game);
    return panel->purpose == SAVES_NEW_GAME ? start_anew(slot, app, split.button)
                                            : manage(slot, app, split_button(split, ACTION_ROWS - 1));
}

/* ---- The notes ---- */

static void note(const Ui *ui, Rect *rest, Color color, const char *text)
{
    if (rest->h >= LINE_HEIGHT)
        cut_top(rest, paint_text(ui, *rest, PEN(TYPE_SMALL, color), text) + SPACE_S);
}

/* The gun, the secondary and the modules, each in its socket. */
static void draw_fittings(const Ui *ui, Rect row, const Campaign *campaign)
{
    const Kit *kit = &campaign->kit;
    const Content *content = campaign->content;
    int fitted[2 + MODULE_SOCKETS] = {kit->gun, kit->secondary};
    for (int i = 0; i < MODULE_SOCKETS; i++)
        fitted[2 + i] = i < kit->module_count ? kit->modules[i] : NONE;
    for (int i = 0; i < COUNT_OF(fitted); i++) {
        Rect socket = column_of(row, i, COUNT_OF(fitted), SPACE_XS);
        paint_well(ui, socket);
        if (fitted[i] != NONE && content->items[fitted[i]].art != NONE)
            paint_picture(ui, art_name(content, content->items[fitted[i]].art), inset(socket, 2, 2),
                          COLOR_WHITE);
    }
}

static void draw_save_details(const Ui *ui, Rect *rest, const Slot *slot)
{
    const Campaign *campaign = &slot->latest.campaign;
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), "Difficulty",
               campaign->content->difficulties[campaign->difficulty].title, THEME_TEXT);
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), "Lives", words("%d", campaign->lives).text, THEME_TEXT);
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), "Medals", words("%d", campaign_medal_count(campaign)).text,
               THEME_TEXT);
    paint_pair(ui, cut_top(rest, LINE_HEIGHT), "Saved", slot->latest.automatic ? "By autosave" : "By you",
               THEME_TEXT);
    cut_top(rest, SPACE_S);
    draw_fittings(ui, cut_top(rest, FITTING_HEIGHT), campaign);
    cut_top(rest, SPACE_S);
}

void saves_panel_draw(const SavesPanel *panel, const App *app)
{
    const Ui *ui = &app->ui;
    const Slot *slot = chosen_slot(panel, app->game);
    Split split = split_page(PAGE_AREA, SIDE_PANEL_WIDTH);
    Rect rest = split.about;
    rest.h = split_button(split, ACTION_ROWS - 1).y - rest.y;
    paint_panel(ui, split.side);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_HEADING), words("Slot %d", slot->number).text);
    cut_top(&rest, SPACE_XS);
    if (slot->problem.text[0])
        note(ui, &rest, THEME_GOLD, slot->problem.text);
    else if (slot->state == SAVE_READY)
        draw_save_details(ui, &rest, slot);

    if (panel->purpose == SAVES_NEW_GAME)
        note(ui, &rest, THEME_DIM, "Every slot is taken. Choose one for the new game to replace.");
    else if (app->game->mode == MODE_CAMPAIGN && app->game->slot == NO_SLOT)
        note(ui, &rest, THEME_ALERT, "Autosave has stopped. Save to a slot to start it again.");
    else if (slot->has_undo)
        note(ui, &rest, THEME_DIM,
             words("Undo brings back %d of %d missions, saved %s.",
                   campaign_missions_done(&slot->undo.campaign), app->content->mission_count,
                   words_moment(slot->undo.date).text)
                 .text);
    else if (slot->state == SAVE_EMPTY)
        note(ui, &rest, THEME_DIM, "Nothing is kept here yet.");
}
