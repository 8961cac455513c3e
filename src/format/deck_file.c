/* A deck's file, as the public API reads and writes it. */
#include "base/json_write.h"
#include "base/text.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/import.h"
#include "learn/held.h"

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

static hunch_status hold_lesson(void *deck, json_t *lesson, hunch_error *error)
{
    return held_add(deck, lesson, error);
}

hunch_status hunch_deck_read(hunch_deck **out, const void *bytes, size_t size,
                             const char *const *options, hunch_error *error)
{
    importer work = {0};
    for (; options && *options; options++)
        TRY(read_option(&work.options, *options, error));
    hunch_status status = import_file(&work, bytes, size, error);
    if (status == HUNCH_OK)
        status = file_lessons_visit(&work.extras.lessons, hold_lesson, work.deck, error);
    if (status == HUNCH_OK) {
        *out = work.deck;
        work.deck = NULL;
    } else {
        add_choices(error, work.choices);
    }
    import_free(&work);
    return status;
}

static hunch_status add_table(buffer *out, const hunch_deck *deck, hunch_error *error)
{
    hunch_deck *pooled = NULL;
    if (deck->lessons.size > 0)
        TRY(held_pool(&pooled, deck, error));
    csv_add_deck(out, pooled ? pooled : deck);
    hunch_deck_free(pooled);
    return HUNCH_OK;
}

/* What only lessons have brought comes back with them. */
static void add_json(buffer *out, const hunch_deck *deck)
{
    json_t *base = deck_corner_to_json(deck, deck->thing_count - deck->lesson_things,
                                       deck->question_count - deck->lesson_questions);
    json_add_text(out, base, JSON_TEXT_SPACED);
    json_decref(base);
    if (deck->lessons.size > 0 && !out->failed) {
        buffer_resize(out, out->size - strlen("}"));
        for (const char *lesson = NULL; (lesson = held_next(deck, lesson));)
            buffer_format(out, "%s\n%s", lesson == deck->lessons.bytes ? ", \"lessons\": [" : ",",
                          lesson);
        buffer_add_text(out, "\n]}");
    }
    buffer_add_char(out, '\n');
}

hunch_status hunch_deck_write(char **out, size_t *size, const hunch_deck *deck,
                              hunch_deck_format format, hunch_error *error)
{
    buffer text = {0};
    if (format == HUNCH_DECK_CSV)
        TRY(add_table(&text, deck, error));
    else if (format == HUNCH_DECK_JSON)
        add_json(&text, deck);
    else
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not a deck's format"), (int)format);
    return buffer_take(out, size, &text, error);
}
