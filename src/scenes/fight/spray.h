/* The small emitters that every effect is made of. */
#pragma once

#include "scenes/fight/view_state.h"

/* The colour that a kind of ship bursts in: the one it is given, or else that of its paint. */
Color spray_ink(const FightView *view, int ship);
/* Plays a picture at a place. `more` gives the rest of the particle. */
void spray_picture(FightView *view, Fx fx, Vec2 at, int life, Particle more);
/* A round flash of light. */
void spray_flash(FightView *view, Vec2 at, float scale, int life, Color tint);
/* A star of light that opens into a ring. */
void spray_pop(FightView *view, Vec2 at, float radius, Color tint);
void spray_ring(FightView *view, Vec2 at, float radius, int life, Color tint, int delay);
/* `bias` is added to each one's own speed, in any direction, of up to `speed`. The faster, the longer they
 * last. */
void spray_sparks(FightView *view, Vec2 at, int count, float speed, Vec2 bias, Color tint);
/* Specks of light that drift and take a few seconds to die, so that a fight shows where it has been. */
void spray_embers(FightView *view, Vec2 at, int count, float speed, Vec2 bias, Color tint);
void spray_debris(FightView *view, Vec2 at, int count, Vec2 bias, float spread);
/* Breaks a sprite into its pieces, which fly apart at about `speed`. */
void spray_pieces(FightView *view, Sprite whole, Vec2 bias, float speed);
void spray_fireball(FightView *view, Vec2 at, float radius, Vec2 vel, int delay);
/* Lights what is within the radius, and pushes the dust and debris there. */
void spray_shock(FightView *view, Vec2 at, float radius, Color tint);
void spray_shake(FightView *view, const World *world, Vec2 at, float trauma);
/* Stops the clock for a moment. */
void spray_hit_stop(FightView *view, double seconds);
