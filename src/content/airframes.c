#include "content/airframes.h"

const Field AIRFRAME_FIELDS[] = {
    {"title", STRING_AT(Airframe, title), .required = true},
    {"about", STRING_AT(Airframe, about), .required = true},
    {"art", REF_AT(Airframe, art, TABLE_ART), .required = true},
    {"pounce", REF_AT(Airframe, pounce, TABLE_ITEM), .required = true},
    {"hull", INT_AT(Airframe, hull), RANGE(-8, 20)},
    {"rerolls", INT_AT(Airframe, rerolls), RANGE(0, 9)},
    {"rules", RULES_AT(Airframe)},
    {"trophy", STRING_AT(Airframe, trophy)},
    {0},
};
