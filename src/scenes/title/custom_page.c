/* The packs and missions that are not the campaign, with what is wrong with any that cannot be flown, and a
 * mission's briefing. */
#include <stdlib.h>
#include <string.h>

#include "app/translations.h"
#include "platform/desktop.h"
#include "platform/download.h"
#include "platform/host.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"
#include "scenes/title/pages.h"

enum { ROWS = 6, MARK_WIDTH = 190, PROGRESS_HEIGHT = 8, ADVICE_HEIGHT = 88 };

static const char FLY[] = "fly", ASK_AFRESH[] = "confirm_afresh";
static const char PACK_COVER[] = "story/pack cover"; /* no picture of the game's can have this name */

void custom_page_open(CustomPage *page, App *app)
{
    custom_page_free(page);
    custom_list_load(&page->list, app->content, app->game->folder.text,
                     translations_code(&app->translations));
    const char *wanted = app->installed.text[0] ? app->installed.text : game_last_custom(app->game);
    for (int i = 0; i < page->list.count; i++)
        if (strcmp(page->list.items[i].path, wanted) == 0 && (app->installed.text[0] || !page->was_opened))
            page->chosen = i;
    page->chosen = clamp_int(page->chosen, 0, page->list.count - 1);
    if (app->installed.text[0])
        ui_focus(&app->ui, "mission", page->chosen);
    app->installed.text[0] = '\0';
    page->was_opened = true;
}

void custom_page_free(CustomPage *page)
{
    mission_file_free(&page->briefed);
    custom_list_free(&page->list);
    page->cover_path = NULL;
}

static const CustomEntry *chosen_mission(const CustomPage *page)
{
    return page->list.count ? &page->list.items[page->chosen] : NULL;
}

/* The pack is not open, so the usual lookup does not have its words. */
static const char *tr_of(const CustomEntry *entry, const char *english)
{
    const char *own = po_find(entry->translation, (Phrase){.english = english});
    return own ? own : tr(english);
}

static void paint_pack_progress(const Ui *ui, Rect box, const CustomEntry *pack)
{
    bool complete = pack->missions_done == pack->mission_count;
    paint_line(ui, cut_top(&box, LINE_HEIGHT),
               PEN(TYPE_SMALL, complete ? THEME_GOLD : THEME_DIM, ALIGN_RIGHT),
               tr_plural(ui->texts, "{done} of {count} mission", "{done} of {count} missions",
                         pack->mission_count, pack->missions_done));
    paint_meter(ui, band(box, PROGRESS_HEIGHT), (float)pack->missions_done / (float)pack->mission_count,
                complete ? THEME_GOLD : THEME_ACCENT);
}

static void paint_row(const Ui *ui, const Widget *row)
{
    const CustomEntry *entry = row->subject;
    Rect rest = band(inset(row->rect, SPACE_M, 0), 2 * LINE_HEIGHT), mark = cut_right(&rest, MARK_WIDTH);
    paint_plate(ui, row);
    paint_icon(ui, entry->is_pack ? "planets" : "sortie", rect_centre(cut_column(&rest, ICON_L, SPACE_M)),
               ICON_L, THEME_DIM);
    if (!entry->read)
        paint_line(ui, mark, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), tr("Loading…"));
    else if (entry->problem)
        paint_tagged(ui, mark, PEN(TYPE_SMALL, THEME_ALERT, ALIGN_RIGHT), "warning", tr("Broken"));
    else if (entry->save_problem)
        /* TRANSLATORS: Marks a pack whose save does not load. There is room for about 18 letters. */
        paint_tagged(ui, mark, PEN(TYPE_SMALL, THEME_GOLD, ALIGN_RIGHT), "warning", tr("Save won't load"));
    else if (entry->mission_count > 0)
        paint_pack_progress(ui, mark, entry);
    else
        paint_threat(ui, mark, entry->threat);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG), row->label);
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM),
               entry->is_bundled ? tr("Comes with the game") : path_name(entry->path));
}

/* A pack that comes with the game stays unread until all of it has been downloaded. */
static void read_entry(CustomPage *page, int index)
{
    const CustomEntry *entry = &page->list.items[index];
    if (!entry->read && download_request(entry->path))
        custom_list_read(&page->list, index);
}

/* `place` is the cell that it is laid out in. A file is read only once its row is seen. */
static void declare_row(CustomPage *page, Ui *ui, CellGrid grid, int index, int place)
{
    Rect cell = grid_cell(grid, place);
    float top = cell.y - page->scroll.offset;
    bool seen = top + cell.h > grid.area.y - grid.gap && top < grid.area.y + grid.area.h + grid.gap;
    if (seen)
        read_entry(page, index);
    const CustomEntry *mission = &page->list.items[index];
    Widget row = {
        cell, tr_of(mission, mission->title), "mission", index, .paint = paint_row, .subject = mission};
    ui_pick(ui, row, &page->chosen, FLY);
}

/* There may be thousands, so only the rows that one key can reach are declared: those near the view or the
 * choice, and the two ends, which the focus wraps round to. An end that lacks the focus is laid out just
 * beyond the others, since the focus would not cross a long gap to it. */
static void list_missions(CustomPage *page, Ui *ui, Rect area)
{
    enum { MARGIN = 2 };
    CellGrid grid = grid_of(area, 1, ROWS, SPACE_S);
    ui_scroll_begin_grid(ui, &page->scroll, grid, page->list.count);
    int top = (int)(page->scroll.offset / page->scroll.pitch), chosen = page->chosen;
    int first = min_int(top, chosen) - MARGIN, last = max_int(top + ROWS, chosen) + MARGIN;
    for (int i = 0; i < page->list.count; i++) {
        bool near = (i >= top - MARGIN && i <= top + ROWS + MARGIN) || abs(i - chosen) <= MARGIN;
        if (near || i == 0 || i == page->list.count - 1)
            declare_row(page, ui, grid, i,
                        ui_has_focus(ui, "mission", i) ? i : clamp_int(i, first - 1, last + 1));
    }
    ui_scroll_end(ui);
    if (page->list.count > 0)
        read_entry(page, page->chosen);
}

/* After a failure the folder is read again, so that the list shows what is wrong. */
static SceneId fly(CustomPage *page, App *app)
{
    Error error;
    bool started = game_fly_custom(app->game, chosen_mission(page)->path, app_difficulty(app), &error);
    if (!started)
        custom_page_open(page, app);
    return app_fly(app, started, &error);
}

/* Shows the chosen mission's briefing, or else tries to fly it. */
static SceneId brief_or_fly(CustomPage *page, App *app)
{
    MissionFile *file = &page->briefed;
    /* The speakers of a pack have no faces until it is open. */
    if (!custom_load(file, app->content, chosen_mission(page)->path, &(Error){0}) || file->pack ||
        file->mission->briefing_count == 0) {
        mission_file_free(file);
        return fly(page, app);
    }
    chat_start_briefing(&page->briefing, app, file->mission);
    ui_turn_page(&app->ui);
    return SCENE_STAY;
}

static SceneId play_pack(CustomPage *page, App *app, bool afresh)
{
    Error error;
    const CustomEntry *pack = chosen_mission(page);
    bool is_new = afresh || !(pack->has_progress || pack->save_problem);
    if (!game_play_pack(app->game, pack->path, app_difficulty(app), afresh, &error)) {
        custom_page_open(page, app);
        return app_fly(app, false, &error);
    }
    FORMAT(app->game->settings.last_pack, "%s", path_name(pack->path));
    app->story = NONE;
    return is_new && app->game->content->prologue.picture != NONE ? SCENE_STORY : app_home(app);
}

SceneId custom_page_continue(CustomPage *page, App *app)
{
    char *last = app->game->settings.last_pack;
    for (int i = 0; i < page->list.count; i++) {
        if (!page->list.items[i].is_pack || strcmp(path_name(page->list.items[i].path), last) != 0)
            continue;
        read_entry(page, page->chosen = i);
        /* The page says what is wrong with a save, and leaves the choice to the player. */
        const CustomEntry *pack = &page->list.items[i];
        return pack->read && !pack->save_problem ? play_pack(page, app, false) : SCENE_STAY;
    }
    ui_toast(&app->ui, TOAST_WARNING,
             tr("That pack is no longer here. Its progress is kept, in case it comes back."));
    last[0] = '\0';
    return SCENE_STAY;
}

/* The chosen pack is not open, so its cover is lent to the canvas alone. */
static void follow_cover(CustomPage *page, App *app)
{
    const char *path = chosen_mission(page) ? chosen_mission(page)->cover_path : NULL;
    if (path && path != page->cover_path)
        pictures_use_pack(app->canvas, &(AssetList){&(AssetFile){PACK_COVER, path}, 1});
    page->cover_path = path;
}

void custom_page_tick(CustomPage *page, App *app)
{
    if (page->briefed.mission)
        chat_tick(&page->briefing, app);
}

bool custom_page_back(CustomPage *page, App *app)
{
    if (!page->briefed.mission)
        return false;
    mission_file_free(&page->briefed);
    ui_turn_page(&app->ui);
    return true;
}

typedef struct CustomLayout {
    Split split;
    Rect advice, buttons;
} CustomLayout;

static CustomLayout lay_out(void)
{
    CustomLayout layout = {split_page(PAGE_AREA)};
    layout.advice = cut_bottom(&layout.split.main, ADVICE_HEIGHT);
    cut_bottom(&layout.split.main, SPACE_M);
    layout.buttons = split_button(layout.split, 1);
    return layout;
}

static void folder_buttons(CustomPage *page, App *app, Rect row)
{
    Ui *ui = &app->ui;
    Error error, reason;
    if (ui_button(ui, (Widget){column_of(row, 0, 2, SPACE_S), tr("Open Folder"), "open_folder",
                               .help = page->list.folder.text}) &&
        !desktop_open_folder(page->list.folder.text, &reason)) {
        tr_error(&error, "Could not open {folder}: {reason}.", page->list.folder.text, &reason);
        ui_toast_error(ui, TOPIC_REQUEST, &error);
    }
    if (ui_button(ui, (Widget){column_of(row, 1, 2, SPACE_S), tr("Refresh"), "refresh", .icon = "replay",
                               .help = tr("Reads the folder again.")}) ||
        ui_take(ui, MENU_RELOAD))
        custom_page_open(page, app);
}

static void import_button(Ui *ui, Rect row)
{
    if (ui_button(ui,
                  (Widget){row, tr("Import"), "import", .help = tr("Adds a mission from its JSON file.")}))
        host_ask_for_files();
}

static bool offers_fresh_start(const CustomEntry *entry)
{
    return entry && entry->has_progress;
}

static SceneId start_buttons(CustomPage *page, App *app, Split split)
{
    Ui *ui = &app->ui;
    const CustomEntry *entry = chosen_mission(page);
    bool is_pack = entry && entry->is_pack;
    if (offers_fresh_start(entry) &&
        ui_button(ui, (Widget){split_button(split, 2), tr("Start Again"), "start_again", .icon = "replay"}))
        ui_ask(ui, (Question){ASK_AFRESH,
                              tr("Start again?"),
                              tr("What you have done so far can be brought back from the pack's Load/Save."),
                              {tr("Start Again")}});
    if (ui_answer(ui, ASK_AFRESH) == 0 && is_pack)
        return play_pack(page, app, true);
    Widget start = {split.button,
                    !is_pack                                                      ? tr("Fly")
                    : entry->has_progress || entry->save_state == SAVE_UNREADABLE ? tr("Continue")
                                                                                  : tr("Begin"),
                    FLY,
                    .icon = "play",
                    .sound = "launch",
                    .primary = true,
                    .disabled = !entry || !entry->read || entry->problem,
                    .help = is_pack ? tr("A pack has five save slots of its own.")
                            : host_can(HOST_SHOW_FOLDER)
                                ? tr("In flight, F5 reads the file again and F2 opens the workshop.")
                                : NULL};
    if (!ui_button(ui, start))
        return SCENE_STAY;
    if (is_pack && !entry->has_progress && save_is_unusable(entry->save_state)) {
        ui_ask(ui, (Question){ASK_AFRESH,
                              tr("Start again?"),
                              error_translate(ui->texts, entry->save_problem),
                              {tr("Start Anyway")}});
        return SCENE_STAY;
    }
    return is_pack ? play_pack(page, app, false) : brief_or_fly(page, app);
}

SceneId custom_page_menu(CustomPage *page, App *app)
{
    if (page->briefed.mission)
        return chat_briefing_menu(&page->briefing, &app->ui) ? fly(page, app) : SCENE_STAY;
    CustomLayout layout = lay_out();
    list_missions(page, &app->ui, layout.split.main);
    if (host_can(HOST_SHOW_FOLDER))
        folder_buttons(page, app, layout.buttons);
    else
        import_button(&app->ui, layout.buttons);
    follow_cover(page, app);
    return start_buttons(page, app, layout.split);
}

static void draw_about(const Ui *ui, Rect *rest, const char *title, const char *author)
{
    paint_line(ui, cut_top(rest, HEADING_HEIGHT), PEN(TYPE_HEADING), title);
    if (author[0])
        paint_line(ui, cut_top(rest, LINE_HEIGHT), PEN(TYPE_SMALL, THEME_ACCENT),
                   describe_author(ui, author));
    cut_top(rest, SPACE_S);
}

static void draw_briefing(const Ui *ui, const Mission *mission)
{
    Split split = split_page(PAGE_AREA);
    paint_panel(ui, split.main);
    paint_panel(ui, split.side);
    draw_about(ui, &split.about, tr(mission->title), mission->author);
    paint_text(ui, split.about, PEN(TYPE_SMALL), tr(mission->summary));
}

static void draw_entry(const CustomPage *page, const Ui *ui, const CustomEntry *entry, Rect rest)
{
    draw_about(ui, &rest, tr_of(entry, entry->title), entry->author);
    const Error *problem = entry->problem ? entry->problem : entry->save_problem;
    Pen pen = {TYPE_SMALL, entry->problem ? THEME_ALERT : problem ? THEME_GOLD : THEME_TEXT};
    paint_paragraph(ui, &rest, pen,
                    problem ? error_translate(ui->texts, problem) : tr_of(entry, entry->summary));
    rest = inset(rest, 0, SPACE_S);
    if (entry->cover && entry->cover_path == page->cover_path && rest.h > ICON_L)
        paint_picture(ui, entry->cover_path ? PACK_COVER : entry->cover, rest, COLOR_WHITE);
}

void custom_page_draw(const CustomPage *page, const App *app)
{
    const Ui *ui = &app->ui;
    if (page->briefed.mission) {
        draw_briefing(ui, page->briefed.mission);
        return;
    }
    const CustomEntry *entry = chosen_mission(page);
    CustomLayout layout = lay_out();
    Rect rest = layout.split.about;
    rest.h = split_button(layout.split, offers_fresh_start(entry) ? 2 : 1).y - SPACE_S - rest.y;
    paint_panel(ui, layout.split.side);
    if (entry)
        draw_entry(page, ui, entry, rest);
    /* TRANSLATORS: The Foreman, a machine who runs everything as a building site. */
    const char *advice =
        tr("Now taking work orders from the public. Drop a mission or a pack on this window, or "
           "write one: the manual shows how.");
    if (!host_can(HOST_SHOW_FOLDER))
        /* TRANSLATORS: The Foreman again, in the web page. */
        advice = tr("Now taking work orders from the public. Drop a mission on this page. Packs of your own "
                    "need the desktop game.");
    paint_remark(ui, app->content, layout.advice, "foreman", MOOD_GLAD, advice);
}
