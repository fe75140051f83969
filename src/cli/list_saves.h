/* --list-saves: a line of JSON for each slot. */
#pragma once

#include <stdio.h>

#include "content/content.h"

void list_saves_print(const Content *content, const char *folder, FILE *out);
