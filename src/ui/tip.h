/* The name of a widget that has no room for one, in a tag over it. */
#pragma once

#include "ui/state.h"

void tip_draw(const Ui *ui, const Widget *widget);
