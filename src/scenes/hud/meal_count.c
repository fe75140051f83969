#include "scenes/hud/meal_count.h"

enum { MEAL_TICKS = 50, MEAL_FADE_TICKS = 10, LEAST_MEAL = 2 };

#define MEAL_LIFT 82.0f
/* Higher up, the Hairball's count would be written over the score or the meters. */
#define METERS_DEPTH 110.0f

static void draw_outlined(Canvas *canvas, Vec2 at, TextStyle style, const char *text)
{
    enum { COPIES = 6 };
    Color ink = style.color;
    style.color = color_alpha(INK_SHADE, ink.a / 255.0f * ink.a / 255.0f);
    for (int i = 0; i < COPIES; i++)
        text_draw(canvas, vec_add(at, vec_polar(TAU * i / COPIES, 2.2f)), &style, text);
    style.color = ink;
    text_draw(canvas, at, &style, text);
}

/* It grows with the meal, in steps so that few sizes of the digits are needed. */
static TextStyle meal_style(int eaten, float opacity)
{
    return (TextStyle){22 + 6 * min_int(eaten / FEAST, 4), true,
                       color_alpha(eaten < FEAST ? THEME_TEXT : INK_CATNIP, opacity), ALIGN_CENTRE, true};
}

static void draw_meal(const Hud *hud, const Lens *lens, const Player *player)
{
    const PlayerShow *show = &hud->view->players[player - hud->world->players];
    int age = hud->view->ticks - show->eaten_at;
    if (show->eaten < LEAST_MEAL || age >= MEAL_TICKS)
        return;
    TextStyle style = meal_style(show->eaten, (float)(MEAL_TICKS - age) / MEAL_FADE_TICKS);
    Vec2 at = lens_point(lens, lens_between(lens, player->was, player->pos));
    at.y -= MEAL_LIFT * lens->zoom + style.size / 3 + max_int(4 - age, 0);
    draw_outlined(lens->canvas, at, style, format_number(hud->ui, show->eaten));
    if (show->chained == 0)
        return;
    at.y -= style.size / 2 + SPACE_S + 2;
    style = (TextStyle){18, true, color_alpha(INK_GOLD, style.color.a / 255.0f), ALIGN_CENTRE, true};
    /* TRANSLATORS: pounces in a row, each of which ate enough to earn the next. */
    draw_outlined(lens->canvas, at, style,
                  tr_plural(hud->ui->texts, "{count} COURSE", "{count} COURSES", show->chained + 1));
}

void hud_draw_meals(const Hud *hud, const Lens *lens)
{
    const Hairball *ball = &hud->world->hairball;
    FOR_EACH_PLAYER (player, hud->world)
        draw_meal(hud, lens, player);
    if (ball->ticks == 0 || ball->eaten == 0)
        return;
    TextStyle style = meal_style(FEAST + ball->eaten, 1);
    Vec2 top = vec_sub(lens_between(lens, ball->was, ball->pos), vec(0, hairball_radius(ball) + SPACE_L));
    Rect room = rect_grow(lens->box, -SPACE_XL);
    cut_top(&room, METERS_DEPTH);
    draw_outlined(lens->canvas, rect_clamp(room, lens_point(lens, top)), style,
                  format_number(hud->ui, ball->eaten));
}
