#include "scenes/common/fitted_kit.h"

#include "scenes/common/campaign_art.h"

enum { CHIP_HEIGHT = 38, PICTURE_SIZE = 34, MOST_CHIPS = 3 + MAX_MODULES + MAX_COMBINATIONS + TRACK_COUNT };

/* Each takes less room than the one before. */
typedef enum Naming { NAME_ALL, NAME_EQUIPMENT, NAME_NONE } Naming;

typedef struct Chip {
    const ItemDef *item;
    int level;                      /* of an upgrade or a module, if it is above the first; or 0 */
    const Combination *combination; /* which borrows the picture of `item`, and is shown only by name */
} Chip;

static int list_chips(const Content *content, const Kit *kit, Chip chips[MOST_CHIPS])
{
    int count = 0;
    chips[count++] = (Chip){&content->items[kit->gun]};
    if (kit->secondary != NONE)
        chips[count++] = (Chip){&content->items[kit->secondary]};
    if (kit->pounce != content->first_kit.pounce)
        chips[count++] = (Chip){&content->items[kit->pounce]};
    for (int i = 0; i < kit->module_count; i++)
        chips[count++] = (Chip){&content->items[kit->modules[i]], kit->raises[i] ? 1 + kit->raises[i] : 0};
    FOR_EACH (combination, content->combinations, content->combination_count)
        if (kit_makes(kit, combination))
            chips[count++] = (Chip){&content->items[combination->modules[0]], .combination = combination};
    FOR_EACH (item, content->items, content->item_count)
        if (item->kind == ITEM_UPGRADE && kit_level(kit, item) > 0 && count < MOST_CHIPS)
            chips[count++] = (Chip){item, 1 + kit_level(kit, item)};
    return count;
}

static const char *label_of(const Ui *ui, const Chip *chip, bool named)
{
    if (chip->combination)
        return tr(chip->combination->title);
    if (chip->level == 0)
        return named ? tr(chip->item->title) : "";
    return named ? tr_format(ui->texts, "{item} {level}", tr(chip->item->title), chip->level)
                 : format_number(ui, chip->level);
}

/* Paints them only if `drawn`. Returns whether they all fit. */
static bool lay_out_chips(const App *app, const Chip *chips, int count, Rect box, Naming naming, bool drawn)
{
    const Ui *ui = &app->ui;
    bool is_list = box.w < box.h; /* with a row for each name */
    Rect row = cut_top(&box, CHIP_HEIGHT);
    bool fits = true, row_is_taken = false;
    FOR_EACH (chip, chips, count) {
        bool is_upgrade = chip->item->kind == ITEM_UPGRADE;
        bool named = naming == NAME_ALL || (naming == NAME_EQUIPMENT && !is_upgrade);
        if (chip->combination && !named)
            continue;
        const char *label = label_of(ui, chip, named);
        Pen pen = PEN(TYPE_SMALL, chip->combination ? THEME_GOLD : is_upgrade ? THEME_DIM : THEME_TEXT);
        float width = PICTURE_SIZE + SPACE_XS + (label[0] ? pen_width(ui, pen, label) + SPACE_M : 0);
        if (row.w < box.w && (width - SPACE_M > row.w || row_is_taken)) {
            fits &= box.h >= CHIP_HEIGHT;
            row = cut_top(&box, CHIP_HEIGHT);
        }
        row_is_taken = is_list && named;
        Rect place = cut_left(&row, width);
        if (!drawn || !fits)
            continue;
        paint_picture(ui, art_name(app->content, chip->item->art), cut_left(&place, PICTURE_SIZE),
                      COLOR_WHITE);
        cut_left(&place, SPACE_XS);
        paint_line(ui, place, pen, label);
    }
    return fits;
}

void paint_fitted_kit(const App *app, const Kit *kit, Rect box)
{
    Chip chips[MOST_CHIPS];
    int count = list_chips(app->content, kit, chips);
    Naming naming = NAME_ALL;
    while (naming != NAME_NONE && !lay_out_chips(app, chips, count, box, naming, false))
        naming++;
    lay_out_chips(app, chips, count, box, naming, true);
}

void paint_kit_panel(const App *app, const Kit *kit, Rect box)
{
    paint_panel(&app->ui, box);
    paint_fitted_kit(app, kit, inset(box, SPACE_M, SPACE_S));
}
