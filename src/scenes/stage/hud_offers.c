/* The cards that say what each item on offer is. */
#include "scenes/stage/stage.h"
#include "ui/paint.h"

enum { OFFER_RADIUS = 56, OFFER_WIDTH = 280, OFFER_PADDING = SPACE_S + 2 };

static const ItemDef *item_offered(const Stage *stage, const Pickup *pickup)
{
    return pickup->kind == PICKUP_ITEM && pickup->item != NONE ? &stage->mission->content->items[pickup->item]
                                                               : NULL;
}

static Pen offer_pen(float opacity)
{
    return PEN(TYPE_SMALL, color_alpha(THEME_TEXT, opacity), ALIGN_CENTRE, true);
}

/* A card fades as its offer leaves the view. */
static float offer_opacity(Vec2 at)
{
    float inside = min_float(min_float(at.x, VIEW_WIDTH - at.x), min_float(at.y, VIEW_HEIGHT - at.y));
    return clamp_float(1 + inside / OFFER_RADIUS, 0, 1);
}

/* The cards stand in one row, above the offers unless the top of the view or a corner of the HUD is in the
 * way, and slide together to stay in view. The result's x is that of a card for an offer at x = 0. */
static Rect place_offer_cards(const Stage *stage, const Ui *ui, const Lens *lens)
{
    const float gap = OFFER_RADIUS + SPACE_M, radar = 2 * RADAR_RADIUS + HUD_MARGIN + SPACE_S;
    const float margin = HUD_MARGIN + OFFER_WIDTH / 2.0f;
    const Vec2 corner = {304, 176};
    float left = VIEW_WIDTH, right = 0, level = 0, height = 0, slide = 0;
    FOR_EACH (pickup, stage->world->pickups, stage->world->pickup_count) {
        const ItemDef *item = item_offered(stage, pickup);
        if (!item)
            continue;
        Vec2 at = lens_point(lens, pickup->pos);
        height =
            max_float(height, pen_height(ui, offer_pen(1), OFFER_WIDTH - 2 * OFFER_PADDING, item->about));
        slide += offer_opacity(at) * (clamp_float(at.x, margin, VIEW_WIDTH - margin) - at.x);
        left = min_float(left, at.x);
        right = max_float(right, at.x);
        level = at.y;
    }
    height += LINE_HEIGHT + SPACE_M;
    Rect card = {slide - OFFER_WIDTH / 2.0f, level - gap - height, OFFER_WIDTH, height};
    float top = left + card.x < corner.x ? corner.y : HUD_MARGIN + SPACE_XL;
    if (card.y < top)
        card.y = top + height <= level - OFFER_RADIUS ? top : max_float(level + gap, top);
    else if (right + card.x + card.w > VIEW_WIDTH - radar)
        card.y = min_float(card.y, VIEW_HEIGHT - radar - card.h);
    return card;
}

void hud_draw_offers(const Stage *stage, const Ui *ui, const Lens *lens)
{
    Rect row = place_offer_cards(stage, ui, lens);
    FOR_EACH (pickup, stage->world->pickups, stage->world->pickup_count) {
        const ItemDef *item = item_offered(stage, pickup);
        if (!item)
            continue;
        Vec2 at = lens_point(lens, pickup->pos);
        float opacity = offer_opacity(at);
        lens_ring(lens, pickup->pos, OFFER_RADIUS, 3, INK_GOLD);
        if (opacity == 0)
            continue;
        Rect card = shifted(row, at.x, 0);
        Color gold = color_alpha(INK_GOLD, opacity);
        Vec2 hook = {clamp_float(at.x, card.x + SPACE_XL, card.x + card.w - SPACE_XL),
                     clamp_float(at.y, card.y, card.y + card.h)};
        draw_line(ui->canvas, vec_along(at, vec_toward(at, hook), OFFER_RADIUS * lens->zoom), hook, 2, gold);
        hud_draw_glass(
            stage, ui->canvas,
            (Panel){card, RADIUS_S, color_alpha(HUD_GLASS, opacity), .border = color_alpha(gold, 0.6f)});
        card = inset(card, OFFER_PADDING, SPACE_XS);
        paint_line(ui, cut_top(&card, LINE_HEIGHT + 2), PEN(TYPE_STRONG, gold, ALIGN_CENTRE), item->title);
        paint_text(ui, card, offer_pen(opacity), item->about);
    }
}
