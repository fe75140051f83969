#include "base/process.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

/* Windows gives each of its requests to quit to a thread other than the main one. */
static atomic_bool signalled;

/* Windows ends the process when the thread that it told returns, so that thread must wait for the exit. */
static void ask_to_quit_and_wait(void)
{
    signalled = true;
    Sleep(INFINITE);
}

static BOOL WINAPI note_console_event(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT)
        ask_to_quit_and_wait();
    signalled = true;
    return TRUE;
}

static LRESULT CALLBACK note_session_end(HWND window, UINT message, WPARAM is_ending, LPARAM reason)
{
    if (message == WM_ENDSESSION && is_ending)
        ask_to_quit_and_wait();
    return DefWindowProcW(window, message, is_ending, reason);
}

/* Signing out and shutting down are announced only to windows, and SDL's does not pass that on. */
static DWORD WINAPI watch_session(void *unused)
{
    (void)unused;
    WNDCLASSW kind = {.lpfnWndProc = note_session_end, .lpszClassName = L"shooter3 session"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void process_catch_signals(void)
{
    static HANDLE watcher;
    if (watcher)
        return;
    SetConsoleCtrlHandler(note_console_event, TRUE);
    watcher = CreateThread(NULL, 0, watch_session, NULL, 0, NULL);
}

bool process_is_signalled(void)
{
    return signalled;
}

bool process_take_signal(void)
{
    return atomic_exchange(&signalled, false);
}

static struct {
    void (*run)(void *context);
    void *context;
} exit_hook;

static void run_exit_hook(void)
{
    exit_hook.run(exit_hook.context);
}

void process_at_exit(void (*run)(void *context), void *context)
{
    exit_hook.run = run;
    exit_hook.context = context;
    atexit(run_exit_hook);
}

/* The heap does so already. */
void process_return_large_blocks(void)
{
}

/* Huge pages need a privilege that players lack. */
void *malloc_large(size_t bytes)
{
    return malloc(bytes);
}

void *allocate_large(size_t bytes)
{
    return allocate(1, bytes);
}
