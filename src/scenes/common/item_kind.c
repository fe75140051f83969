#include "scenes/common/item_kind.h"

static const char *kind_title(ItemKind kind)
{
    switch (kind) {
    case ITEM_GUN:
        return tr("Gun");
    case ITEM_SECONDARY:
        return tr("Secondary");
    case ITEM_POUNCE:
        return tr("Pounce");
    case ITEM_UPGRADE:
        /* TRANSLATORS: a kind of item, such as Hull Plating. */
        return tr_in("kind of item", "Upgrade");
    default:
        /* TRANSLATORS: a kind of item: repairs, ammo or a life. */
        return tr_in("kind of item", "Supplies");
    }
}

ItemKindTag item_kind_tag(const Ui *ui, const Content *content, const ItemDef *item)
{
    if (item->kind != ITEM_MODULE)
        return (ItemKindTag){kind_title(item->kind), THEME_DIM};
    const Family *family = &content->families[item->family];
    /* TRANSLATORS: a kind of item, as in "Frost module". */
    return (ItemKindTag){tr_format(ui->texts, "{family} module", tr(family->title)),
                         color_of(family->colour)};
}
