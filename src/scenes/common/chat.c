#include "scenes/common/chat.h"

#include "base/utf8.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/page_layout.h"

enum {
    PORTRAIT_SIZE = 88,
    TEXT_WIDTH = 560,
    PICTURE_HEIGHT = 236,
    THINKING_WIDTH = 72,

    THINKING_TICKS = 26,
    ARRIVAL_EASE_TICKS = 10,
    READING_TICKS = 45, /* after a line is typed, besides the time for each letter */
};
#define LETTERS_PER_TICK 1.1f
#define READING_TICKS_PER_LETTER 1.2f

static const char MESSAGE_ID[] = "message";

static float typed_at(const Line *line)
{
    return THINKING_TICKS + utf8_length(tr(line->text)) / LETTERS_PER_TICK;
}

static float read_at(const Line *line)
{
    return typed_at(line) + READING_TICKS + utf8_length(tr(line->text)) * READING_TICKS_PER_LETTER;
}

void chat_preload(App *app, const Line *lines, int count)
{
    FOR_EACH (line, lines, count) {
        preload_portrait(&app->ui, &app->content->cast[line->who], line->mood);
        preload_picture(app->canvas, art_name(app->content, line->picture));
    }
}

void chat_start(Chat *chat, App *app, const Line *lines, int count)
{
    *chat = (Chat){.content = app->content, .lines = lines, .count = count};
    chat_preload(app, lines, count);
}

void chat_start_briefing(Chat *chat, App *app, const Mission *mission)
{
    chat_start(chat, app, mission->briefing, mission->briefing_count);
    chat->scroll.in_panel = true;
}

bool chat_is_over(const Chat *chat)
{
    return chat->now >= chat->count;
}

static void next_line(Chat *chat)
{
    chat->now++;
    chat->ticks = 0;
}

void chat_tick(Chat *chat, App *app)
{
    if (chat->paused || chat_is_over(chat))
        return;
    bool thinking = chat->ticks < THINKING_TICKS;
    chat->ticks += app->game->settings.radio_speed / 100.0f;
    if (thinking && chat->ticks >= THINKING_TICKS)
        ui_sound(&app->ui, "ui_message");
    const Line *line = &chat->lines[chat->now];
    if (chat->ticks >= (chat->now == chat->count - 1 ? typed_at(line) : read_at(line)))
        next_line(chat);
}

static void hurry(Chat *chat)
{
    if (chat_is_over(chat))
        return;
    if (chat->ticks >= typed_at(&chat->lines[chat->now]))
        next_line(chat);
    if (!chat_is_over(chat))
        chat->ticks = typed_at(&chat->lines[chat->now]);
}

/* ---- Layout ---- */

typedef struct Message {
    const Line *line;
    const CastMember *speaker;
    bool mine, thinking;
    Vec2 text, picture; /* their sizes */
    Vec2 bubble;
} Message;

static Vec2 picture_room(const Ui *ui, const Chat *chat, const Line *line)
{
    if (line->picture == NONE)
        return vec(0, 0);
    Vec2 size = picture_size(ui->canvas, picture_find(ui->canvas, art_name(chat->content, line->picture)));
    return vec_scale(size, scale_to_fit(size, (Rect){0, 0, TEXT_WIDTH, PICTURE_HEIGHT}));
}

static Message message_of(const Ui *ui, const Chat *chat, int index)
{
    const Line *line = &chat->lines[index];
    Message message = {line, &chat->content->cast[line->who]};
    message.mine = cast_is_player(message.speaker);
    message.thinking = index == chat->now && chat->ticks < THINKING_TICKS;
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), TEXT_WIDTH);
    message.text = message.thinking ? vec(THINKING_WIDTH, LINE_HEIGHT)
                                    : text_measure(ui->canvas, &style, tr(line->text));
    message.picture = message.thinking ? vec(0, 0) : picture_room(ui, chat, line);
    float name_width = pen_width(ui, PEN(TYPE_CAPTION), format_capitals(ui, tr(message.speaker->title))) + 1;
    float width = max_float(max_float(message.text.x, message.picture.x), name_width);
    float height = LINE_HEIGHT + message.text.y + (message.picture.y > 0 ? message.picture.y + SPACE_S : 0);
    message.bubble = vec(ceilf(width) + 2 * SPACE_M, max_float(ceilf(height) + SPACE_L, PORTRAIT_SIZE));
    return message;
}

/* ---- Drawing ---- */

static void paint_thinking(const Ui *ui, Rect box, float ticks)
{
    for (int i = 0; i < 3; i++) {
        float lift = max_float(sinf(ticks * 0.3f - i), 0);
        draw_disc(ui->canvas, vec(box.x + SPACE_XS + i * SPACE_M, rect_centre(box).y - lift * SPACE_XS),
                  SPACE_XS, color_mix(THEME_FAINT, THEME_TEXT, lift));
    }
}

static void paint_message(const Ui *ui, const Widget *widget)
{
    const Chat *chat = widget->subject;
    Message message = message_of(ui, chat, widget->index);
    bool newest = widget->index == chat->now;
    float arrival = newest ? ease_out(chat->ticks / ARRIVAL_EASE_TICKS) : 1;
    Rect row = shifted(widget->rect, 0, (1 - arrival) * SPACE_M);
    Rect portrait = message.mine ? cut_right(&row, PORTRAIT_SIZE) : cut_left(&row, PORTRAIT_SIZE);
    Rect bubble = message.mine ? cut_left(&row, message.bubble.x) : cut_right(&row, message.bubble.x);
    paint_portrait(ui, message.speaker, message.line->mood, cut_top(&portrait, PORTRAIT_SIZE),
                   color_alpha(COLOR_WHITE, arrival));
    Color fill = color_mix(THEME_RAISED, color_of(message.speaker->colour), message.mine ? 0.13f : 0.07f);
    paint_speech(ui, bubble, fill, message.mine);

    Rect rest = inset(bubble, SPACE_M, SPACE_L / 2.0f);
    paint_speaker_name(ui, message.speaker, cut_top(&rest, LINE_HEIGHT));
    Rect text = cut_top(&rest, message.text.y);
    if (message.thinking) {
        paint_thinking(ui, text, chat->ticks);
        return;
    }
    TextStyle style = pen_style(ui, PEN(TYPE_BODY), TEXT_WIDTH);
    int shown = newest ? (int)ceilf((chat->ticks - THINKING_TICKS) * LETTERS_PER_TICK) : INT32_MAX;
    text_reveal(ui->canvas, vec(text.x, text.y), &style, tr(message.line->text), shown);
    if (message.picture.y > 0)
        paint_picture(ui, art_name(chat->content, message.line->picture),
                      (Rect){rest.x, rest.y + SPACE_S, message.picture.x, message.picture.y}, COLOR_WHITE);
}

/* ---- Widgets ---- */

static float chat_height(const Ui *ui, const Chat *chat, int shown)
{
    float height = 0;
    for (int i = 0; i < shown; i++)
        height += message_of(ui, chat, i).bubble.y + (i ? SPACE_M : 0);
    return height;
}

float chat_final_height(const Chat *chat, const Ui *ui)
{
    Chat over = *chat;
    over.now = over.count;
    return chat_height(ui, &over, over.count);
}

/* Unless the player has taken it elsewhere, the focus stays on the newest message, so that accepting means
 * "next line" for as long as there is one. */
static void lead_focus(Chat *chat, Ui *ui, const char *onward)
{
    if (chat->now != chat->focused_line && ui_has_focus(ui, MESSAGE_ID, chat->focused_line))
        ui_focus(ui, chat_is_over(chat) ? onward : MESSAGE_ID, chat_is_over(chat) ? 0 : chat->now);
    chat->focused_line = chat->now;
}

void chat_menu(Chat *chat, Ui *ui, Rect view, float margin, const char *onward)
{
    lead_focus(chat, ui, onward);
    int shown = min_int(chat->now + 1, chat->count);
    float height = chat_height(ui, chat, shown) + 2 * margin;
    ui_scroll_begin(ui, &chat->scroll, view, height);
    if (height != chat->followed)
        scroll_to(&chat->scroll, height);
    chat->followed = height;

    Rect rest = inset(scroll_content(view), margin, margin);
    for (int i = 0; i < shown; i++) {
        Message message = message_of(ui, chat, i);
        Rect row = cut_row(&rest, message.bubble.y, SPACE_M);
        float width = PORTRAIT_SIZE + SPACE_M + message.bubble.x;
        Widget widget = {message.mine ? cut_right(&row, width) : cut_left(&row, width),
                         .id = MESSAGE_ID,
                         .index = i,
                         .verb = chat_is_over(chat) ? "" : tr("Next line"),
                         .sound = "",
                         .preferred = i == chat->now,
                         .selected = i == shown - 1,
                         .paint = paint_message,
                         .subject = chat};
        if (ui_widget(ui, widget).pressed)
            hurry(chat);
    }
    ui_scroll_end(ui);
}

bool chat_briefing_menu(Chat *chat, Ui *ui)
{
    Split split = split_page(PAGE_AREA);
    chat_menu(chat, ui, inset(split.main, SPACE_XS, 1), SPACE_M, "start_mission");
    return ui_button(ui, (Widget){split.button, tr("Start Mission"), "start_mission", .icon = "play",
                                  .verb = tr_in("verb", "Launch"), .sound = "launch",
                                  .preferred = chat_is_over(chat), .primary = true});
}
