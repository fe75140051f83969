/* The illustrated cards that follow a mission's first win, and can be seen again from its comms. */
#include "app/app.h"
#include "scenes/common/emblems.h"
#include "scenes/scenes.h"
#include "ui/controls.h"

enum {
    PICTURE_HEIGHT = 540,
    PROSE_HEIGHT = 108,
    NEXT_WIDTH = 132,
    DISSOLVE_TICKS = 30,
    DOT_SPACING = 16,
    DOT_RADIUS = 4
};
#define LETTERS_PER_TICK 0.9f

typedef struct Story {
    const Mission *mission;
    int card;
    float shown; /* letters */
    int ticks;
} Story;

static const Mission *mission_told(const App *app)
{
    return app->content->missions[app->story];
}

static Picture *picture_of(const App *app, const StoryCard *card)
{
    return card->picture == NONE ? NULL : picture_find(app->canvas, art_name(app->content, card->picture));
}

static void story_preload(App *app)
{
    const Mission *mission = mission_told(app);
    FOR_EACH (card, mission->story, mission->story_count)
        if (picture_of(app, card))
            picture_preload(app->canvas, picture_of(app, card));
}

static void story_enter(void *state, App *app)
{
    Story *story = state;
    story->mission = mission_told(app);
    story_preload(app);
    if (story->mission->ends_game)
        audio_music(app->audio, "ending");
}

static Rect caption_area(void)
{
    Rect rest = VIEW_AREA;
    cut_top(&rest, PICTURE_HEIGHT);
    cut_bottom(&rest, FOOTER_HEIGHT);
    return inset(rest, SPACE_XL, SPACE_XS);
}

static SceneId story_menu(void *state, App *app)
{
    Story *story = state;
    const Mission *mission = story->mission;
    SceneId onward = mission->ends_game ? SCENE_CREDITS : SCENE_INTERMISSION;
    Rect rest = caption_area();
    Widget next = {band(cut_right(&rest, NEXT_WIDTH), BUTTON_HEIGHT), "Next", .verb = "Next",
                   .primary = true};
    bool pressed = ui_button(&app->ui, next);
    if (ui_back(&app->ui, "Skip"))
        return onward;
    if (!pressed)
        return SCENE_STAY;
    int letters = text_length(mission->story[story->card].text);
    if (story->shown < letters)
        story->shown = letters;
    else if (story->card + 1 < mission->story_count)
        *story = (Story){mission, story->card + 1};
    else
        return onward;
    return SCENE_STAY;
}

static SceneId story_logic(void *state, App *app)
{
    Story *story = state;
    int letters = text_length(story->mission->story[story->card].text);
    story->ticks = min_int(story->ticks + 1, DISSOLVE_TICKS);
    story->shown =
        min_float(story->shown + LETTERS_PER_TICK * app->game->settings.radio_speed / 100, letters);
    return SCENE_STAY;
}

static void draw_picture(const Story *story, const App *app)
{
    const StoryCard *card = &story->mission->story[story->card];
    Vec2 centre = {VIEW_WIDTH / 2.0f, PICTURE_HEIGHT / 2.0f};
    bool dissolving = story->card > 0 && story->ticks < DISSOLVE_TICKS && card[-1].picture != card->picture;
    if (dissolving)
        draw_sprite(app->canvas, &(Sprite){picture_of(app, &card[-1]), centre});
    draw_sprite(app->canvas, &(Sprite){picture_of(app, card), centre,
                                       .fade = dissolving ? 1 - (float)story->ticks / DISSOLVE_TICKS : 0});
}

static void story_draw(const void *state, const App *app, float blend)
{
    (void)blend;
    const Story *story = state;
    const Mission *mission = story->mission;
    draw_fade(app->canvas, THEME_PANEL);
    draw_picture(story, app);
    draw_rect(app->canvas, (Rect){0, PICTURE_HEIGHT, VIEW_WIDTH, 2}, THEME_ACCENT);

    Rect rest = caption_area(), button = cut_right(&rest, NEXT_WIDTH);
    cut_right(&rest, SPACE_XL);
    paint_typing(&app->ui, band(rest, PROSE_HEIGHT), PEN(TYPE_PROSE, .middle = true),
                 mission->story[story->card].text, (int)story->shown);

    Vec2 dots = rect_centre(cut_bottom(&button, (button.h - BUTTON_HEIGHT) / 2));
    for (int i = 0; i < mission->story_count && mission->story_count > 1; i++)
        draw_disc(app->canvas, vec(dots.x + DOT_SPACING * (i - (mission->story_count - 1) / 2.0f), dots.y),
                  DOT_RADIUS, i <= story->card ? THEME_ACCENT : THEME_LINE);
}

const Scene STORY_SCENE = {
    .size = sizeof(Story),
    .preload = story_preload,
    .enter = story_enter,
    .menu = story_menu,
    .logic = story_logic,
    .draw = story_draw,
};
