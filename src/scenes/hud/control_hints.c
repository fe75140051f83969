#include "scenes/hud/control_hints.h"

#include <string.h>

#include "base/utf8.h"

/* In the order of PROMPT_TOKENS. */
typedef enum Deed {
    DEED_MOVE,
    DEED_AIM,
    DEED_GUN,
    DEED_SECONDARY,
    DEED_POUNCE,
    DEED_CYCLE,
    DEED_HAIRBALL,
    DEED_COUNT
} Deed;

static ControlText label_of(const App *app, Action action, Device device)
{
    PadFamily family = input_pilot(app->input, 0).pad_family;
    Control control = bindings_prompt(&app->bindings, action, device);
    return control.kind == CONTROL_NONE ? (ControlText){"Unbound"} : control_label(control, family);
}

static Words name_moving(const App *app, Device device)
{
    ControlText up = label_of(app, ACTION_UP, device), left = label_of(app, ACTION_LEFT, device);
    ControlText down = label_of(app, ACTION_DOWN, device), right = label_of(app, ACTION_RIGHT, device);
    const char *last_word = strrchr(up.text, ' ');
    int stem = last_word ? (int)(last_word - up.text) : 0;
    /* "Left stick up", "Left stick left" and the rest are just "Left stick". */
    if (stem > 0 && strncmp(up.text, left.text, (size_t)stem) == 0 &&
        strncmp(up.text, right.text, (size_t)stem) == 0)
        return words("%.*s", stem, up.text);
    return words("%s %s %s %s", up.text, left.text, down.text, right.text);
}

static Words name_deed(const App *app, Deed deed, Device device)
{
    static const Action ACTIONS[DEED_COUNT] = {[DEED_GUN] = ACTION_GUN,
                                               [DEED_SECONDARY] = ACTION_SECONDARY,
                                               [DEED_POUNCE] = ACTION_POUNCE,
                                               [DEED_CYCLE] = ACTION_CYCLE_LOCK};
    if (deed == DEED_MOVE)
        return name_moving(app, device);
    if (deed == DEED_AIM)
        return words("%s", device == DEVICE_PAD     ? "Right stick"
                           : device == DEVICE_MOUSE ? "Pointer"
                                                    : "Automatic");
    return words("%s", label_of(app, ACTIONS[deed], device).text);
}

void control_hints_fill(const App *app, const char *text, char *buffer, size_t size)
{
    NameTable tokens = names_of_list("control", PROMPT_TOKENS);
    Device device = input_pilot(app->input, 0).device;
    buffer[0] = '\0';
    while (*text) {
        int length =
            (int)(*text == '{' ? strcspn(text, "}") + (strchr(text, '}') != NULL) : strcspn(text, "{"));
        int deed = names_find(&tokens, words("%.*s", length, text).text);
        size_t used = strlen(buffer);
        if (deed == NONE)
            utf8_format(buffer + used, size - used, "%.*s", length, text);
        else
            utf8_format(buffer + used, size - used, "[%s]", name_deed(app, (Deed)deed, device).text);
        text += length;
    }
}

void control_hints_draw_list(const App *app, Rect box)
{
    static const char *const DEEDS[DEED_COUNT] = {"Fly",    "Aim",         "Gun",     "Secondary",
                                                  "Pounce", "Next target", "Hairball"};
    const Ui *ui = &app->ui;
    const float name_width = 130;
    bool pad = input_device(app->input) == DEVICE_PAD;
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        Rect row = row_of(box, (int)deed, DEED_COUNT, 0);
        paint_line(ui, cut_left(&row, name_width), PEN(TYPE_SMALL, THEME_DIM), DEEDS[deed]);
        Words first = name_deed(app, deed, pad ? DEVICE_PAD : DEVICE_MOUSE),
              second = name_deed(app, deed, DEVICE_KEYBOARD);
        paint_key(ui, cut_left(&row, key_width(ui, first.text)), first.text);
        if (pad || strcmp(first.text, second.text) == 0)
            continue;
        paint_line(ui, cut_left(&row, SPACE_XL + SPACE_S), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE), "or");
        if (deed == DEED_AIM) /* the keyboard has no key for it */
            paint_line(ui, row, PEN(TYPE_SMALL), "automatic");
        else
            paint_key(ui, row, second.text);
    }
}
