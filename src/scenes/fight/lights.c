#include "scenes/fight/lights.h"

#define HAZE 0.62f /* the share of a light that the sky gives back */

static float strength(const Light *light, float flash)
{
    float left = light->age < light->life ? 1 - (float)light->age / light->life : 0;
    return left * sqrtf(left * flash);
}

void lights_add(Lights *lights, Light light)
{
    Light *weakest = &light;
    FOR_EACH (other, lights->items, MAX_LIGHTS)
        if (strength(other, 1) * other->radius < strength(weakest, 1) * weakest->radius)
            weakest = other;
    *weakest = light;
}

void lights_tick(Lights *lights)
{
    FOR_EACH (light, lights->items, MAX_LIGHTS)
        light->age += light->age < light->life;
}

Color lights_at(const Lights *lights, Vec2 point, float flash)
{
    Color ink = COLOR_BLACK;
    float most = 0;
    FOR_EACH (light, lights->items, MAX_LIGHTS) {
        if (light->age >= light->life)
            continue;
        float here =
            1.6f * strength(light, flash) * (1 - vec_distance(point, light->pos) / (1.3f * light->radius));
        if (here > most) {
            most = here;
            ink = light->ink;
        }
    }
    return color_alpha(ink, min_float(most, 1));
}

/* Blasts often come in a heap, where one light looks much as all of them do, and costs far less. */
static bool is_outshone(const Lights *lights, const Light *light)
{
    FOR_EACH (other, lights->items, MAX_LIGHTS)
        if (strength(other, 1) * other->radius > strength(light, 1) * light->radius &&
            vec_within(other->pos, light->pos, other->radius / 2))
            return true;
    return false;
}

void lights_draw(const Lights *lights, const Lens *lens, float flash)
{
    FOR_EACH (light, lights->items, MAX_LIGHTS)
        if (light->age < light->life && !is_outshone(lights, light))
            lens_halo(lens, light->pos, 0, light->radius,
                      color_alpha(light->ink, HAZE * strength(light, flash)));
}
