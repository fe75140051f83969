#include "scenes/title/survival_art.h"

#include "scenes/common/ship_preview.h"

/* Places are from the middle of the box. Everything faces the KIT-E, or away from it if it is `fired`. */
typedef struct Prop {
    const char *picture;
    Vec2 at;
    float nozzle; /* how far behind its middle, or 0 for no engine */
    int frame;
    bool fired;
} Prop;

static const char SKY[] = "backdrops/wainscot", WORLD[] = "planets/turnip";
static const Vec2 KITE_AT = {-262, 84}, WORLD_AT = {-250, 330};
static const Color GREEBLE_FLAME = HEX(0xA8F040);
#define KITE_ANGLE (-0.27f)
#define SKY_DIMMING 0.15f

static const Prop PROPS[] = {
    {"ships/anvil", {290, -66}, 54},
    {"ships/quiver", {178, -134}, 32},
    {"ships/quiver", {306, 62}, 32},
    {"ships/staple", {176, 40}, 26},
    {"ships/staple", {70, -122}, 26},
    {"ships/tack", {196, 134}, 32},
    {"ships/mite", {-50, -118}, 20},
    {"ships/mite", {76, 112}, 20},
    {"ships/mite", {150, -42}, 20},
    {"fx/blast_medium", {50, -4}, .frame = 4},
    {"fx/bolt_claw", {-180, 61}, .fired = true},
    {"fx/bolt_claw", {-110, 42}, .fired = true},
    {"fx/bolt_claw", {-40, 22}, .fired = true},
    {"fx/shot_dart", {8, -84}},
    {"fx/shot_dart", {-36, -57}},
    {"fx/shot_dart", {-80, -30}},
    {"fx/shot_crescent", {-10, 110}},
    {"fx/shot_crescent", {-84, 106}},
    {"fx/shot_crescent", {-122, -56}},
};

void survival_art_preload(App *app)
{
    preload_picture(app->canvas, SKY);
    preload_picture(app->canvas, WORLD);
    FOR_EACH (prop, PROPS, COUNT_OF(PROPS))
        preload_picture(app->canvas, prop->picture);
}

static void draw_prop(const Ui *ui, Vec2 centre, const Prop *prop)
{
    Vec2 at = vec_add(centre, prop->at);
    float angle = vec_angle(vec_sub(KITE_AT, prop->at)) + (prop->fired ? PI : 0);
    if (prop->nozzle > 0)
        paint_flame(ui, vec_sub(at, vec_polar(angle, prop->nozzle)), angle, 1, GREEBLE_FLAME, 0);
    draw_sprite(ui->canvas,
                &(Sprite){picture_find(ui->canvas, prop->picture), at, angle, .frame = prop->frame});
}

void survival_art_draw(const App *app, Rect box)
{
    Canvas *canvas = app->canvas;
    Vec2 centre = rect_centre(shifted(box, -SPACE_L, 0));
    draw_push_clip(canvas, inset(box, 2, 2));
    draw_backdrop(canvas, picture_find(canvas, SKY), vec(0, 0), SKY_DIMMING);
    draw_sprite(canvas, &(Sprite){picture_find(canvas, WORLD), vec_add(centre, WORLD_AT)});
    FOR_EACH (prop, PROPS, COUNT_OF(PROPS))
        draw_prop(&app->ui, centre, prop);
    paint_kite(&app->ui, app->content, vec_add(centre, KITE_AT), KITE_ANGLE, 1, 0);
    draw_pop_clip(canvas);
    draw_panel(canvas, &(Panel){box, RADIUS_S, .border = THEME_LINE, .border_width = 2});
}
