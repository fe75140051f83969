/* Illustrated cards: the prologue of a new game, and those that follow a mission's first win. */
#include "app/app.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "scenes/common/campaign_art.h"
#include "scenes/scenes.h"

enum {
    PICTURE_HEIGHT = 540,
    PROSE_HEIGHT = 108,
    NEXT_WIDTH = 132,
    FADE_OUT_TICKS = 9,
    FADE_IN_TICKS = 18,
    GLIDE_TICKS = 140,
    DUST_COUNT = 9,
    DUST_TICKS = 7 * TICKS_PER_SECOND,
    DOT_SPACING = 16,
    DOT_RADIUS = 4
};
#define LETTERS_PER_TICK 0.9f
/* The glide's last speed, as a part of its mean. Without a GPU it moves by whole pixels, and would judder if
 * it slowed any further. */
#define GLIDE_LANDING 0.35f
#define DUST_TRAVEL 70.0f
#define DUST_SWAY 9.0f
#define DUST_SMALLEST 7.0f /* across its whole glow */
#define DUST_LARGEST 20.0f
#define DUST_OPACITY 0.75f
static const Color DUST_COLOR = HEX(0xFFE4B0);

typedef struct Story {
    int card;
    float shown;   /* letters */
    int ticks;     /* since this card came up */
    float left_at; /* the camera on the card before */
} Story;

typedef struct Cards {
    const StoryCard *items;
    int count;
    bool is_prologue, ends_game;
} Cards;

static Cards cards_of(const App *app)
{
    if (app->story == NONE)
        return (Cards){&app->content->prologue, 1, .is_prologue = true};
    const Mission *mission = app->content->missions[app->story];
    return (Cards){mission->story, mission->story_count, .ends_game = mission->ends_game};
}

static Picture *picture_of(const App *app, const StoryCard *card)
{
    return find_picture(app->canvas, art_name(app->content, card->picture));
}

static void story_preload(App *app)
{
    Cards cards = cards_of(app);
    preload_picture(app->canvas, "fx/glow");
    FOR_EACH (card, cards.items, cards.count)
        preload_picture(app->canvas, art_name(app->content, card->picture));
}

static void story_enter(void *state, App *app)
{
    (void)state;
    story_preload(app);
    if (cards_of(app).ends_game)
        audio_music(app->audio, "ending");
}

/* It takes all that a larger window adds. */
static Rect picture_area(const Canvas *canvas)
{
    Rect area = canvas_area(canvas);
    area.h -= VIEW_HEIGHT - PICTURE_HEIGHT;
    return area;
}

static Rect caption_area(const App *app)
{
    Rect rest = shifted(VIEW_AREA, 0, -canvas_area(app->canvas).y);
    cut_top(&rest, PICTURE_HEIGHT);
    cut_bottom(&rest, FOOTER_HEIGHT);
    return inset(rest, SPACE_XL, SPACE_XS);
}

/* The option that limits screen shake limits this motion too. */
static float motion(const App *app)
{
    return app->game->settings.shake / 100.0f;
}

/* From -1 at the picture's left end to 1 at its right. It glides in from each end by turns, to the middle. */
static float camera(const Story *story, const App *app, float blend)
{
    float t = min_float((story->ticks + blend) / GLIDE_TICKS, 1);
    float remaining = (1 - t) * lerp(1, GLIDE_LANDING, t);
    return (story->card % 2 ? remaining : -remaining) * motion(app);
}

static SceneId story_menu(void *state, App *app)
{
    Story *story = state;
    Cards cards = cards_of(app);
    SceneId next_scene = cards.ends_game ? SCENE_CREDITS : SCENE_INTERMISSION;
    int letters = utf8_length(tr(cards.items[story->card].text));
    Rect rest = caption_area(app);
    const char *verb = cards.is_prologue ? tr_in("verb", "Launch") : tr("Next");
    /* The premise cannot be hurried, so that it is not lost to the presses that started the game. */
    Widget next = {
        band(cut_right(&rest, NEXT_WIDTH), BUTTON_HEIGHT),      verb, "next", .verb = verb, .primary = true,
        .disabled = cards.is_prologue && story->shown < letters};
    bool pressed = ui_button(&app->ui, next);
    if (ui_back(&app->ui, cards.is_prologue ? tr("Star map") : tr("Skip")))
        return next_scene;
    if (!pressed)
        return SCENE_STAY;
    if (cards.is_prologue) {
        game_launch(app->game, campaign_next_planet(&app->game->campaign));
        return SCENE_STAGE;
    }
    if (story->shown < letters)
        story->shown = letters;
    else if (story->card + 1 < cards.count)
        *story = (Story){story->card + 1, .left_at = camera(story, app, 0)};
    else
        return next_scene;
    return SCENE_STAY;
}

static SceneId story_logic(void *state, App *app)
{
    Story *story = state;
    int letters = utf8_length(tr(cards_of(app).items[story->card].text));
    story->ticks++;
    story->shown =
        min_float(story->shown + LETTERS_PER_TICK * app->game->settings.radio_speed / 100, letters);
    return SCENE_STAY;
}

/* A backdrop is scaled to the window once, where a sprite this large would be scaled at every step. But it
 * repeats, so it will not do for a picture of another shape. */
static void draw_card(const App *app, Picture *picture, float pan, float light)
{
    if (!picture)
        return;
    Vec2 size = picture_size(app->canvas, picture);
    Rect area = picture_area(app->canvas);
    float cover = max_float(area.w / VIEW_WIDTH, area.h / PICTURE_HEIGHT);
    if (size.x >= VIEW_WIDTH && size.y == PICTURE_HEIGHT) {
        Vec2 spare = vec_along(size, vec(area.w, area.h), -1 / cover);
        canvas_begin_overlay(app->canvas, cover, 1);
        draw_backdrop(app->canvas, picture, vec((1 + pan) * spare.x / 2, spare.y / 2), 1 - light);
        canvas_end_overlay(app->canvas);
    } else {
        draw_sprite(app->canvas, &(Sprite){picture, rect_centre(area), .fade = 1 - light});
    }
}

/* Dust in the light. Each speck fades in, rises a little and fades out, and then starts somewhere else. */
static void draw_dust(const Story *story, const App *app, float blend, float light)
{
    Picture *glow = picture_find(app->canvas, "fx/glow");
    Rect area = picture_area(app->canvas);
    float glow_size = max_float(picture_size(app->canvas, glow).x, 1);
    uint32_t seed = hash_bits(hash_bits((uint32_t)app->story) + (uint32_t)story->card);
    for (int i = 0; i < DUST_COUNT; i++) {
        int age = story->ticks + i * DUST_TICKS / DUST_COUNT;
        Rng rng = {hash_bits(seed + (uint32_t)(age / DUST_TICKS * DUST_COUNT + i))};
        float life = (age % DUST_TICKS + blend) / DUST_TICKS;
        float x = area.x + rng_between(&rng, 0, area.w);
        float y = area.y + rng_between(&rng, 0, area.h);
        float nearness = rng_between(&rng, 0, 1);
        float sway = DUST_SWAY * sinf(rng_angle(&rng) + 2 * PI * life);
        float travel = DUST_TRAVEL * (1 + nearness) * life;
        Vec2 at = {x + travel / 2 + sway, y - travel};
        float size = lerp(DUST_SMALLEST, DUST_LARGEST, nearness * nearness);
        float opacity = DUST_OPACITY * sinf(PI * life) * light * motion(app) * sqrtf(DUST_SMALLEST / size);
        draw_sprite(app->canvas, &(Sprite){glow, at, .scale = size / glow_size, .tint = DUST_COLOR,
                                           .fade = 1 - opacity, .additive = true});
    }
}

/* Cards change through black, since blending two of them is slow in a large window with no GPU. */
static void draw_picture(const Story *story, const App *app, float blend)
{
    const StoryCard *card = &cards_of(app).items[story->card];
    float since = story->ticks + blend - (story->card > 0 ? FADE_OUT_TICKS : 0);
    draw_push_clip(app->canvas, picture_area(app->canvas));
    if (since < 0) {
        draw_card(app, picture_of(app, &card[-1]), story->left_at, -since / FADE_OUT_TICKS);
    } else {
        float light = story->card > 0 ? min_float(since / FADE_IN_TICKS, 1) : 1;
        draw_card(app, picture_of(app, card), camera(story, app, blend), light);
        draw_dust(story, app, blend, light);
    }
    draw_pop_clip(app->canvas);
}

static void story_draw(const void *state, const App *app, float blend)
{
    const Story *story = state;
    Cards cards = cards_of(app);
    draw_fade(app->canvas, THEME_PANEL);
    draw_picture(story, app, blend);
    Rect picture = picture_area(app->canvas);
    draw_rect(app->canvas, (Rect){picture.x, picture.y + picture.h, picture.w, 2}, THEME_ACCENT);

    Rect rest = caption_area(app), button = cut_right(&rest, NEXT_WIDTH);
    cut_right(&rest, SPACE_XL);
    paint_typing(&app->ui, band(rest, PROSE_HEIGHT), PEN(TYPE_PROSE, .middle = true),
                 tr(cards.items[story->card].text), (int)story->shown);

    Vec2 dots = rect_centre(cut_bottom(&button, (button.h - BUTTON_HEIGHT) / 2));
    for (int i = 0; i < cards.count && cards.count > 1; i++)
        draw_disc(app->canvas, vec(dots.x + DOT_SPACING * (i - (cards.count - 1) / 2.0f), dots.y), DOT_RADIUS,
                  i <= story->card ? THEME_ACCENT : THEME_LINE);
}

static bool story_is_telling(const void *state)
{
    (void)state;
    return true;
}

const Scene STORY_SCENE = {
    .size = sizeof(Story),
    .preload = story_preload,
    .enter = story_enter,
    .menu = story_menu,
    .logic = story_logic,
    .draw = story_draw,
    .is_telling_story = story_is_telling,
};
