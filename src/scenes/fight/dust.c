#include "scenes/fight/dust.h"

#include "base/rng.h"

#define PITCH 50.0f
#define WIDEST_GUST (PITCH * (DUST_ROWS - 2) / 2)
#define DRAG 0.07f
#define SPRING 0.12f
#define FASTEST 900.0f
#define FAINTEST 70.0f   /* the speed below which a mote is not seen */
#define BRIGHTEST 420.0f /* and at which it is at its brightest */
#define STREAK_SECONDS 0.05f

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static Vec2 place_of(int column, int row)
{
    uint32_t bits = hash_bits((uint32_t)(wrap(row, DUST_ROWS) * DUST_COLUMNS + wrap(column, DUST_COLUMNS)));
    return vec((column + (bits & 0xFF) / 256.0f) * PITCH, (row + (bits >> 8 & 0xFF) / 256.0f) * PITCH);
}

static int cell_at(float position)
{
    return (int)floorf(position / PITCH);
}

void dust_blow(Dust *dust, Gust gust)
{
    float radius = min_float(gust.radius, WIDEST_GUST);
    for (int row = cell_at(gust.at.y - radius); row <= cell_at(gust.at.y + radius); row++)
        for (int column = cell_at(gust.at.x - radius); column <= cell_at(gust.at.x + radius); column++) {
            Mote *mote = &dust->motes[wrap(row, DUST_ROWS)][wrap(column, DUST_COLUMNS)];
            Vec2 gap = vec_sub(vec_add(place_of(column, row), mote->offset), gust.at), out = vec_unit(gap);
            float share = 1 - vec_length(gap) / radius;
            if (share <= 0)
                continue;
            Vec2 push = vec_along(vec_scale(out, gust.speed), vec_perp(out), gust.swirl);
            mote->vel = vec_limit(vec_along(mote->vel, push, share), FASTEST);
            mote->ink = gust.ink;
        }
}

void dust_tick(Dust *dust)
{
    for (int row = 0; row < DUST_ROWS; row++)
        FOR_EACH (mote, dust->motes[row], DUST_COLUMNS) {
            if (!color_is_set(mote->ink))
                continue;
            mote->vel = vec_along(vec_scale(mote->vel, 1 - DRAG), mote->offset, -SPRING);
            mote->offset = vec_along(mote->offset, mote->vel, TICK_SECONDS);
            if (vec_dot(mote->vel, mote->vel) + vec_dot(mote->offset, mote->offset) < 1)
                *mote = (Mote){0};
        }
}

void dust_draw(const Dust *dust, const Lens *lens)
{
    Vec2 low = lens_pick(lens, vec(lens->box.x, lens->box.y));
    Vec2 high = lens_pick(lens, vec(lens->box.x + lens->box.w, lens->box.y + lens->box.h));
    for (int row = cell_at(low.y); row <= cell_at(high.y); row++)
        for (int column = cell_at(low.x); column <= cell_at(high.x); column++) {
            const Mote *mote = &dust->motes[wrap(row, DUST_ROWS)][wrap(column, DUST_COLUMNS)];
            float shine = (vec_length(mote->vel) - FAINTEST) / (BRIGHTEST - FAINTEST);
            if (shine <= 0)
                continue;
            Vec2 at = lens_moving(lens, vec_add(place_of(column, row), mote->offset), mote->vel);
            lens_streak(lens, (LineEnd){at, 5, color_alpha(mote->ink, 0.9f * min_float(1.5f * shine, 1))},
                        (LineEnd){vec_along(at, mote->vel, -STREAK_SECONDS), 2});
        }
}
