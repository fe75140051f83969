#include "scenes/stage/rewind.h"

#include "scenes/fight/effects.h"
#include "scenes/fight/hazard_art.h"
#include "scenes/fight/view.h"

/* The ship is seen to explode, time runs back, and then it stands still while the player finds the ship. */
enum {
    BLAST_TICKS = 26,
    BACKWARD_TICKS = 76,
    READY_TICKS = 22,
    SHOW_TICKS = BLAST_TICKS + BACKWARD_TICKS + READY_TICKS
};
#define DIAL_RADIUS 150.0f

static const Color PAST_TINT = HEX(0x06224A);

static void add_sprite(PastFrame *frame, Rect seen, PastSprite sprite)
{
    if (frame->count < MAX_PAST_SPRITES && rect_contains(seen, sprite.pos))
        frame->sprites[frame->count++] = sprite;
}

void rewind_record(Rewind *rewind, const FightView *view, const World *world)
{
    if (world->tick % RECORD_INTERVAL != 0)
        return;
    rewind->newest = (rewind->newest + 1) % RECORDED_FRAMES;
    rewind->count = min_int(rewind->count + 1, RECORDED_FRAMES);
    PastFrame *frame = &rewind->frames[rewind->newest];
    Rect seen = rect_grow(view_shown(view, world), 300);
    frame->view = world->view;
    frame->view_scale = world->view_scale;
    frame->player = world->players[world->players[0].down].pos;
    frame->count = 0;
    FOR_EACH_PLAYER (player, world)
        add_sprite(frame, seen,
                   (PastSprite){view->art.players[player - world->players].whole, player->pos, player->aim});
    /* Hulls with parts come last, since they are drawn first. */
    for (int has_parts = 0; has_parts < 2; has_parts++)
        FOR_EACH_SHIP (ship, world)
            if (!ship->hidden && !ship->arriving &&
                (ship_def(view->mission, ship)->part_count > 0) == has_parts)
                add_sprite(frame, seen,
                           (PastSprite){art_of_ship(&view->art, ship)->whole, ship->pos, ship->angle,
                                        ship_def(view->mission, ship)->scale});
    frame->ship_count = frame->count;
    FOR_EACH (shot, world->shots, world->shot_count)
        add_sprite(frame, seen,
                   (PastSprite){art_named(&view->art, view->mission->catalog.shots[shot->def]->art),
                                shot->pos, vec_angle(shot->vel)});
}

static const PastFrame *frame_back(const Rewind *rewind, int steps)
{
    return &rewind->frames[(rewind->newest + RECORDED_FRAMES - steps) % RECORDED_FRAMES];
}

void rewind_begin(Rewind *rewind, FightView *view, const World *world, const Events *events)
{
    if (rewind->count == 0)
        return;
    int ticks = REWIND_TICKS;
    FOR_EACH (event, events->items, events->count) {
        if (event->kind == EVENT_DOWN)
            effects_show(view, world, event);
        if (event->kind == EVENT_REWIND)
            ticks = event->ticks;
    }
    view->trauma = 1;
    rewind->span = clamp_int(ticks / RECORD_INTERVAL, 0, rewind->count - 1);
    rewind->left = SHOW_TICKS;
}

void rewind_tick(Rewind *rewind, FightView *view, const World *world, Audio *audio)
{
    fight_view_idle(view);
    if (--rewind->left == BACKWARD_TICKS + READY_TICKS) {
        fight_view_reset(view, world);
        audio_stop_effects(audio);
        audio_play(audio, &(Sound){"rewind", .priority = SOUND_VITAL, .exact = true});
    }
    audio_bend_music(audio, rewind->left > READY_TICKS);
    if (rewind->left == 0)
        rewind->count = 0;
}

static void draw_past_frame(const PastFrame *frame, const Lens *lens, bool wrecked, Color tint, float fade)
{
    for (int i = 0; i < frame->count; i++) {
        /* Ships were recorded from the top down. */
        int index = i < frame->ship_count ? frame->ship_count - 1 - i : i;
        const PastSprite *sprite = &frame->sprites[index];
        if (index > 0 || !wrecked)
            lens_sprite(lens, (Sprite){sprite->picture, sprite->pos, sprite->angle, sprite->scale,
                                       .tint = index == 0 ? COLOR_WHITE : tint, .fade = fade});
    }
}

static void draw_lives(const Ui *ui, int lives, float progress)
{
    const float size = 40, top = 128;
    const char *left = lives == 0 ? tr("That was the last life")
                                  : tr_plural(ui->texts, "{count} life left", "{count} lives left", lives);
    paint_line(ui, (Rect){0, top - 84, VIEW_WIDTH, 56}, PEN(TYPE_DISPLAY, INK_TIME, ALIGN_CENTRE, true),
               left);
    for (int i = 0; i <= lives; i++) {
        Vec2 at = vec(VIEW_WIDTH / 2.0f + (i - lives / 2.0f) * (size + SPACE_XS),
                      top + (i == lives ? 50 * progress * progress : 0));
        paint_icon(ui, "life", at, size, i == lives ? color_alpha(INK_TIME, 1 - progress) : THEME_ACCENT);
    }
}

static void draw_dial(const FightView *view, const Lens *lens, Vec2 centre, float progress, float strength)
{
    float hand = -PI / 2 - 2 * TAU * progress;
    lens_sprite(lens, (Sprite){view->art.fx[FX_CLOCK], centre, .tint = INK_TIME, .fade = 1 - strength,
                               .additive = true});
    lens_beam(lens, vec_add(centre, vec_polar(hand, 48)), vec_add(centre, vec_polar(hand, DIAL_RADIUS)), 14,
              color_alpha(INK_TIME, strength));
    draw_arc(lens->canvas, lens_point(lens, centre), (DIAL_RADIUS - 20) * lens->zoom, 8 * lens->zoom, hand,
             PI / 2, color_alpha(INK_TIME, 0.3f * strength));
}

void rewind_draw(const Rewind *rewind, const FightView *view, const World *world, const Ui *ui)
{
    float t = clamp_float((float)(BACKWARD_TICKS + READY_TICKS - rewind->left) / BACKWARD_TICKS, 0, 1);
    float progress = ease_in_out(t);
    float strength = min_float(5 * t, min_float(1, (float)rewind->left / READY_TICKS));
    int steps = (int)(progress * rewind->span + 0.5f);
    const PastFrame *frame = frame_back(rewind, steps);
    Lens lens = t < 1 ? fight_lens_on(ui->canvas, vec_add(frame->view, view->shake), frame->view_scale, 1)
                      : fight_lens(view, ui->canvas, world, 1);
    if (t < 1) {
        fight_view_draw_place(view, world, &lens);
        hazards_draw(view, world, &lens);
        draw_fade(ui->canvas, color_alpha(PAST_TINT, 0.5f * strength));
        for (int i = steps; t > 0 && i < rewind->span; i++)
            lens_line(&lens, frame_back(rewind, i)->player, frame_back(rewind, i + 1)->player, 3,
                      color_alpha(INK_PLAYER, 0.7f * strength));
        if (steps > 1)
            draw_past_frame(frame_back(rewind, steps - 2), &lens, false, INK_TIME, 0.7f);
        draw_past_frame(frame, &lens, t == 0, color_mix(COLOR_WHITE, INK_TIME, strength), 0);
        particles_draw(&view->particles, &lens, true, view->settings->flash);
        particles_draw(&view->particles, &lens, false, view->settings->flash);
    } else {
        fight_view_draw(view, world, &lens);
        draw_fade(ui->canvas, color_alpha(PAST_TINT, 0.5f * strength));
    }
    if (t == 0)
        return;
    draw_dial(view, &lens, t < 1 ? frame->player : world->players[0].pos, progress, strength);
    draw_vignette(ui->canvas, 110, color_alpha(INK_TIME, 0.35f * strength * view_flash(view)));
    draw_lives(ui, world->lives, progress);
}
