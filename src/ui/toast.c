#include "ui/toast.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "ui/interaction.h"
#include "ui/paint.h"

enum { TEXT_WIDTH = 720, TICKS_PER_LETTER = 3, SAVED_TICKS = 80, SAVED_RADIUS = 16, HIGH_TOAST_BOTTOM = 86 };

static Vec2 saved_mark_place(const Ui *ui)
{
    return vec(VIEW_WIDTH - SPACE_L - SPACE_S, footer_area(ui).y - SPACE_S - SAVED_RADIUS);
}

typedef struct ToastLook {
    const char *icon, *sound;
    const Color *color;
    int ticks; /* besides the time to read it */
} ToastLook;

static const ToastLook LOOKS[] = {
    [TOAST_DONE] = {"tick", "ui_save", &THEME_CATNIP, 80},
    [TOAST_WARNING] = {"warning", "ui_message", &THEME_GOLD, 180},
    [TOAST_FAILURE] = {"warning", "ui_denied", &THEME_ALERT, 300},
    [TOAST_TROPHY] = {"trophy", "trophy", &THEME_GOLD, 130},
};

void toasts_remove(Toasts *toasts, int index)
{
    free(toasts->queue[index].text);
    toasts->count--;
    memmove(&toasts->queue[index], &toasts->queue[index + 1], (toasts->count - index) * sizeof(Toast));
}

void ui_withdraw_failures(Ui *ui, int topic)
{
    Toasts *toasts = &ui->toasts;
    for (int i = toasts->count - 1; i >= 0; i--)
        if (topic && toasts->queue[i].topic == topic && toasts->queue[i].kind == TOAST_FAILURE)
            toasts_remove(toasts, i);
}

void ui_toast(Ui *ui, ToastKind kind, const char *text)
{
    ui_toast_on(ui, 0, kind, text);
}

void ui_toast_on(Ui *ui, int topic, ToastKind kind, const char *text)
{
    Toasts *toasts = &ui->toasts;
    ui_withdraw_failures(ui, topic);
    /* An old confirmation would read as the answer to the player's latest action. */
    for (int i = toasts->count - 1; i >= 0; i--)
        if (toasts->queue[i].kind == TOAST_DONE)
            toasts_remove(toasts, i);
    FOR_EACH (waiting, toasts->queue, toasts->count)
        if (strcmp(waiting->text, text) == 0)
            return;
    if (toasts->count == MAX_TOASTS)
        toasts_remove(toasts, 0);
    size_t size = strlen(text) + 1;
    int life = LOOKS[kind].ticks + TICKS_PER_LETTER * utf8_length(text);
    toasts->queue[toasts->count++] = (Toast){kind, memcpy(allocate(size, 1), text, size), 0, life, topic};
}

void ui_toast_error(Ui *ui, int topic, const Error *error)
{
    ui_toast_on(ui, topic, TOAST_FAILURE, error_translate(ui->texts, error));
}

void ui_mark_saved(Ui *ui)
{
    ui->toasts.saved_ticks = SAVED_TICKS;
}

const Toast *toast_showing(const Toasts *toasts)
{
    const Toast *oldest = NULL;
    FOR_EACH (toast, toasts->queue, toasts->held ? 0 : toasts->count) {
        if (toast->kind == TOAST_FAILURE)
            return toast;
        if (!oldest && !(toast->kind == TOAST_TROPHY && toasts->fighting))
            oldest = toast;
    }
    return oldest;
}

void toasts_tick(Ui *ui)
{
    Toasts *toasts = &ui->toasts;
    toasts->saved_ticks = toasts->held ? 0 : max_int(toasts->saved_ticks - 1, 0);
    const Toast *showing = toast_showing(toasts);
    if (!showing)
        return;
    int index = (int)(showing - toasts->queue);
    Toast *toast = &toasts->queue[index];
    if (toast->age == 0)
        ui_sound(ui, LOOKS[toast->kind].sound);
    if (++toast->age >= toast->life)
        toasts_remove(toasts, index);
}

/* One line fits inside the footer, and more stand clear above it. */
static Rect place_toast(const Ui *ui, Vec2 text)
{
    const float slim = FOOTER_HEIGHT - 2 * SPACE_XS;
    bool tall = text.y > slim;
    Vec2 size = {text.x + ICON_M + 3 * SPACE_M, tall ? text.y + SPACE_L : slim};
    Rect footer = footer_area(ui);
    float bottom = ui->toasts.high ? header_area(ui).y + HIGH_TOAST_BOTTOM
                   : tall          ? footer.y - SPACE_S
                                   : footer.y + footer.h - SPACE_XS;
    return rect_around(vec(VIEW_WIDTH / 2.0f, bottom - size.y / 2), size);
}

static void draw_toast(const Ui *ui, const Toast *toast)
{
    const ToastLook *look = &LOOKS[toast->kind];
    float shown = ease_out((float)min_int(toast->age, toast->life - toast->age) / TOAST_SLIDE_TICKS);
    TextStyle style = pen_style(ui, PEN(TYPE_BODY, color_alpha(THEME_TEXT, shown)), TEXT_WIDTH);
    style.middle = true;
    Rect rect = place_toast(ui, text_measure(ui->canvas, &style, toast->text));
    rect.y += SPACE_M * (1 - shown);
    Color color = color_alpha(*look->color, shown);
    draw_panel(ui->canvas, &(Panel){rect, RADIUS_L, color_alpha(THEME_RAISED, shown), .border = color,
                                    .glow = color_alpha(THEME_NIGHT, shown * 0.6f)});
    paint_icon(ui, look->icon, rect_centre(cut_left(&rect, ICON_M + 2 * SPACE_M)), ICON_M, color);
    text_draw(ui->canvas, vec(rect.x, rect_centre(rect).y), &style, toast->text);
}

void toasts_draw(const Ui *ui)
{
    const Toasts *toasts = &ui->toasts;
    if (toast_showing(toasts))
        draw_toast(ui, toast_showing(toasts));
    if (toasts->saved_ticks) {
        float shown = (float)toasts->saved_ticks / TOAST_SLIDE_TICKS;
        draw_disc(ui->canvas, saved_mark_place(ui), SAVED_RADIUS, color_alpha(THEME_NIGHT, shown));
        draw_ring(ui->canvas, saved_mark_place(ui), SAVED_RADIUS, 1, color_alpha(THEME_FAINT, shown));
        paint_icon(ui, "saves", saved_mark_place(ui), ICON_S - 2, color_alpha(THEME_CATNIP, shown));
    }
}
