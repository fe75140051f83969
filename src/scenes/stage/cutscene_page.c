#include "scenes/stage/cutscene_page.h"

#include "base/utf8.h"
#include "content/text_boxes.h"
#include "scenes/common/campaign_art.h"

#define SMALLEST_BUST 288.0f
enum {
    TOP_BAR = 56,
    BOTTOM_BAR = 168,
    BUST_INSET = 210, /* of its middle, from the side of the window */
    BUST_TRAVEL = 420,
    LISTENER_SINK = 22,
    SKIPPING_STEPS = 40, /* a tick */
    /* No press counts until the bars are in, so that one meant for the fight ends no line. */
    BARS_TICKS = 30,
};
#define LETTERS_PER_TICK 1.1f

static const Color LISTENER_TINT = HEX(0x687090);

/* The player's own character stands on the left. Another keeps their place, or takes the one longer silent.
 */
static SpeakerSlot *slot_for(CutscenePage *page, const Content *content, int who)
{
    SpeakerSlot *left = &page->slots[0], *right = &page->slots[1];
    if (cast_is_player(&content->cast[who]) || (left->line && left->line->who == who))
        return left;
    bool right_is_wanted = right->line && right->line->who != who && page->line == right->line;
    return right_is_wanted ? left : right;
}

static void follow_line(CutscenePage *page, App *app, const Line *line)
{
    if (line && line != page->line) {
        SpeakerSlot *slot = slot_for(page, app->content, line->who);
        if (!slot->line || slot->line->who != line->who)
            slot->presence = 0;
        slot->line = page->line = line;
        page->shown = 0;
        if (!page->skipping)
            ui_sound(&app->ui, "ui_message");
    }
    page->shown += LETTERS_PER_TICK * app->game->settings.radio_speed / 100;
    /* Between lines they stand aside, so that what happens can be seen. */
    page->silence = line ? 0 : page->silence + 1;
    FOR_EACH (slot, page->slots, COUNT_OF(page->slots)) {
        slot->presence = lerp(slot->presence, slot->line && page->silence < BARS_TICKS / 2, 0.18f);
        slot->light = glide(slot->light, slot->line == page->line);
    }
}

int cutscene_page_tick(Stage *stage, App *app)
{
    CutscenePage *page = &stage->cutscene;
    if (stage->world->cutscene == NONE) {
        *page = (CutscenePage){.ticks = max_int(min_int(page->ticks, BARS_TICKS) - 2, 0)};
        return 1;
    }
    const Line *line = line_on_air(stage->world, stage->mission);
    follow_line(page, app, line);
    if (++page->ticks < BARS_TICKS)
        return 1;
    if (ui_take(&app->ui, MENU_NEXT_TAB)) {
        page->skipping = true;
        return 1; /* the key may be the Hairball's too, so the fight must not see this tick */
    }
    bool pressed = ui_take(&app->ui, MENU_ACCEPT) || input_menu(app->input)->pointer.pressed[POINTER_LEFT];
    float letters = line ? utf8_length(tr(line->text)) : 0;
    if (pressed && page->shown < letters)
        page->shown = letters;
    else
        stage->choice = pressed || page->skipping;
    return page->skipping ? SKIPPING_STEPS : 1;
}

static void draw_speaker(const Ui *ui, const Content *content, const SpeakerSlot *slot, Vec2 foot, float side)
{
    if (!slot->line || slot->presence < 0.02f)
        return;
    Picture *bust =
        find_picture(ui->canvas, bust_picture(ui, &content->cast[slot->line->who], slot->line->mood));
    /* A pack's speaker may have only a portrait. */
    float height = max_float(picture_size(ui->canvas, bust).y, 1),
          scale = max_float(SMALLEST_BUST / height, 1);
    Vec2 at = vec(foot.x + side * BUST_TRAVEL * (1 - slot->presence),
                  foot.y - scale * height / 2 + LISTENER_SINK * (1 - slot->light));
    draw_sprite(ui->canvas, &(Sprite){bust, at, .scale = scale,
                                      .tint = color_mix(LISTENER_TINT, COLOR_WHITE, slot->light)});
}

/* At the right of the box. */
static void paint_hint(const App *app, Rect box, MenuAction action, const char *verb)
{
    const Ui *ui = &app->ui;
    const char *key = input_menu_label(ui->texts, app->input, action);
    cut_right(&box, paint_line(ui, box, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), verb) + SPACE_S);
    paint_key(ui, cut_right(&box, key_width(ui, key)), key);
}

static void draw_line_and_keys(const Stage *stage, const App *app, Rect top, Rect bottom)
{
    const Ui *ui = &app->ui;
    const CutscenePage *page = &stage->cutscene;
    Rect corner = inset(top, SPACE_L, 0);
    paint_hint(app, corner, MENU_NEXT_TAB, tr("Skip"));
    if (page->silence > 0 || !page->line)
        return;
    const CastMember *speaker = &stage->mission->content->cast[page->line->who];
    Rect text = rect_around(rect_centre(bottom), vec(STORY_BOX.width, BOTTOM_BAR - SPACE_L));
    Rect name = cut_top(&text, HEADING_HEIGHT);
    paint_line(ui, name, PEN(TYPE_MENU, color_of(speaker->colour)), tr(speaker->title));
    paint_typing(ui, text, PEN(TYPE_PROSE), tr(page->line->text), (int)page->shown);
    if (page->shown >= utf8_length(tr(page->line->text)))
        paint_hint(app, cut_bottom(&text, LINE_HEIGHT), MENU_ACCEPT, tr("Next line"));
}

void cutscene_page_draw(const Stage *stage, const App *app)
{
    const CutscenePage *page = &stage->cutscene;
    if (page->ticks == 0)
        return;
    float in = ease_out((float)page->ticks / BARS_TICKS);
    Rect area = canvas_area(app->canvas);
    Rect top = {area.x, area.y - TOP_BAR * (1 - in), area.w, TOP_BAR};
    Rect bottom = {area.x, area.y + area.h - BOTTOM_BAR * in, area.w, BOTTOM_BAR};
    const Content *content = stage->mission->content;
    draw_speaker(&app->ui, content, &page->slots[0], vec(BUST_INSET, bottom.y), -1);
    draw_speaker(&app->ui, content, &page->slots[1], vec(VIEW_WIDTH - BUST_INSET, bottom.y), 1);
    draw_rect(app->canvas, top, THEME_NIGHT);
    draw_rect(app->canvas, bottom, THEME_NIGHT);
    draw_rect(app->canvas, (Rect){bottom.x, bottom.y, bottom.w, 2},
              page->line ? color_of(content->cast[page->line->who].colour) : THEME_LINE);
    if (stage->world->cutscene != NONE)
        draw_line_and_keys(stage, app, top, bottom);
}
