#include "scenes/hud/control_hints.h"

#include <string.h>

typedef enum Hint {
    HINT_MOVE,
    HINT_AIM,
    HINT_GUN,
    HINT_SECONDARY,
    HINT_POUNCE,
    HINT_HAIRBALL,
    HINT_CYCLE,
    HINT_COUNT
} Hint;

typedef struct HintDef {
    const char *token; /* one of PROMPT_TOKENS */
    const char *title;
    Action action; /* moving and aiming have no single one */
} HintDef;

static const HintDef HINTS[HINT_COUNT] = {
    [HINT_MOVE] = {"{move}", N_("Fly")},
    [HINT_AIM] = {"{aim}", N_("Aim")},
    [HINT_GUN] = {"{gun}", N_("Gun"), ACTION_GUN},
    [HINT_SECONDARY] = {"{secondary}", N_("Secondary"), ACTION_SECONDARY},
    [HINT_POUNCE] = {"{pounce}", N_("Pounce"), ACTION_POUNCE},
    [HINT_HAIRBALL] = {"{hairball}", N_("Hairball"), ACTION_HAIRBALL},
    [HINT_CYCLE] = {"{cycle}", N_("Next target"), ACTION_CYCLE_LOCK},
};

static const char *label_of(const App *app, Control control)
{
    PadFamily family = input_pilot(app->input, 0).pad_family;
    return control.kind == CONTROL_NONE ? tr("Unbound") : control_label(app->ui.texts, control, family);
}

static const char *name_movement(const App *app, Device device)
{
    const Bindings *bindings = &app->bindings;
    const Control ways[] = {
        bindings_prompt(bindings, ACTION_UP, device), bindings_prompt(bindings, ACTION_LEFT, device),
        bindings_prompt(bindings, ACTION_DOWN, device), bindings_prompt(bindings, ACTION_RIGHT, device)};
    const char *group = control_group_label(ways, COUNT_OF(ways));
    return group ? group
                 : tr_format(app->ui.texts, "{up} {left} {down} {right}", label_of(app, ways[0]),
                             label_of(app, ways[1]), label_of(app, ways[2]), label_of(app, ways[3]));
}

static const char *name_control(const App *app, Hint hint, Device device)
{
    if (hint == HINT_MOVE)
        return name_movement(app, device);
    if (hint == HINT_AIM)
        return device == DEVICE_PAD     ? tr_in("key", "Right stick")
               : device == DEVICE_MOUSE ? tr("Pointer")
                                        : tr("Automatic");
    return label_of(app, bindings_prompt(&app->bindings, HINTS[hint].action, device));
}

const char *control_hints_hairball(const App *app)
{
    return name_control(app, HINT_HAIRBALL, input_pilot(app->input, 0).device);
}

const char *control_hints_fill(const App *app, const char *text)
{
    Arena *texts = app->ui.texts;
    Device device = input_pilot(app->input, 0).device;
    const char *filled = "";
    for (const char *open; (open = strchr(text, '{')) && strchr(open, '}'); text = strchr(open, '}') + 1) {
        const char *token = arena_format(texts, "%.*s", (int)strcspn(open, "}") + 1, open);
        for (Hint hint = 0; hint < HINT_COUNT; hint++)
            if (name_equal(token, HINTS[hint].token))
                token = arena_format(texts, "[%s]", name_control(app, hint, device));
        filled = arena_format(texts, "%s%.*s%s", filled, (int)(open - text), text, token);
    }
    return arena_format(texts, "%s%s", filled, text);
}

void control_hints_draw_list(const App *app, Rect box)
{
    const Ui *ui = &app->ui;
    const float name_width = 130;
    bool pad = input_device(app->input) == DEVICE_PAD;
    for (Hint hint = 0; hint < HINT_COUNT; hint++) {
        Rect row = row_of(box, (int)hint, HINT_COUNT, 0);
        paint_line(ui, cut_left(&row, name_width), PEN(TYPE_SMALL, THEME_DIM), tr(HINTS[hint].title));
        const char *first = name_control(app, hint, pad ? DEVICE_PAD : DEVICE_MOUSE);
        const char *second = name_control(app, hint, DEVICE_KEYBOARD);
        paint_key(ui, cut_left(&row, key_width(ui, first)), first);
        if (pad || strcmp(first, second) == 0)
            continue;
        paint_line(ui, cut_left(&row, SPACE_XL + SPACE_S), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
                   tr_in("between two keys", "or"));
        if (hint == HINT_AIM) /* the keyboard has no key for it */
            paint_line(ui, row, PEN(TYPE_SMALL), tr_in("aiming", "automatic"));
        else
            paint_key(ui, row, second);
    }
}
