/* The options, for the title, the intermission and the pause menu. Changes apply at once.
 *
 * A panel fills PAGE_AREA. Its host draws the header (paint_header) and offers the way back (ui_back),
 * after calling the panel's `menu`. */
#pragma once

#include "app/app.h"
#include "scenes/panels/bindings_page.h"

/* Zeroed, it is on its first page. It owns nothing. */
typedef struct OptionsPanel {
    int page;
    bool nested; /* the host has tabs of its own, which keep the tab keys */
    BindingsPage bindings;
} OptionsPanel;

void options_panel_menu(OptionsPanel *panel, App *app);
void options_panel_draw(const OptionsPanel *panel, const App *app);
