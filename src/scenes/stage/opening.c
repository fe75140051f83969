/* The scene beside the opening card: the mission's planet, and the ship on its way there. */
#include "scenes/stage/opening.h"

#include "scenes/common/ships.h"
#include "scenes/common/sky.h"

static const Vec2 PLANET_OFFSET = {90, -62}, SHIP_OFFSET = {-140, 168};
#define SHIP_HEADING (-0.42f)

void opening_draw_scene(const Stage *stage, const App *app, Rect box)
{
    const FightArt *art = &stage->view->art;
    Vec2 centre = rect_centre(box);
    sky_draw_still(app, art->backdrop);
    draw_sprite(app->canvas, &(Sprite){art->planet, vec_add(centre, PLANET_OFFSET)});
    paint_kite_close(&app->ui, app->content, art->planet ? vec_add(centre, SHIP_OFFSET) : centre,
                     SHIP_HEADING);
}
