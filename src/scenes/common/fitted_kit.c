#include "scenes/common/fitted_kit.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/item_note.h"

enum { CHIP_HEIGHT = 38, PICTURE_SIZE = 34, MOST_CHIPS = 3 + MAX_MODULES + MAX_COMBINATIONS + TRACK_COUNT };

/* Each takes less room than the one before. */
typedef enum Naming { NAME_ALL, NAME_EQUIPMENT, NAME_NONE } Naming;

typedef struct Chip {
    const ItemDef *item;
    int level;                      /* of an upgrade or a module, if it is above the first; or 0 */
    const Combination *combination; /* which borrows the picture of `item`, and is shown only by name */
    const char *label;
    Rect place; /* empty if it is not shown */
} Chip;

typedef struct Chips {
    const Content *content;
    const Kit *kit;
    Rect box;
    Chip items[MOST_CHIPS];
    int count;
} Chips;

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

static Pen pen_of(const Chip *chip)
{
    return PEN(TYPE_SMALL, chip->combination                  ? THEME_GOLD
                           : chip->item->kind == ITEM_UPGRADE ? THEME_DIM
                                                              : THEME_TEXT);
}

/* With a row for each name. */
static bool is_list(Rect box)
{
    return box.w < box.h;
}

/* Returns whether they all fit. */
static bool place_chips(const Ui *ui, Chips *chips, Naming naming)
{
    Rect box = chips->box, row = cut_top(&box, CHIP_HEIGHT);
    bool fits = true, row_is_taken = false;
    FOR_EACH (chip, chips->items, chips->count) {
        bool named = naming == NAME_ALL || (naming == NAME_EQUIPMENT && chip->item->kind != ITEM_UPGRADE);
        chip->place = (Rect){0};
        if (chip->combination && !named)
            continue;
        chip->label = label_of(ui, chip, named);
        float width = PICTURE_SIZE + SPACE_XS +
                      (chip->label[0] ? pen_width(ui, pen_of(chip), chip->label) + SPACE_M : 0);
        if (row.w < box.w && (width - SPACE_M > row.w || row_is_taken)) {
            fits &= box.h >= CHIP_HEIGHT;
            row = cut_top(&box, CHIP_HEIGHT);
        }
        row_is_taken = is_list(chips->box) && named;
        if (fits)
            chip->place = cut_left(&row, width);
    }
    return fits;
}

/* Returns how much it had to leave out. */
static Naming lay_out(const App *app, const Kit *kit, Rect box, Chips *chips)
{
    *chips = (Chips){app->content, kit, box};
    chips->count = list_chips(app->content, kit, chips->items);
    Naming naming = NAME_ALL;
    while (!place_chips(&app->ui, chips, naming) && naming != NAME_NONE)
        naming++;
    return naming;
}

static void paint_chip(const Ui *ui, const Content *content, const Chip *chip)
{
    Rect rest = chip->place;
    paint_picture(ui, art_name(content, chip->item->art), cut_column(&rest, PICTURE_SIZE, SPACE_XS),
                  COLOR_WHITE);
    paint_line(ui, rest, pen_of(chip), chip->label);
}

void paint_fitted_kit(const App *app, const Kit *kit, Rect box)
{
    Chips chips;
    lay_out(app, kit, box, &chips);
    FOR_EACH (chip, chips.items, chips.count)
        if (chip->place.w > 0)
            paint_chip(&app->ui, app->content, chip);
}

float fitted_kit_height(const App *app, const Kit *kit, float width)
{
    Chips chips;
    return lay_out(app, kit, (Rect){0, 0, width, CHIP_HEIGHT}, &chips) == NAME_ALL ? CHIP_HEIGHT
                                                                                   : 2 * CHIP_HEIGHT;
}

/* ---- As widgets ---- */

/* Left of a list and above a strip, so that it hides none of the other chips. */
static Rect note_place(Rect box, Rect chip, Vec2 size)
{
    Vec2 at = is_list(box) ? vec(box.x - SPACE_M - size.x, chip.y) : vec(chip.x, box.y - SPACE_M - size.y);
    return (Rect){clamp_float(at.x, PAGE_AREA.x, PAGE_AREA.x + PAGE_AREA.w - size.x),
                  min_float(at.y, PAGE_AREA.y + PAGE_AREA.h - size.y), size.x, size.y};
}

static void paint_entry(const Ui *ui, const Widget *entry)
{
    const Chips *chips = entry->subject;
    const Chip *chip = &chips->items[entry->index];
    if (entry->focused)
        paint_plate(ui, entry);
    paint_chip(ui, chips->content, chip);
    if (!ui_is_looking_at(ui, entry))
        return;
    ItemNote note = {chips->content, chips->kit, (int)(chip->item - chips->content->items),
                     chip->combination};
    paint_item_note(ui, &note, note_place(chips->box, entry->rect, item_note_size(ui, &note)));
}

void fitted_kit_menu(App *app, const Kit *kit, Rect box, const char *onward)
{
    Chips *chips = arena_take(app->ui.texts, 1, sizeof *chips);
    Kit *kept = arena_take(app->ui.texts, 1, sizeof *kept); /* the ship's own may change before it is drawn */
    *kept = *kit;
    lay_out(app, kept, box, chips);
    for (int i = 0; i < chips->count; i++) {
        const Chip *chip = &chips->items[i];
        if (chip->place.w > 0)
            ui_widget(&app->ui,
                      (Widget){shifted(chip->place, chip->label[0] ? -SPACE_XS : -SPACE_XS / 2, 0),
                               tr(chip->combination ? chip->combination->title : chip->item->title), "fitted",
                               i, .verb = "", .sound = "", .right_key = onward ? widget_key(onward, 0) : 0,
                               .paint = paint_entry, .subject = chips});
    }
}
