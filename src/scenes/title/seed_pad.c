#include "scenes/title/seed_pad.h"

#include <stdlib.h>
#include <string.h>

enum { PAD_WIDTH = 420, PAD_HEIGHT = 520, READOUT_HEIGHT = 72, COLUMNS = 3, ROWS = 4 };
static const char KEYS[] = "123456789\b0\n";

static Rect pad_area(void)
{
    return rect_around(rect_centre(PAGE_AREA), vec(PAD_WIDTH, PAD_HEIGHT));
}

uint32_t seed_pad_value(const SeedPad *pad)
{
    return (uint32_t)strtoull(pad->digits, NULL, 10);
}

static void press(SeedPad *pad, Ui *ui, char key)
{
    size_t length = strlen(pad->digits);
    if (key == '\n') {
        pad->open = false;
        ui_turn_page(ui);
    } else if (key == '\b') {
        pad->digits[length - (length > 0)] = '\0';
    } else if (length + 1 < sizeof pad->digits &&
               strtoull(pad->digits, NULL, 10) * 10 + (unsigned)(key - '0') <= UINT32_MAX) {
        pad->digits[length] = key;
        pad->digits[length + 1] = '\0';
    } else {
        ui_sound(ui, "ui_denied");
    }
}

void seed_pad_menu(SeedPad *pad, Ui *ui)
{
    if (ui->input.typed) {
        press(pad, ui, ui->input.typed);
        ui_spend_input(ui); /* Backspace would also go back */
        ui_focus(ui, "key", (int)strlen(KEYS) - 1);
    }
    Rect keys = inset(pad_area(), SPACE_L, SPACE_L);
    cut_top(&keys, READOUT_HEIGHT + 2 * LINE_HEIGHT + SPACE_L);
    CellGrid grid = grid_of(keys, COLUMNS, ROWS, SPACE_S);
    for (int i = 0; KEYS[i]; i++) {
        char key = KEYS[i];
        const char *label = key == '\n'   ? tr("Done")
                            : key == '\b' ? tr("Delete")
                                          : arena_format(ui->texts, "%c", key);
        if (ui_button(ui, (Widget){grid_cell(grid, i), label, "key", i, .primary = key == '\n'}))
            press(pad, ui, key);
    }
    if (ui_back(ui, tr("Back")))
        press(pad, ui, '\n');
}

void seed_pad_draw(const SeedPad *pad, const Ui *ui)
{
    Rect rest = inset(pad_area(), SPACE_L, SPACE_L), readout = cut_row(&rest, READOUT_HEIGHT, SPACE_S);
    paint_panel(ui, pad_area());
    paint_well(ui, readout);
    paint_line(ui, readout, PEN(TYPE_DISPLAY, pad->digits[0] ? THEME_TEXT : THEME_FAINT, ALIGN_CENTRE),
               pad->digits[0] ? pad->digits : tr("Any"));
    paint_text(ui, cut_top(&rest, 2 * LINE_HEIGHT), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
               tr("A seed always gives the same map. Every run's is in its results."));
}
