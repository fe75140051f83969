/* What is on the screen, for a script that drives the page from outside and cannot read its canvas. */
#pragma once

#include "app/app.h"

/* A JSON object, for the caller to free. Widgets are named as the robot names them. */
char *describe_app(const App *app);
