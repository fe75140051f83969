/* The credits, as a roll. After the ending it also brings on the cast, and the campaign's own figures. */
#include "scenes/common/campaign_art.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/sky.h"
#include "scenes/scenes.h"

enum {
    ROLL_WIDTH = 760,
    LOGO_HEIGHT = 220,
    CAST_COLUMNS = 4,
    CAST_HEIGHT = 176,
    PORTRAIT_SIZE = 128,
    BLOCK_GAP = 48,
    BUTTON_WIDTH = 200,
    WHEEL_STEP = 80,
    KEY_STEP = 60,
    OPENING_TICKS = 90,
};
#define ROLL_SPEED 0.6f /* pixels a tick */

static const Vec2 ESCORT_AT = {130, 330};
static const Rect HOME_AREA = {-190, 400, 480, 480};

typedef struct Credit {
    const char *heading, *text;
} Credit;

static const Credit CREDITS[] = {
    {N_("MADE FOR THIS GAME"),
     N_("All its code, pictures, tunes and words, and the Whisker typeface.\nThey are "
        "free to use and change under the MIT licence.")},
    {N_("INSTRUMENT SAMPLES"),
     N_("The music is played with the MuseScore_General SoundFont by S. Christian Collins, after FluidR3 "
        "by Frank Wen and its mono version by Michael Cowgill, with samples by Ethan Winer, Michael "
        "Schorsch, Amir Oosman and Sam Gossner, as packaged for Debian by mirabilos.\n"
        "The full notice is in music/CREDITS.txt.")},
    {N_("RUNS ON"), N_("SDL, SDL_image, SDL_mixer, SDL_ttf and cJSON")},
    {N_("MADE WITH"), N_("Blender, FluidSynth, FFmpeg, NumPy, Pillow, Shapely and fontTools")},
};

typedef struct Credits {
    bool ending;
    int ticks;
    float offset, offset_was, goal;
} Credits;

/* Lays the roll out from the top of `rest`, drawing it only if `shown`. */
typedef struct Roll {
    const App *app;
    Rect rest;
    bool shown;
} Roll;

static bool is_seen(const Roll *roll, Rect rect)
{
    Rect area = canvas_area(roll->app->canvas);
    return roll->shown && rect.y < area.y + area.h && rect.y + rect.h > area.y;
}

static void roll_text(Roll *roll, Pen pen, const char *text)
{
    pen.align = ALIGN_CENTRE;
    pen.shadow = true;
    Rect box = cut_top(&roll->rest, pen_height(&roll->app->ui, pen, roll->rest.w, text) + SPACE_S);
    if (is_seen(roll, box))
        paint_text(&roll->app->ui, box, pen, text);
}

static void roll_block(Roll *roll, const char *heading, const char *text)
{
    roll_text(roll, PEN(TYPE_CAPTION, THEME_ACCENT), heading);
    roll_text(roll, PEN(TYPE_BODY), text);
    cut_top(&roll->rest, BLOCK_GAP);
}

static void roll_cast(Roll *roll, const CastMember *cast, int count)
{
    if (count == 0)
        return;
    roll_text(roll, PEN(TYPE_CAPTION, THEME_ACCENT), tr("THE CAST"));
    CellGrid grid = {inset(roll->rest, -2 * SPACE_XL, SPACE_S), CAST_COLUMNS, CAST_HEIGHT, SPACE_S};
    int in_last_row = count % CAST_COLUMNS;
    for (int i = 0; i < count; i++) {
        Rect cell = grid_cell(grid, i);
        if (i >= count - in_last_row)
            cell.x += (CAST_COLUMNS - in_last_row) * (cell.w + grid.gap) / 2;
        if (!is_seen(roll, cell))
            continue;
        const CastMember *member = &cast[i];
        paint_portrait(&roll->app->ui, member, MOOD_GLAD, cut_top(&cell, PORTRAIT_SIZE), COLOR_WHITE);
        paint_line(&roll->app->ui, cut_top(&cell, HEADING_HEIGHT),
                   PEN(TYPE_TAG, color_of(member->colour), ALIGN_CENTRE, true), tr(member->title));
    }
    cut_top(&roll->rest, grid_height(grid, count) + BLOCK_GAP);
}

static void roll_campaign(Roll *roll)
{
    const Campaign *campaign = &roll->app->game->campaign;
    const Ui *ui = &roll->app->ui;
    const int64_t *counts = campaign->stats.counts;
    const char *figures = tr_format(
        ui->texts,
        "Time played: {time}\nGreebles destroyed: {enemies}\nLives spent: {lives}\nMedals: {medals}",
        format_duration(ui, counts[STAT_TIME_PLAYED]), format_number(ui, counts[STAT_ENEMIES_DESTROYED]),
        format_number(ui, counts[STAT_DEATHS]), campaign_medal_count(campaign));
    roll_block(roll, tr("YOUR PART IN IT"), figures);
}

static void roll_game(Roll *roll, bool ending)
{
    const Content *content = roll->app->content;
    Rect logo = cut_row(&roll->rest, LOGO_HEIGHT, BLOCK_GAP);
    if (is_seen(roll, logo))
        paint_picture(&roll->app->ui, "ui/logo", logo, COLOR_WHITE);
    if (ending)
        roll_cast(roll, content->cast, content->cast_count);
    FOR_EACH (credit, CREDITS, COUNT_OF(CREDITS))
        roll_block(roll, tr(credit->heading), tr(credit->text));
    if (ending)
        roll_campaign(roll);
    roll_text(roll, PEN(TYPE_DISPLAY), tr("Thank you for flying."));
    roll_text(roll, PEN(TYPE_BODY, THEME_DIM),
              ending ? tr("The campaign stays open. So, now, do Boss Rush and New Game+.")
                     : tr("No cats were harmed more than nine times."));
}

static void roll_pack(Roll *roll, const Pack *pack)
{
    roll_text(roll, PEN(TYPE_DISPLAY), tr(pack->title));
    roll_text(roll, PEN(TYPE_BODY, THEME_DIM), describe_author(&roll->app->ui, pack->author));
    cut_top(&roll->rest, BLOCK_GAP);
    roll_cast(roll, pack->cast, pack->cast_count);
    if (pack->credits[0])
        roll_block(roll, tr("CREDITS"), tr(pack->credits));
    roll_campaign(roll);
    roll_text(roll, PEN(TYPE_DISPLAY), tr("Thank you for flying."));
}

/* Returns its height. */
static float run_roll(const Credits *credits, const App *app, float top, bool shown)
{
    Roll roll = {app, {(VIEW_WIDTH - ROLL_WIDTH) / 2.0f, top + BLOCK_GAP, ROLL_WIDTH}, shown};
    if (app->content->pack)
        roll_pack(&roll, app->content->pack);
    else
        roll_game(&roll, credits->ending);
    return roll.rest.y - top + 3 * BLOCK_GAP;
}

static void credits_preload(App *app)
{
    sky_preload(app, 0);
    preload_picture(app->canvas, art_name(app->content, app->content->missions[0]->planet_art));
}

static void credits_enter(void *state, App *app)
{
    Credits *credits = state;
    credits->ending = game_mode(app->game)->has_campaign;
    audio_music(app->audio, "ending");
}

static SceneId credits_menu(void *state, App *app)
{
    const Credits *credits = state;
    Rect rest = PAGE_AREA, bottom = cut_bottom(&rest, BUTTON_HEIGHT);
    Widget done = {cut_right(&bottom, BUTTON_WIDTH), tr("Done"), "done",
                   .help = tr("Up, down and the wheel move the roll.")};
    if (ui_button(&app->ui, done) || ui_take_back(&app->ui))
        return credits->ending ? SCENE_INTERMISSION : SCENE_TITLE;
    return SCENE_STAY;
}

static SceneId credits_logic(void *state, App *app)
{
    Credits *credits = state;
    const MenuInput *input = &app->ui.input;
    credits->ticks++;
    credits->goal += (credits->ticks > OPENING_TICKS ? ROLL_SPEED : 0) - input->pointer.wheel * WHEEL_STEP +
                     (menu_stepped(input, MENU_DOWN) - menu_stepped(input, MENU_UP)) * KEY_STEP;
    credits->goal = clamp_float(credits->goal, 0,
                                max_float(run_roll(credits, app, 0, false) - footer_area(&app->ui).y, 0));
    credits->offset_was = credits->offset;
    credits->offset = glide(credits->offset, credits->goal);
    return SCENE_STAY;
}

static void credits_draw(const void *state, const App *app, float blend)
{
    const Credits *credits = state;
    float ticks = credits->ticks + blend;
    sky_draw(app, (Sky){0, .quiet = true});
    paint_picture(&app->ui, art_name(app->content, app->content->missions[0]->planet_art), HOME_AREA,
                  COLOR_WHITE);
    paint_kite_cruising(&app->ui, app->content, ESCORT_AT, -PI / 2, ticks);
    run_roll(credits, app, -lerp(credits->offset_was, credits->offset, blend), true);
}

const Scene CREDITS_SCENE = {
    .size = sizeof(Credits),
    .preload = credits_preload,
    .enter = credits_enter,
    .menu = credits_menu,
    .logic = credits_logic,
    .draw = credits_draw,
};
