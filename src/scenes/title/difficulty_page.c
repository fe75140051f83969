/* The first question of a new game. */
#include "scenes/common/campaign_art.h"
#include "scenes/title/pages.h"

enum { CARD_WIDTH = 284, CARD_HEIGHT = 440, PICTURE_HEIGHT = 230, NOTE_HEIGHT = 56 };

/* How the crew take each choice. */
static const char *const FACES[DIFFICULTY_COUNT] = {[DIFFICULTY_EASY] = "busts/biscuit_glad",
                                                    [DIFFICULTY_NORMAL] = "busts/pip_calm",
                                                    [DIFFICULTY_HARD] = "busts/bunting_grim",
                                                    [DIFFICULTY_BRUTAL] = "busts/foreman_glad"};

static Rect cards_area(void)
{
    Vec2 size = vec(DIFFICULTY_COUNT * (CARD_WIDTH + SPACE_L) - SPACE_L, CARD_HEIGHT);
    return shifted(rect_around(rect_centre(PAGE_AREA), size), 0, -NOTE_HEIGHT / 2.0f);
}

static void paint_card(const Ui *ui, const Widget *card)
{
    const DifficultyDef *def = card->subject;
    Rect rest = inset(card->rect, SPACE_M, SPACE_M), picture = cut_top(&rest, PICTURE_HEIGHT);
    paint_plate(ui, card);
    paint_well(ui, picture);
    paint_picture(ui, FACES[card->index], picture,
                  card->focused ? COLOR_WHITE : color_mix(LOCKED_TINT, COLOR_WHITE, 0.45f));
    cut_top(&rest, SPACE_S);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT),
               PEN(TYPE_HEADING, card->focused ? THEME_ACCENT_LIT : THEME_TEXT, ALIGN_CENTRE), card->label);
    paint_text(ui, rest, PEN(TYPE_SMALL, .align = ALIGN_CENTRE), tr(def->about));
}

void difficulty_page_preload(App *app)
{
    FOR_EACH (face, FACES, DIFFICULTY_COUNT)
        preload_picture(app->canvas, *face);
}

static Rect note_area(void)
{
    Rect cards = cards_area();
    return (Rect){cards.x, cards.y + cards.h + SPACE_M, cards.w, NOTE_HEIGHT};
}

static void plus_switch(App *app)
{
    int finished = slot_list_finished(&app->game->list);
    bool on = app->plus_slot != NO_SLOT;
    if (finished != NO_SLOT &&
        ui_switch(
            &app->ui,
            (Widget){
                note_area(), tr("New Game+"), "plus",
                .detail = tr_format(
                    app->ui.texts,
                    "Keep the ship and catnip of slot {slot}. The Greebles are tougher, and have elites.",
                    finished)},
            &on))
        app->plus_slot = on ? finished : NO_SLOT;
}

bool difficulty_page_menu(App *app)
{
    int chosen = NONE;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const DifficultyDef *def = &app->content->difficulties[i];
        if (ui_button(&app->ui,
                      (Widget){column_of(cards_area(), i, DIFFICULTY_COUNT, SPACE_L), tr(def->title),
                               "difficulty", i, .preferred = i == (int)app_difficulty(app),
                               .paint = paint_card, .subject = def}))
            chosen = i;
    }
    plus_switch(app);
    if (chosen != NONE)
        app_choose_difficulty(app, (Difficulty)chosen);
    return chosen != NONE;
}

void difficulty_page_draw(const App *app)
{
    if (slot_list_finished(&app->game->list) == NO_SLOT)
        paint_line(&app->ui, note_area(), PEN(TYPE_BODY, THEME_DIM, ALIGN_CENTRE),
                   tr("You can change this between missions, under Options."));
}
