#include "files/draft.h"

#include "base/memory.h"
#include "base/text.h"
#include "files/file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OPENING ".hunch-"
#define ENDING ".part"

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* The signal handler has to reach it. */
static char path[PATH_MAX];

static void remove_and_end(int received)
{
    unlink(path);
    signal(received, SIG_DFL);
    raise(received);
}

/* A signal that the program handles itself, or ignores, does not cut a save short. */
static void swap_handlers(void (*from)(int), void (*to)(int))
{
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction now;
        if (sigaction(ENDING_SIGNALS[i], NULL, &now) == 0 && now.sa_handler == from)
            signal(ENDING_SIGNALS[i], to);
    }
}

static bool is_abandoned(const char *name)
{
    char *rest;
    const char *digits = text_after(name, OPENING);
    const long writer = digits ? strtol(digits, &rest, 10) : 0;
    return writer > 0 && writer <= INT_MAX && strcmp(rest, ENDING) == 0 &&
           (writer == getpid() || (kill((pid_t)writer, 0) != 0 && errno == ESRCH));
}

static void sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_abandoned(entry->d_name))
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

hunch_status draft_begin(const char **out, const char *target, hunch_error *error)
{
    const int folder = file_folder_length(target);
    snprintf(path, sizeof path, "%.*s.", folder, target);
    sweep(path);
    if (snprintf(path, sizeof path, "%.*s" OPENING "%ld" ENDING, folder, target, (long)getpid()) >=
        (int)sizeof path) {
        errno = ENAMETOOLONG;
        return file_failure("save", target, error);
    }
    swap_handlers(SIG_DFL, remove_and_end);
    *out = path;
    return HUNCH_OK;
}

void draft_end(void)
{
    unlink(path);
    swap_handlers(remove_and_end, SIG_DFL);
}
