/* A deck's file, as the public API reads and writes it. */
#include "base/json_write.h"
#include "base/text.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/import.h"

static hunch_status read_option(import_options *out, const char *option, hunch_error *error)
{
    const char *value;
#define TAKE(name)                                                                                 \
    if ((value = text_after(option, #name "="))) {                                                 \
        out->name = value;                                                                         \
        return HUNCH_OK;                                                                           \
    }
    IMPORT_OPTIONS(TAKE)
#undef TAKE
#define LIST(name) " " #name "="
    return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the option \"%.60s\" must start with one of%s"),
                option, IMPORT_OPTIONS(LIST));
#undef LIST
}

static void add_choices(hunch_error *error, const json_t *choices)
{
    for (size_t i = 0; error && i < json_array_size(choices); i++) {
        const hunch_error so_far = *error;
        const char *option, *value, *meaning;
        if (json_unpack(json_array_get(choices, i), "{s:s, s:s, s:s}", "option", &option, "value",
                        &value, "meaning", &meaning) == 0)
            error_set(error, IN_ENGLISH("%s%s \"%s=%s\" (%s)"), so_far.message,
                      i == 0 ? ". Give the option" : " or", option, value, meaning);
    }
}

hunch_status hunch_deck_read(hunch_deck **out, const void *bytes, size_t size,
                             const char *const *options, hunch_error *error)
{
    importer work = {0};
    for (; options && *options; options++)
        TRY(read_option(&work.options, *options, error));
    const hunch_status status = import_file(&work, bytes, size, error);
    if (status == HUNCH_OK) {
        *out = work.deck;
        work.deck = NULL;
    } else {
        add_choices(error, work.choices);
    }
    import_free(&work);
    return status;
}

hunch_status hunch_deck_write(char **out, size_t *size, const hunch_deck *deck,
                              hunch_deck_format format, hunch_error *error)
{
    buffer text = {0};
    if (format == HUNCH_DECK_CSV) {
        csv_add_deck(&text, deck);
    } else if (format == HUNCH_DECK_JSON) {
        json_t *whole = deck_to_json(deck);
        json_add_text(&text, whole, JSON_TEXT_SPACED);
        buffer_add_char(&text, '\n');
        json_decref(whole);
    } else {
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not a deck's format"), (int)format);
    }
    return buffer_take(out, size, &text, error);
}
