#include "scenes/prowl/gift_text.h"

#include <stdlib.h>

#include "scenes/common/campaign_art.h"

enum { MOST_TERMS = 10 + MAX_GIFT_ITEMS, FULL_REPAIR = 99 };

typedef struct Term {
    const char *icon, *text;
    bool is_cost;
} Term;

typedef struct Terms {
    Term items[MOST_TERMS];
    int count;
} Terms;

static void add(Terms *terms, int amount, const char *icon, const char *text)
{
    if (amount != 0)
        terms->items[terms->count++] = (Term){icon, text, amount < 0};
}

static const char *signed_number(const Ui *ui, int amount)
{
    return arena_format(ui->texts, "%s%s", amount < 0 ? "–" : "+", format_number(ui, abs(amount)));
}

static const char *describe_drafts(const Ui *ui, const Content *content, const Gift *gift)
{
    return gift->family == NONE ? tr_plural(ui->texts, "{count} draft", "{count} drafts", gift->drafts)
                                : tr_plural(ui->texts, "{count} {family} draft", "{count} {family} drafts",
                                            gift->drafts, tr(content->families[gift->family].title));
}

static Terms terms_of(const App *app, const Gift *gift)
{
    const Ui *ui = &app->ui;
    Arena *texts = ui->texts;
    Terms terms = {0};
    add(&terms, gift->drafts, "options", describe_drafts(ui, app->content, gift));
    FOR_EACH (item, gift->items, gift->item_count)
        add(&terms, 1, "options", tr(app->content->items[*item].title));
    add(&terms, gift->raises, "star",
        tr_plural(texts, "{amount} module rank", "{amount} module ranks", abs(gift->raises),
                  signed_number(ui, gift->raises)));
    add(&terms, gift->hull, "hull",
        gift->hull == FULL_REPAIR ? tr("Full repair")
                                  : tr_format(texts, "{amount} hull", signed_number(ui, gift->hull)));
    add(&terms, gift->most_hull, "hull",
        tr_format(texts, "{amount} hull for good", signed_number(ui, gift->most_hull)));
    add(&terms, gift->lives, "life",
        tr_plural(texts, "{amount} life", "{amount} lives", abs(gift->lives),
                  signed_number(ui, gift->lives)));
    add(&terms, gift->rerolls, "dice",
        tr_plural(texts, "{amount} reroll", "{amount} rerolls", abs(gift->rerolls),
                  signed_number(ui, gift->rerolls)));
    add(&terms, gift->catnip, "catnip", signed_number(ui, gift->catnip));
    add(&terms, -gift->takes_module, "cross", tr("Lose a module"));
    const Piece *twist = prowl_data_piece(app->game->prowl_data, PIECE_TWIST, gift->twist);
    if (twist)
        add(&terms, -1, "warning", tr_format(texts, "Next sortie: {twist}", tr(twist->title)));
    return terms;
}

void paint_gift(const App *app, Rect line, const Gift *gift)
{
    Terms terms = terms_of(app, gift);
    if (terms.count == 0)
        paint_line(&app->ui, line, PEN(TYPE_SMALL, THEME_DIM), tr("Nothing"));
    FOR_EACH (term, terms.items, terms.count)
        cut_left(&line, SPACE_M + paint_tagged(&app->ui, line,
                                               PEN(TYPE_SMALL, term->is_cost ? THEME_ALERT : THEME_CATNIP),
                                               term->icon, term->text));
}
