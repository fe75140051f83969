#include "scenes/common/prowl_art.h"

const StopLook STOP_LOOKS[STOP_KINDS] = {
    [STOP_SORTIE] = {"sortie", N_("Sortie"), HEX(0xFF9F3A)},
    [STOP_ELITE] = {"crown", N_("Elite"), HEX(0xFFD866)},
    [STOP_BOSS] = {"skull", N_("Boss"), HEX(0xFF7A50)},
    [STOP_SHOP] = {"shop", N_("Shop"), HEX(0x7DF0B4)},
    [STOP_REST] = {"nap", N_("Rest"), HEX(0xC4A8FF)},
    [STOP_ENCOUNTER] = {"comms", N_("Encounter"), HEX(0x6DB8FF)},
};

void paint_twists(const Ui *ui, const ProwlData *data, const Recipe *recipe, Rect *rest)
{
    FOR_EACH (piece, recipe->pieces, recipe->count) {
        if (prowl_data_piece(data, PIECE_TWIST, (*piece)->name) != *piece)
            continue;
        cut_top(rest, SPACE_S);
        paint_tagged(ui, cut_top(rest, LINE_HEIGHT), PEN(TYPE_STRONG, THEME_GOLD), "warning",
                     tr((*piece)->title));
        paint_paragraph(ui, rest, PEN(TYPE_SMALL, THEME_DIM), tr((*piece)->about));
    }
}

const char *format_seed(const Ui *ui, uint32_t seed)
{
    return arena_format(ui->texts, "%u", seed);
}
