#include "flight/world_fields.h"

#include "sim/world.h"

/* The ranges are far wider than play needs, and narrow enough that no sum or product overflows. */
#define SPACE RANGE(-1e6, 1e6)
#define SPEED RANGE(-1e5, 1e5)
#define ANGLE RANGE(-100, 100)
#define AMOUNT RANGE(0, 1e12)
#define TICKS RANGE(0, 1e8)
#define BRIEF RANGE(0, 1e6)
#define TOTAL RANGE(0, 1e9)
#define VIEW_SCALE RANGE(0.5, 2), .fallback = 1
#define INDEX(count) RANGE(0, (count)-1)

static const char *const OUTCOME_NAMES[] = {[OUTCOME_FLYING] = "flying",
                                            [OUTCOME_DOWN] = "down",
                                            [OUTCOME_WON] = "won",
                                            [OUTCOME_LOST] = "lost",
                                            NULL};
static const char *const STATUS_NAMES[] = {[STATUS_WAITING] = "waiting",
                                           [STATUS_ACTIVE] = "active",
                                           [STATUS_DONE] = "done",
                                           [STATUS_FAILED] = "failed",
                                           NULL};
static const char *const STANCE_NAMES[] = {[STANCE_ROAM] = "roam",
                                           [STANCE_WIND_UP] = "windUp",
                                           [STANCE_DASH] = "dash",
                                           [STANCE_RECOVER] = "recover",
                                           NULL};

static const Field HANDLE_FIELDS[] = {
    {"slot", INT_AT(Handle, slot), INDEX(MAX_SHIPS)},
    {"serial", INT_AT(Handle, serial), TICKS},
    {0},
};

static const Field COMMAND_FIELDS[] = {
    {"script", REF_AT(CommandRef, script, TABLE_SCRIPT)},
    {"index", INT_AT(CommandRef, index), INDEX(MAX_COMMANDS)},
    {0},
};

static const Field RECT_FIELDS[] = {
    {"x", FLOAT_AT(Rect, x), SPACE},
    {"y", FLOAT_AT(Rect, y), SPACE},
    {"w", FLOAT_AT(Rect, w), RANGE(100, 1e6), .required = true},
    {"h", FLOAT_AT(Rect, h), RANGE(100, 1e6), .required = true},
    {0},
};

static const Field PLAYER_FIELDS[] = {
    {"present", BOOL_AT(Player, present)},
    {"down", BOOL_AT(Player, down)},
    {"pos", VEC_AT(Player, pos), SPACE},
    {"was", VEC_AT(Player, was), SPACE},
    {"vel", VEC_AT(Player, vel), SPEED},
    {"aim", FLOAT_AT(Player, aim), ANGLE},
    {"hull", INT_AT(Player, hull), RANGE(0, 999)},
    {"harm", INT_AT(Player, damage_owed), RANGE(0, 99)},
    {"mercy", INT_AT(Player, hit_grace), BRIEF},
    {"shield", INT_AT(Player, shield), BRIEF},
    {"pouncing", INT_AT(Player, pouncing), RANGE(0, 100)},
    {"pounceWish", INT_AT(Player, pounce_wish), BRIEF},
    {"pounceCharge", INT_AT(Player, pounce_charge), BRIEF},
    {"pounceGulps", INT_AT(Player, pounce_gulps), BRIEF},
    {"pounceChain", INT_AT(Player, pounce_chain), TICKS},
    {"chainWindow", INT_AT(Player, chain_window), BRIEF},
    {"gunWait", INT_AT(Player, gun_wait), BRIEF},
    {"secondaryWait", INT_AT(Player, secondary_wait), BRIEF},
    {"gunRest", INT_AT(Player, gun_rest), RANGE(0, RESTED_TICKS)},
    {"jammed", INT_AT(Player, jammed), BRIEF},
    {"shadow", VEC_AT(Player, shadow), SPACE},
    {"waits", FIXED_ARRAY_AT(Player, waits), EACH(.type = FIELD_INT, BRIEF)},
    {"zoomies", INT_AT(Player, zoomies), BRIEF},
    {"loaf", INT_AT(Player, loaf), TICKS},
    {"counts", FIXED_ARRAY_AT(Player, counts), EACH(.type = FIELD_INT, BRIEF)},
    {"revive", INT_AT(Player, revive), BRIEF},
    {"lock", OBJECT_AT(Player, lock, HANDLE_FIELDS)},
    {"lockChosen", BOOL_AT(Player, lock_chosen)},
    {"tow", OBJECT_AT(Player, tow, HANDLE_FIELDS)},
    {0},
};

static const Field GUN_FIELDS[] = {
    {"wait", INT_AT(GunState, wait), BRIEF},
    {"burst", INT_AT(GunState, burst), RANGE(0, 1000)},
    {"angle", FLOAT_AT(GunState, angle), ANGLE},
    {0},
};

const Field SHIP_STATE_FIELDS[] = {
    {"serial", INT_AT(Ship, serial), TICKS},
    {"type", REF_AT(Ship, def, TABLE_SHIP)},
    {"group", REF_AT(Ship, group, TABLE_GROUP)},
    {"team", ENUM_AT(Ship, team, TEAM_NAMES)},
    {"pos", VEC_AT(Ship, pos), SPACE},
    {"was", VEC_AT(Ship, was), SPACE},
    {"vel", VEC_AT(Ship, vel), SPEED},
    {"angle", FLOAT_AT(Ship, angle), ANGLE},
    {"hull", FLOAT_AT(Ship, hull), AMOUNT},
    {"maxHull", FLOAT_AT(Ship, max_hull), AMOUNT},
    {"whole", FLOAT_AT(Ship, whole), RANGE(0, 1e14)},
    {"age", INT_AT(Ship, age), TICKS},
    {"arriving", INT_AT(Ship, arriving), RANGE(0, 1000)},
    {"move", ENUM_AT(Ship, move, MOVE_NAMES), .fallback = NONE},
    {"route", REF_AT(Ship, route, TABLE_ROUTE)},
    {"waypoint", INT_AT(Ship, waypoint), RANGE(0, MAX_ROUTE_POINTS)},
    {"prey", REF_AT(Ship, attack_group, TABLE_GROUP)},
    {"pace", FLOAT_AT(Ship, pace), RANGE(0, 10), .fallback = 1},
    {"target", OBJECT_AT(Ship, target, HANDLE_FIELDS)},
    {"parent", OBJECT_AT(Ship, parent, HANDLE_FIELDS)},
    {"part", INT_AT(Ship, part), RANGE(NONE, MAX_PARTS), .fallback = NONE},
    {"leader", OBJECT_AT(Ship, leader, HANDLE_FIELDS)},
    {"offset", VEC_AT(Ship, offset), SPACE},
    {"destination", VEC_AT(Ship, destination), SPACE},
    {"dash", VEC_AT(Ship, dash), SPACE},
    {"detour", VEC_AT(Ship, detour), SPACE},
    {"detouring", BOOL_AT(Ship, detouring)},
    {"cued", BOOL_AT(Ship, cued)},
    {"stance", ENUM_AT(Ship, stance, STANCE_NAMES)},
    {"stanceTicks", INT_AT(Ship, stance_ticks), TICKS},
    {"side", INT_AT(Ship, side), RANGE(-1, 1)},
    {"phase", INT_AT(Ship, phase), RANGE(0, MAX_PHASES)},
    {"phaseTicks", INT_AT(Ship, phase_ticks), TICKS},
    {"guns", FIXED_ARRAY_AT(Ship, guns), EACH_OBJECT(GUN_FIELDS)},
    {"flash", INT_AT(Ship, flash), BRIEF},
    {"stunned", INT_AT(Ship, stunned), BRIEF},
    {"burning", INT_AT(Ship, burning), BRIEF},
    {"chilled", INT_AT(Ship, chilled), BRIEF},
    {"shielded", INT_AT(Ship, shielded), BRIEF},
    {"revealed", INT_AT(Ship, revealed), BRIEF},
    {"protector", OBJECT_AT(Ship, protector, HANDLE_FIELDS)},
    {"shut", BOOL_AT(Ship, shut)},
    {"hidden", BOOL_AT(Ship, hidden)},
    {"promoted", BOOL_AT(Ship, promoted)},
    {"disabled", BOOL_AT(Ship, disabled)},
    {"boarding", INT_AT(Ship, boarding), BRIEF},
    {"catnip", INT_AT(Ship, catnip), BRIEF},
    {"yield", INT_AT(Ship, shot_catnip), BRIEF},
    {"scoredShots", INT_AT(Ship, scored_shots), BRIEF, .fallback = SCORED_SHOTS},
    {"carry", ENUM_AT(Ship, carry, PICKUP_NAMES), .fallback = NONE},
    {"lootGroup", REF_AT(Ship, loot_group, TABLE_GROUP)},
    {0},
};

static const Field SHOT_FIELDS[] = {
    {"type", REF_AT(Shot, def, TABLE_SHOT), .required = true},
    {"team", ENUM_AT(Shot, team, TEAM_NAMES)},
    {"pos", VEC_AT(Shot, pos), SPACE},
    {"vel", VEC_AT(Shot, vel), SPEED},
    {"damage", FLOAT_AT(Shot, damage), BRIEF, .fallback = 1},
    {"age", INT_AT(Shot, age), BRIEF},
    {"life", INT_AT(Shot, life), RANGE(NONE, 1e6)},
    {"pierce", INT_AT(Shot, pierce), BRIEF},
    {"bounces", INT_AT(Shot, bounces), BRIEF},
    {"source", OBJECT_AT(Shot, source, HANDLE_FIELDS)},
    {"target", OBJECT_AT(Shot, target, HANDLE_FIELDS)},
    {"struck", INT_AT(Shot, struck), TICKS},
    {"players", BOOL_AT(Shot, by_player)},
    {"scores", BOOL_AT(Shot, counts_for_accuracy)},
    {"offshoot", BOOL_AT(Shot, from_hit)},
    {"mirrored", BOOL_AT(Shot, mirrored)},
    {"caught", BOOL_AT(Shot, caught)},
    {"slowed", BOOL_AT(Shot, slowed)},
    {"barren", BOOL_AT(Shot, worthless)},
    {"scoreless", BOOL_AT(Shot, scoreless)},
    {0},
};

static const Field BEAM_FIELDS[] = {
    {"type", REF_AT(Beam, def, TABLE_SHOT), .required = true},
    {"team", ENUM_AT(Beam, team, TEAM_NAMES)},
    {"player", INT_AT(Beam, player), RANGE(NONE, MAX_PLAYERS - 1), .fallback = NONE},
    {"source", OBJECT_AT(Beam, source, HANDLE_FIELDS)},
    {"mount", VEC_AT(Beam, mount), RANGE(-1000, 1000)},
    {"from", VEC_AT(Beam, from), SPACE},
    {"to", VEC_AT(Beam, to), SPACE},
    {"angle", FLOAT_AT(Beam, angle), ANGLE},
    {"sweep", FLOAT_AT(Beam, sweep), ANGLE},
    {"power", FLOAT_AT(Beam, power), BRIEF},
    {"shortening", FLOAT_AT(Beam, shortening), RANGE(0, 1)},
    {"age", INT_AT(Beam, age), BRIEF},
    {0},
};

static const Field HAIRBALL_FIELDS[] = {
    {"ticks", INT_AT(Hairball, ticks), RANGE(0, HAIRBALL_TICKS)},
    {"player", INT_AT(Hairball, player), INDEX(MAX_PLAYERS)},
    {"pos", VEC_AT(Hairball, pos), SPACE},
    {"was", VEC_AT(Hairball, was), SPACE},
    {"vel", VEC_AT(Hairball, vel), SPEED},
    {"eaten", INT_AT(Hairball, eaten), BRIEF},
    {"scored", INT_AT(Hairball, scored), BRIEF},
    {0},
};

static const Field FOCUS_FIELDS[] = {
    {"ticks", INT_AT(Focus, ticks), BRIEF},
    {"pos", VEC_AT(Focus, pos), SPACE},
    {"ship", OBJECT_AT(Focus, ship, HANDLE_FIELDS)},
    {"returning", INT_AT(Focus, returning), BRIEF},
    {0},
};

static const Field PICKUP_FIELDS[] = {
    {"kind", ENUM_AT(Pickup, kind, PICKUP_NAMES), .required = true},
    {"pos", VEC_AT(Pickup, pos), SPACE},
    {"vel", VEC_AT(Pickup, vel), SPEED},
    {"amount", INT_AT(Pickup, amount), BRIEF},
    {"age", INT_AT(Pickup, age), TICKS},
    {"group", REF_AT(Pickup, group, TABLE_GROUP)},
    {"drawn", BOOL_AT(Pickup, drawn)},
    {0},
};

static const Field HAZARD_FIELDS[] = {
    {"command", OBJECT_AT(Hazard, command, COMMAND_FIELDS)},
    {"pos", VEC_AT(Hazard, pos), SPACE},
    {"age", INT_AT(Hazard, age), TICKS},
    {0},
};

static const Field GROUP_FIELDS[] = {
    {"spawned", INT_AT(Group, spawned), TICKS},
    {"alive", INT_AT(Group, alive), RANGE(0, MAX_SHIPS)},
    {"destroyed", INT_AT(Group, destroyed), TICKS},
    {"arrived", INT_AT(Group, arrived), TICKS},
    {"taken", INT_AT(Group, taken), TICKS},
    {"cargo", INT_AT(Group, cargo), RANGE(0, MAX_SHIPS + MAX_PICKUPS)},
    {"lost", INT_AT(Group, lost), TICKS},
    {0},
};

static const Field OBJECTIVE_STATE_FIELDS[] = {
    {"status", ENUM_AT(Objective, status, STATUS_NAMES)},
    {"progress", INT_AT(Objective, progress), TICKS},
    {"goal", INT_AT(Objective, goal), TICKS},
    {"held", INT_AT(Objective, held), TICKS},
    {"base", INT_AT(Objective, base), TICKS},
    {"clock", INT_AT(Objective, clock), TOTAL},
    {"starved", INT_AT(Objective, idle_ticks), TICKS},
    {"doneFrom", INT_AT(Objective, done_from), TOTAL},
    {"failFrom", INT_AT(Objective, fail_from), TOTAL},
    {"changed", INT_AT(Objective, changed), TICKS},
    {"away", BOOL_AT(Objective, away)},
    {"contested", BOOL_AT(Objective, had_enemies)},
    {"place", VEC_AT(Objective, place), SPACE},
    {0},
};

static const Field SCRIPT_STATE_FIELDS[] = {
    {"running", BOOL_AT(ScriptState, running)},
    {"finished", BOOL_AT(ScriptState, finished)},
    {"next", INT_AT(ScriptState, next), RANGE(0, MAX_COMMANDS)},
    {"waited", INT_AT(ScriptState, waited), TICKS},
    {"made", INT_AT(ScriptState, made), RANGE(0, 4000)},
    {"laps", INT_AT(ScriptState, laps), TICKS},
    {"called", REF_AT(ScriptState, called, TABLE_SCRIPT)},
    {"anchor", VEC_AT(ScriptState, anchor), SPACE},
    {"side", INT_AT(ScriptState, side), RANGE(-1, 1)},
    {"heading", FLOAT_AT(ScriptState, heading), ANGLE},
    {"leader", OBJECT_AT(ScriptState, leader, HANDLE_FIELDS)},
    {0},
};

static const Field SIGHTING_FIELDS[] = {
    {"ship", REF_AT(Sighting, ship, TABLE_SHIP), .required = true},
    {"kills", INT_AT(Sighting, kills), TICKS},
    {0},
};

static const Field GAINS_FIELDS[] = {
    {"catnip", INT_AT(Gains, catnip), TICKS},
    {"kills", INT_AT(Gains, kills), TICKS},
    {"powerups", INT_AT(Gains, powerups), TICKS},
    {"gulps", INT_AT(Gains, gulps), TICKS},
    {"bestGulp", INT_AT(Gains, best_gulp), TICKS},
    {"pounces", INT_AT(Gains, pounces), TICKS},
    {"volleys", INT_AT(Gains, volleys), TICKS},
    {"secondaries", INT_AT(Gains, secondaries), TICKS},
    {"damage", INT_AT(Gains, damage), TICKS},
    {"alarms", INT_AT(Gains, alarms), TICKS},
    {"rescues", INT_AT(Gains, rescues), TICKS},
    {"distance", INT_AT(Gains, distance), TOTAL},
    {"score", INT_AT(Gains, score), RANGE(0, 2e9)},
    {"plainScore", INT_AT(Gains, plain_score), RANGE(0, 2e9)},
    {"bestChain", INT_AT(Gains, best_chain), BRIEF},
    {"fodderKills", INT_AT(Gains, fodder_kills), TICKS},
    {"chainedPounces", INT_AT(Gains, chained_pounces), TICKS},
    {"hairballs", INT_AT(Gains, hairballs), TICKS},
    {"sightings", ARRAY_AT(Gains, sightings, sighting_count), EACH_OBJECT(SIGHTING_FIELDS)},
    {0},
};

static const Field COSTS_FIELDS[] = {
    {"ticks", INT_AT(Costs, ticks), TICKS},
    {"shotsFired", INT_AT(Costs, shots_fired), TOTAL},
    {"shotsHit", INT_AT(Costs, shots_hit), TOTAL},
    {"ammoUsed", INT_AT(Costs, ammo_used), TICKS},
    {"damageTaken", INT_AT(Costs, damage_taken), TICKS},
    {"deaths", INT_AT(Costs, deaths), TICKS},
    {"livesLost", INT_AT(Costs, lives_lost), TICKS},
    {"retries", INT_AT(Costs, retries), TICKS},
    {"longestLull", INT_AT(Costs, longest_lull), TICKS},
    {0},
};

const Field WORLD_FIELDS[] = {
    {"tick", INT_AT(World, tick), TICKS, .required = true},
    {"random", UNSIGNED_AT(World, rng.state)},
    {"difficulty", ENUM_AT(World, difficulty, DIFFICULTY_NAMES), .required = true},
    {"outcome", ENUM_AT(World, outcome, OUTCOME_NAMES)},
    {"ending", INT_AT(World, ending), TICKS},
    {"failed", REF_AT(World, failed, TABLE_OBJECTIVE)},
    {"lostBy", OBJECT_AT(World, lost_by, COMMAND_FIELDS)},
    {"checkpoints", INT_AT(World, checkpoints), TOTAL},
    {"view", VEC_AT(World, view), SPACE},
    {"viewWas", VEC_AT(World, view_was), SPACE},
    {"viewScale", FLOAT_AT(World, view_scale), VIEW_SCALE},
    {"viewScaleWas", FLOAT_AT(World, view_scale_was), VIEW_SCALE},
    {"viewGoal", FLOAT_AT(World, view_goal), VIEW_SCALE},
    {"viewHold", INT_AT(World, view_hold), BRIEF},
    {"viewAsked", FLOAT_AT(World, view_asked), RANGE(0, 2)},
    {"focus", OBJECT_AT(World, focus, FOCUS_FIELDS)},
    {"arena", OBJECT_AT(World, arena, RECT_FIELDS), .required = true},
    {"arenaGoal", OBJECT_AT(World, arena_goal, RECT_FIELDS), .required = true},
    {"arenaTicks", INT_AT(World, arena_ticks), BRIEF},
    {"rules", FLAGS_AT(World, rules, RULE_NAMES)},
    {"music", REF_AT(World, music, TABLE_MUSIC), .required = true},
    {"sky", REF_AT(World, sky, TABLE_SKY)},
    {"skyChanged", INT_AT(World, sky_changed), TICKS},
    {"kit", OBJECT_AT(World, kit, KIT_FIELDS), .required = true},
    {"lives", INT_AT(World, lives), RANGE(0, FULL_LIVES)},
    {"ammo", INT_AT(World, ammo), RANGE(0, 999)},
    {"charge", INT_AT(World, charge), RANGE(0, 999)},
    {"loot", INT_AT(World, loot), TICKS},
    {"powerups", FIXED_ARRAY_AT(World, powerups), EACH(.type = FIELD_INT, BRIEF)},
    {"seen", INT_AT(World, seen), BRIEF},
    {"lull", INT_AT(World, lull), TICKS},
    {"lead", INT_AT(World, fighting), BRIEF},
    {"wave", INT_AT(World, wave), TOTAL},
    {"pressure", FLOAT_AT(World, pressure), RANGE(0, 100)},
    {"streak", INT_AT(World, chain), BRIEF},
    {"chainTicks", INT_AT(World, chain_ticks), BRIEF, .fallback = CHAIN_TICKS},
    {"belly", INT_AT(World, belly), RANGE(0, 999)},
    {"hairball", OBJECT_AT(World, hairball, HAIRBALL_FIELDS)},
    {"fodder", INT_AT(World, fodder), RANGE(0, 2 * MAX_SHIPS)},
    {"offer", ARRAY_AT(World, offer, offer_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"cutscene", REF_AT(World, cutscene, TABLE_SCRIPT)},
    {"tally", OBJECT_AT(World, gains, GAINS_FIELDS)},
    {"effort", OBJECT_AT(World, costs, COSTS_FIELDS)},
    {"players", FIXED_ARRAY_AT(World, players), EACH_OBJECT(PLAYER_FIELDS), .required = true},
    {"radio", ARRAY_AT(World, radio, radio_count), EACH_OBJECT(COMMAND_FIELDS)},
    {"radioNow", INT_AT(World, radio_now), RANGE(0, MAX_RADIO)},
    {"radioTicks", INT_AT(World, radio_ticks), BRIEF},
    {"prompt", OBJECT_AT(World, prompt, COMMAND_FIELDS)},
    {"card", OBJECT_AT(World, card, COMMAND_FIELDS)},
    {"cardTicks", INT_AT(World, card_ticks), RANGE(0, 1000)},
    {"groups", FIXED_ARRAY_AT(World, groups), EACH_OBJECT(GROUP_FIELDS)},
    {"objectives", FIXED_ARRAY_AT(World, objectives), EACH_OBJECT(OBJECTIVE_STATE_FIELDS)},
    {"threads", FIXED_ARRAY_AT(World, scripts), EACH_OBJECT(SCRIPT_STATE_FIELDS)},
    {"enemies", INT_AT(World, enemies), RANGE(0, 2 * MAX_SHIPS)},
    {"lastSerial", INT_AT(World, last_serial), TICKS},
    {"hazards", ARRAY_AT(World, hazards, hazard_count), EACH_OBJECT(HAZARD_FIELDS)},
    {"beams", ARRAY_AT(World, beams, beam_count), EACH_OBJECT(BEAM_FIELDS)},
    {"pickups", ARRAY_AT(World, pickups, pickup_count), EACH_OBJECT(PICKUP_FIELDS)},
    {"ships", ARRAY_AT(World, ships, ship_count), EACH_OBJECT(SHIP_STATE_FIELDS)},
    {"shots", ARRAY_AT(World, shots, shot_count), EACH_OBJECT(SHOT_FIELDS)},
    {0},
};
