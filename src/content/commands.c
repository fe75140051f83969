#include "content/commands.h"

enum { LEAST_SCALED_SPAWN = 3 };

CommandLinks command_links(const Mission *mission, const Command *command)
{
    CommandLinks links = {NONE, NONE, NONE, NONE, NONE};
    switch ((CommandKind)command->kind) {
    case COMMAND_SPAWN:
        return (CommandLinks){
            command->subject,          command->group, command->cargo, NONE, NONE, .place = &command->place,
            .orders = &command->orders};
    case COMMAND_HAZARD:
    case COMMAND_DROP:
        links.ship = command->kind == COMMAND_HAZARD ? command->ship : NONE;
        links.group = command->group;
        /* fall through */
    case COMMAND_ARENA:
    case COMMAND_CAMERA:
    case COMMAND_GLIDE:
        links.place = &command->place;
        break;
    case COMMAND_ORDER:
        links.orders = &command->orders;
        /* fall through */
    case COMMAND_DISMISS:
    case COMMAND_DESTROY:
        links.acts_on = command->subject;
        break;
    case COMMAND_BEGIN:
    case COMMAND_START:
    case COMMAND_SCENE:
        links.scripts = command->kind != COMMAND_BEGIN ? &command->subject
                                                       : &mission->objectives[command->subject].script;
        links.script_count = *links.scripts != NONE;
        break;
    case COMMAND_PICK:
        links.scripts = command->choices;
        links.script_count = command->choice_count;
        break;
    case COMMAND_LEND:
        links.item = command->subject;
        break;
    case COMMAND_OFFER:
        links.offers = true;
        break;
    case COMMAND_SAY:
        links.speech = &command->line;
        break;
    case COMMAND_WAIT:
    case COMMAND_UNTIL:
    case COMMAND_COMPLETE:
    case COMMAND_FAIL:
    case COMMAND_CHECKPOINT:
    case COMMAND_STOP:
    case COMMAND_REPEAT:
    case COMMAND_RULES:
    case COMMAND_ESCALATE:
    case COMMAND_SPEND:
    case COMMAND_MUSIC:
    case COMMAND_SKY:
    case COMMAND_SOUND:
    case COMMAND_CARD:
    case COMMAND_PROMPT:
    case COMMAND_LOSE:
        break;
    }
    return links;
}

const ShipDef *mission_boss(const Mission *mission)
{
    const ShipDef *boss = NULL;
    FOR_EACH_COMMAND (command, mission) {
        int ship = command_links(mission, command).ship;
        const ShipDef *def = ship == NONE ? NULL : mission->catalog.ships[ship];
        if (def && (def->first.traits & TRAIT_BOSS) && (!boss || def->hull > boss->hull))
            boss = def;
    }
    return boss;
}

Team spawn_team(const Mission *mission, const Command *spawn)
{
    return spawn->orders.team != NONE ? (Team)spawn->orders.team
                                      : mission->catalog.ships[spawn->subject]->team;
}

Move spawn_move(const Mission *mission, const Command *spawn)
{
    return spawn->orders.move != NONE ? (Move)spawn->orders.move
                                      : mission->catalog.ships[spawn->subject]->first.move;
}

bool spawn_may_be_scaled(const Mission *mission, const Command *spawn)
{
    const ShipDef *def = mission->catalog.ships[spawn->subject];
    return spawn->count >= LEAST_SCALED_SPAWN && def->team == TEAM_ENEMY &&
           move_is_powered(def->first.move) && spawn->carry == NONE;
}

bool command_suits_cutscene(const Command *command)
{
    static const uint64_t BARRED = 1U << COMMAND_PICK | 1U << COMMAND_REPEAT | 1U << COMMAND_OFFER |
                                   1U << COMMAND_CHECKPOINT | 1U << COMMAND_SCENE;
    return command->kind == COMMAND_UNTIL ? command->duration > 0 : !(BARRED >> command->kind & 1);
}
