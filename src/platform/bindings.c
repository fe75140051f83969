#include "platform/bindings.h"

#include <SDL.h>
#include <assert.h>

#include "platform/devices/controls.h"

static const Control RESERVED[] = {KEY(ESCAPE), KEY(PAUSE), KEY(F5), KEY(F11), BUTTON(START)};

static const Bindings DEFAULTS = {{
    [ACTION_UP] = {KEY(W), KEY(UP), [COLUMN_PAD] = AXIS_MINUS(LEFTY)},
    [ACTION_DOWN] = {KEY(S), KEY(DOWN), [COLUMN_PAD] = AXIS_PLUS(LEFTY)},
    [ACTION_LEFT] = {KEY(A), KEY(LEFT), [COLUMN_PAD] = AXIS_MINUS(LEFTX)},
    [ACTION_RIGHT] = {KEY(D), KEY(RIGHT), [COLUMN_PAD] = AXIS_PLUS(LEFTX)},
    [ACTION_GUN] = {KEY(J), KEY(Z), MOUSE(LEFT), AXIS_PLUS(TRIGGERRIGHT)},
    [ACTION_SECONDARY] = {KEY(K), KEY(X), MOUSE(RIGHT), AXIS_PLUS(TRIGGERLEFT)},
    [ACTION_POUNCE] = {KEY(SPACE), [COLUMN_PAD] = BUTTON(LEFTSHOULDER)},
    [ACTION_HAIRBALL] = {KEY(E), KEY(C), MOUSE(MIDDLE), BUTTON(A)},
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

bool bindings_allow(Column column, Control control)
{
    FOR_EACH (reserved, RESERVED, COUNT_OF(RESERVED))
        if (control_equal(*reserved, control))
            return false;
    return control.kind == CONTROL_NONE ||
           (control_device(control) == column_device(column) && control_exists(control));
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

static int times_bound(const Bindings *bindings, Control control)
{
    int count = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        FOR_EACH (bound, bindings->controls[action], COLUMN_COUNT)
            count += control_equal(*bound, control);
    return count;
}

void bindings_give_way(Bindings *bindings, Action action, Column column)
{
    static const Control SPARES[] = {KEY(Q),
                                     KEY(F),
                                     KEY(L),
                                     KEY(R),
                                     KEY(V),
                                     KEY(G),
                                     KEY(H),
                                     KEY(LSHIFT),
                                     MOUSE(X1),
                                     MOUSE(X2),
                                     BUTTON(B),
                                     BUTTON(X),
                                     BUTTON(Y),
                                     BUTTON(RIGHTSTICK),
                                     BUTTON(LEFTSTICK),
                                     BUTTON(LEFTSHOULDER),
                                     BUTTON(RIGHTSHOULDER),
                                     AXIS_PLUS(TRIGGERLEFT),
                                     AXIS_PLUS(TRIGGERRIGHT)};
    Control *control = &bindings->controls[action][column];
    if (control->kind == CONTROL_NONE || times_bound(bindings, *control) == 1)
        return;
    *control = (Control){CONTROL_NONE};
    FOR_EACH (spare, SPARES, COUNT_OF(SPARES))
        if (control->kind == CONTROL_NONE && bindings_allow(column, *spare) &&
            times_bound(bindings, *spare) == 0)
            *control = *spare;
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
