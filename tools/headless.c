/* The game's commands that need no window, without SDL: quick to build when checking or flying missions. */
#include <stdlib.h>

#include "cli/commands.h"

int main(int argc, char **argv)
{
    Options options;
    int status;
    if (commands_handle(&options, argc, argv, stdout, stderr, &status))
        return status;
    fputs("shooter3-headless: give --check, --simulate or --list-saves; shooter3 does the rest\n", stderr);
    return EXIT_USAGE;
}
