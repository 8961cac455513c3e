#include "cli/locale_choice.h"

#include "base/language.h"
#include "base/language_files.h"
#include "core/speaking.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Of a tag, or of a locale's name such as "es_MX.UTF-8". */
static size_t language_named(const char *name)
{
    char tag[LANGUAGE_TAG_SIZE];
    snprintf(tag, sizeof tag, "%.*s", (int)strcspn(name, "_.@:"), name);
    return language_number(tag);
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* The variables are read as texts, since the locale that they name may not be installed. */
static size_t language_of_locale(void)
{
    const char *all = variable("LC_ALL"), *messages = variable("LC_MESSAGES");
    /* This is how a script asks any program for its own words. */
    if (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)
        return ENGLISH;
    for (const char *list = variable("LANGUAGE"); *(list += strspn(list, ":"));
         list += strcspn(list, ":"))
        if (language_named(list) != HUNCH_NONE)
            return language_named(list);
    const size_t found = language_named(*all ? all : *messages ? messages : variable("LANG"));
    return found == HUNCH_NONE ? ENGLISH : found;
}

static int refuse_language(const call *given, const char *typed)
{
    buffer codes = {0};
    for (size_t i = 0; language_code(i); i++)
        buffer_format(&codes, "%s%s", i ? "|" : "", language_code(i));
    const int status =
        call_misuse(given, "--language takes %s, not \"%s\"", buffer_text(&codes), typed);
    buffer_free(&codes);
    return status;
}

int locale_choose(const call *given)
{
    if (given->command->speaks == SPEAKS_ENGLISH)
        return EXIT_DONE;
    const char *typed = call_text(given, "language", NULL);
    /* Programs that read --json were written before there were other languages. */
    const bool follows_locale =
        given->command->speaks == SPEAKS_AS_LOCALE && !call_flag(given, "json");
    const size_t number = typed            ? language_named(typed)
                          : follows_locale ? language_of_locale()
                                           : ENGLISH;
    if (number == HUNCH_NONE)
        return refuse_language(given, typed);
    hunch_error error;
    speech words;
    const hunch_status status = speaking_find(&words, language_code(number), &error);
    words.is_asked_for = true;
    speech_choose(words);
    return report(status, &error);
}

hunch_status locale_add_option(json_t *options, hunch_error *error)
{
    const size_t number = speech_chosen().language;
    return number == ENGLISH
               ? HUNCH_OK
               : pack_merge(options, error, "{s:s}", "language", language_code(number));
}
