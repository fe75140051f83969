/* What controls are called: on the screen, and in the settings file. */
#include <string.h>

#include "base/names.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "platform/devices/controls.h"

typedef struct ControlName {
    Control control;
    const char *text;
    const char *labels[PAD_FAMILY_COUNT]; /* by PadFamily; the first serves where a family has none */
} ControlName;

/* All that can be bound, but for keys and numbered mouse buttons. */
static const ControlName NAMES[] = {
    {{CONTROL_NONE}, "none", {""}},
    {MOUSE(LEFT), "mouse:left", {NC_("key", "Left click")}},
    {MOUSE(MIDDLE), "mouse:middle", {NC_("key", "Middle click")}},
    {MOUSE(RIGHT), "mouse:right", {NC_("key", "Right click")}},
    {MOUSE(X1), "mouse:x1", {NC_("key", "Mouse 4")}},
    {MOUSE(X2), "mouse:x2", {NC_("key", "Mouse 5")}},
    {WHEEL(UP), "mouse:wheelup", {NC_("key", "Wheel up")}},
    {WHEEL(DOWN), "mouse:wheeldown", {NC_("key", "Wheel down")}},
    {WHEEL(LEFT), "mouse:wheelleft", {NC_("key", "Wheel left")}},
    {WHEEL(RIGHT), "mouse:wheelright", {NC_("key", "Wheel right")}},
    {BUTTON(A), "pad:a", {"A", "✕"}},
    {BUTTON(B), "pad:b", {"B", "○"}},
    {BUTTON(X), "pad:x", {"X", "□"}},
    {BUTTON(Y), "pad:y", {"Y", "△"}},
    {BUTTON(BACK), "pad:back", {NC_("key", "Back"), NC_("key", "Share"), "−"}},
    {BUTTON(START), "pad:start", {NC_("key", "Start"), NC_("key", "Options"), "+"}},
    {BUTTON(LEFTSTICK), "pad:leftstick", {NC_("key", "Left stick press"), "L3"}},
    {BUTTON(RIGHTSTICK), "pad:rightstick", {NC_("key", "Right stick press"), "R3"}},
    {BUTTON(LEFTSHOULDER), "pad:leftshoulder", {"LB", "L1", "L"}},
    {BUTTON(RIGHTSHOULDER), "pad:rightshoulder", {"RB", "R1", "R"}},
    {BUTTON(DPAD_UP), "pad:dpup", {NC_("key", "D-pad up")}},
    {BUTTON(DPAD_DOWN), "pad:dpdown", {NC_("key", "D-pad down")}},
    {BUTTON(DPAD_LEFT), "pad:dpleft", {NC_("key", "D-pad left")}},
    {BUTTON(DPAD_RIGHT), "pad:dpright", {NC_("key", "D-pad right")}},
    {BUTTON(MISC1), "pad:misc1", {NC_("key", "Share"), NC_("key", "Mute"), NC_("key", "Capture")}},
    {BUTTON(PADDLE1), "pad:paddle1", {NC_("key", "Paddle 1")}},
    {BUTTON(PADDLE2), "pad:paddle2", {NC_("key", "Paddle 2")}},
    {BUTTON(PADDLE3), "pad:paddle3", {NC_("key", "Paddle 3")}},
    {BUTTON(PADDLE4), "pad:paddle4", {NC_("key", "Paddle 4")}},
    {BUTTON(TOUCHPAD), "pad:touchpad", {NC_("key", "Touchpad")}},
    {AXIS_MINUS(LEFTX), "pad:-leftx", {NC_("key", "Left stick left")}},
    {AXIS_PLUS(LEFTX), "pad:+leftx", {NC_("key", "Left stick right")}},
    {AXIS_MINUS(LEFTY), "pad:-lefty", {NC_("key", "Left stick up")}},
    {AXIS_PLUS(LEFTY), "pad:+lefty", {NC_("key", "Left stick down")}},
    {AXIS_MINUS(RIGHTX), "pad:-rightx", {NC_("key", "Right stick left")}},
    {AXIS_PLUS(RIGHTX), "pad:+rightx", {NC_("key", "Right stick right")}},
    {AXIS_MINUS(RIGHTY), "pad:-righty", {NC_("key", "Right stick up")}},
    {AXIS_PLUS(RIGHTY), "pad:+righty", {NC_("key", "Right stick down")}},
    {AXIS_PLUS(TRIGGERLEFT), "pad:lefttrigger", {NC_("key", "Left trigger"), "L2", "ZL"}},
    {AXIS_PLUS(TRIGGERRIGHT), "pad:righttrigger", {NC_("key", "Right trigger"), "R2", "ZR"}},
};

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

/* A mouse button beyond the five that have names. */
static bool is_numbered_button(Control control)
{
    return control.kind == CONTROL_MOUSE_BUTTON && control.code > SDL_BUTTON_X2 && control.code <= UINT8_MAX;
}

bool control_exists(Control control)
{
    return is_key(control) || is_numbered_button(control) || name_of(control);
}

/* Printable ASCII, Latin-1 and Latin Extended-A, all of which the typeface has. */
static bool is_drawable(SDL_Keycode key)
{
    return (key > ' ' && key <= '~') || (key > 0xA0 && key < 0x180);
}

static const char *english_key_name(SDL_Scancode code, SDL_Keycode key, SDL_Keycode key_at_a)
{
    /* A keyboard for another script has the US letters printed on it too. Its layout's few Latin signs would
     * only mislead: Hebrew has an apostrophe on W. */
    return code == SDL_SCANCODE_RETURN                 ? NC_("key", "Enter")
           : code == SDL_SCANCODE_ESCAPE               ? NC_("key", "Esc")
           : is_drawable(key) && is_drawable(key_at_a) ? SDL_GetKeyName(key)
                                                       : SDL_GetScancodeName(code);
}

const char *control_key_label(Arena *arena, SDL_Scancode code, SDL_Keycode key, SDL_Keycode key_at_a)
{
    const char *name = english_key_name(code, key, key_at_a); /* SDL may reuse its memory */
    return *name ? arena_copy_text(arena, tr_in("key", name)) : tr_format(arena, "Key {number}", (int)code);
}

const char *control_label(Arena *arena, Control control, PadFamily family)
{
    if (is_key(control))
        return control_key_label(arena, control.code, SDL_GetKeyFromScancode(control.code),
                                 SDL_GetKeyFromScancode(SDL_SCANCODE_A));
    const ControlName *name = name_of(control);
    if (name)
        return tr_in("key", name->labels[family] ? name->labels[family] : name->labels[PAD_XBOX]);
    return is_numbered_button(control) ? tr_format(arena, "Mouse {number}", control.code) : "";
}

const char *control_group_label(const Control *controls, int count)
{
    static const char *const GROUPS[] = {NC_("key", "Left stick"), NC_("key", "Right stick"),
                                         NC_("key", "D-pad"), NC_("key", "Wheel"), NC_("key", "Keypad")};
    FOR_EACH (group, GROUPS, COUNT_OF(GROUPS)) {
        int members = 0;
        FOR_EACH (control, controls, count) {
            const ControlName *name = name_of(*control);
            const char *english = name               ? name->labels[PAD_XBOX]
                                  : is_key(*control) ? SDL_GetScancodeName(control->code)
                                                     : "";
            members += strncmp(english, *group, strlen(*group)) == 0;
        }
        if (members == count)
            return tr_in("key", *group);
    }
    return NULL;
}

const char *pad_start_label(Arena *arena, PadFamily family)
{
    return control_label(arena, (Control)BUTTON(START), family);
}

ControlText control_to_text(Control control)
{
    ControlText text;
    if (is_numbered_button(control)) {
        FORMAT(text.text, "mouse:button%d", control.code);
    } else if (!is_key(control)) {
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

/* The positive number that is all that follows `prefix`, or 0. */
static int number_after(const char *text, const char *prefix)
{
    const char *digits = after(text, prefix);
    if (!digits)
        return 0;
    char *end;
    long number = strtol(digits, &end, 10);
    return !*end && number > 0 && number <= INT16_MAX ? (int)number : 0;
}

bool control_from_text(const char *text, Control *control)
{
    FOR_EACH (name, NAMES, COUNT_OF(NAMES)) {
        if (name_equal(name->text, text)) {
            *control = name->control;
            return true;
        }
    }
    const char *key_name = after(text, "key:");
    Control key = {CONTROL_KEY, number_after(text, "key:code")};
    if (key_name && !key.code)
        key.code = SDL_GetScancodeFromName(key_name);
    Control button = {CONTROL_MOUSE_BUTTON, number_after(text, "mouse:button")};
    Control found = key_name ? key : button;
    if (control_exists(found))
        *control = found;
    return control_exists(found);
}
