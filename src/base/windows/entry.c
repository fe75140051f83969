/* Where the program starts on Windows. It gives `main` arguments in UTF-8, and streams that reach a console.
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "base/basics.h"

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

/* Has the C library expand `*.json`, which no shell does here. */
int _dowildcard = 1; /* NOLINT(bugprone-reserved-identifier) */

static UINT consoles_code_page;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(consoles_code_page);
}

static void prepare_stream(FILE *stream)
{
    /* A program with a window starts with no streams, except those that were sent to a file or a pipe. */
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
    bool is_open = GetFileType(handle) != FILE_TYPE_UNKNOWN;
    if (!is_open && !freopen(GetConsoleOutputCP() ? "CONOUT$" : "NUL", "w", stream))
        return;
    /* Scripts get the same bytes as on Linux. */
    _setmode(_fileno(stream), _O_BINARY);
    /* Or printf would hand a console one byte at a time, which is slow and splits characters. */
    setvbuf(stream, NULL, _IOFBF, BUFSIZ);
}

static char *to_utf8(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

int wmain(int argc, wchar_t **wide_argv)
{
    AttachConsole(ATTACH_PARENT_PROCESS);
    consoles_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
    prepare_stream(stdout);
    prepare_stream(stderr);

    char **argv = allocate((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++)
        argv[i] = to_utf8(wide_argv[i]);
    exit(main(argc, argv));
}
