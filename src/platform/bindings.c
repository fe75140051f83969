#include "platform/bindings.h"

#include <SDL.h>
#include <assert.h>
#include <string.h>

#include "base/names.h"
#include "base/utf8.h"
#include "platform/devices/controls.h"

typedef struct ControlName {
    Control control;
    const char *text, *label;
} ControlName;

/* All that can be bound, but for keys. */
static const ControlName NAMES[] = {
    {{CONTROL_NONE}, "none", ""},
    {MOUSE(LEFT), "mouse:left", "Left click"},
    {MOUSE(MIDDLE), "mouse:middle", "Middle click"},
    {MOUSE(RIGHT), "mouse:right", "Right click"},
    {MOUSE(X1), "mouse:x1", "Mouse 4"},
    {MOUSE(X2), "mouse:x2", "Mouse 5"},
    {BUTTON(A), "pad:a", "A"},
    {BUTTON(B), "pad:b", "B"},
    {BUTTON(X), "pad:x", "X"},
    {BUTTON(Y), "pad:y", "Y"},
    {BUTTON(BACK), "pad:back", "Back"},
    {BUTTON(START), "pad:start", "Start"},
    {BUTTON(LEFTSTICK), "pad:leftstick", "Left stick press"},
    {BUTTON(RIGHTSTICK), "pad:rightstick", "Right stick press"},
    {BUTTON(LEFTSHOULDER), "pad:leftshoulder", "LB"},
    {BUTTON(RIGHTSHOULDER), "pad:rightshoulder", "RB"},
    {BUTTON(DPAD_UP), "pad:dpup", "D-pad up"},
    {BUTTON(DPAD_DOWN), "pad:dpdown", "D-pad down"},
    {BUTTON(DPAD_LEFT), "pad:dpleft", "D-pad left"},
    {BUTTON(DPAD_RIGHT), "pad:dpright", "D-pad right"},
    {BUTTON(MISC1), "pad:misc1", "Share"},
    {BUTTON(PADDLE1), "pad:paddle1", "Paddle 1"},
    {BUTTON(PADDLE2), "pad:paddle2", "Paddle 2"},
    {BUTTON(PADDLE3), "pad:paddle3", "Paddle 3"},
    {BUTTON(PADDLE4), "pad:paddle4", "Paddle 4"},
    {BUTTON(TOUCHPAD), "pad:touchpad", "Touchpad"},
    {AXIS_MINUS(LEFTX), "pad:-leftx", "Left stick left"},
    {AXIS_PLUS(LEFTX), "pad:+leftx", "Left stick right"},
    {AXIS_MINUS(LEFTY), "pad:-lefty", "Left stick up"},
    {AXIS_PLUS(LEFTY), "pad:+lefty", "Left stick down"},
    {AXIS_MINUS(RIGHTX), "pad:-rightx", "Right stick left"},
    {AXIS_PLUS(RIGHTX), "pad:+rightx", "Right stick right"},
    {AXIS_MINUS(RIGHTY), "pad:-righty", "Right stick up"},
    {AXIS_PLUS(RIGHTY), "pad:+righty", "Right stick down"},
    {AXIS_PLUS(TRIGGERLEFT), "pad:lefttrigger", "Left trigger"},
    {AXIS_PLUS(TRIGGERRIGHT), "pad:righttrigger", "Right trigger"},
};

static const Control RESERVED[] = {KEY(ESCAPE), KEY(PAUSE), KEY(F5), KEY(F11), BUTTON(START)};

static const Bindings DEFAULTS = {{
    [ACTION_UP] = {KEY(W), KEY(UP), [COLUMN_PAD] = AXIS_MINUS(LEFTY)},
    [ACTION_DOWN] = {KEY(S), KEY(DOWN), [COLUMN_PAD] = AXIS_PLUS(LEFTY)},
    [ACTION_LEFT] = {KEY(A), KEY(LEFT), [COLUMN_PAD] = AXIS_MINUS(LEFTX)},
    [ACTION_RIGHT] = {KEY(D), KEY(RIGHT), [COLUMN_PAD] = AXIS_PLUS(LEFTX)},
    [ACTION_GUN] = {KEY(J), KEY(Z), MOUSE(LEFT), AXIS_PLUS(TRIGGERRIGHT)},
    [ACTION_SECONDARY] = {KEY(K), KEY(X), MOUSE(RIGHT), AXIS_PLUS(TRIGGERLEFT)},
    [ACTION_POUNCE] = {KEY(SPACE), [COLUMN_PAD] = BUTTON(LEFTSHOULDER)},
    [ACTION_CYCLE_LOCK] = {KEY(TAB), [COLUMN_PAD] = BUTTON(RIGHTSHOULDER)},
}};

Bindings bindings_default(void)
{
    return DEFAULTS;
}

Device column_device(Column column)
{
    return column == COLUMN_PAD ? DEVICE_PAD : column == COLUMN_MOUSE ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

void bindings_reset(Bindings *bindings, Device device)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        for (Column column = 0; column < COLUMN_COUNT; column++)
            if (column_device(column) == device)
                bindings->controls[action][column] = DEFAULTS.controls[action][column];
}

bool control_equal(Control a, Control b)
{
    return a.kind == b.kind && (a.kind == CONTROL_NONE || a.code == b.code);
}

static const ControlName *name_of(Control control)
{
    FOR_EACH (name, NAMES, COUNT_OF(NAMES))
        if (control_equal(name->control, control))
            return name;
    return NULL;
}

static bool is_key(Control control)
{
    return control.kind == CONTROL_KEY && control.code > SDL_SCANCODE_UNKNOWN &&
           control.code < SDL_NUM_SCANCODES;
}

bool bindings_allow(Column column, Control control)
{
    FOR_EACH (reserved, RESERVED, COUNT_OF(RESERVED))
        if (control_equal(*reserved, control))
            return false;
    return control.kind == CONTROL_NONE ||
           (control_device(control) == column_device(column) && (is_key(control) || name_of(control)));
}

int bindings_assign(Bindings *bindings, Action action, Column column, Control control)
{
    assert(bindings_allow(column, control));
    Control *target = &bindings->controls[action][column];
    int displaced = NONE;
    for (int other = 0; other < ACTION_COUNT && control.kind != CONTROL_NONE; other++) {
        FOR_EACH (bound, bindings->controls[other], COLUMN_COUNT) {
            if (control_equal(*bound, control)) {
                *bound = *target;
                displaced = other == (int)action ? NONE : other;
            }
        }
    }
    *target = control;
    return displaced;
}

Control bindings_prompt(const Bindings *bindings, Action action, Device device)
{
    static const Column PREFERENCES[][3] = {
        [DEVICE_KEYBOARD] = {COLUMN_KEY, COLUMN_OTHER_KEY, COLUMN_MOUSE},
        [DEVICE_MOUSE] = {COLUMN_MOUSE, COLUMN_KEY, COLUMN_OTHER_KEY},
        [DEVICE_PAD] = {COLUMN_PAD, COLUMN_PAD, COLUMN_PAD},
    };
    FOR_EACH (column, PREFERENCES[device], COUNT_OF(PREFERENCES[device]))
        if (bindings->controls[action][*column].kind != CONTROL_NONE)
            return bindings->controls[action][*column];
    return (Control){CONTROL_NONE};
}

static ControlText key_label(SDL_Scancode code)
{
    ControlText label;
    const char *name = code == SDL_SCANCODE_RETURN   ? "Enter"
                       : code == SDL_SCANCODE_ESCAPE ? "Esc"
                                                     : SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    name = *name ? name : SDL_GetScancodeName(code);
    if (*name)
        FORMAT(label.text, "%s", name);
    else
        FORMAT(label.text, "Key %d", code);
    return label;
}

ControlText control_label(Control control)
{
    if (is_key(control))
        return key_label(control.code);
    ControlText label;
    const ControlName *name = name_of(control);
    FORMAT(label.text, "%s", name ? name->label : "");
    return label;
}

ControlText control_to_text(Control control)
{
    ControlText text;
    if (!is_key(control)) {
        const ControlName *name = name_of(control);
        FORMAT(text.text, "%s", name ? name->text : NAMES[0].text);
    } else if ((int)SDL_GetScancodeFromName(SDL_GetScancodeName(control.code)) == control.code) {
        FORMAT(text.text, "key:%s", SDL_GetScancodeName(control.code));
    } else {
        /* Some keys have no name, or share one. */
        FORMAT(text.text, "key:code%d", control.code);
    }
    return text;
}

/* What follows `prefix`, or NULL if `text` does not start with it. */
static const char *after(const char *text, const char *prefix)
{
    return SDL_strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static int scancode_from_text(const char *text)
{
    const char *number = after(text, "key:code"), *name = after(text, "key:");
    if (!number)
        return name ? (int)SDL_GetScancodeFromName(name) : SDL_SCANCODE_UNKNOWN;
    char *end;
    long code = strtol(number, &end, 10);
    return !*end && code > 0 && code < SDL_NUM_SCANCODES ? (int)code : SDL_SCANCODE_UNKNOWN;
}

bool control_from_text(const char *text, Control *control)
{
    FOR_EACH (name, NAMES, COUNT_OF(NAMES)) {
        if (name_equal(name->text, text)) {
            *control = name->control;
            return true;
        }
    }
    Control key = {CONTROL_KEY, scancode_from_text(text)};
    if (is_key(key))
        *control = key;
    return is_key(key);
}
