#include "core/lesson_json.h"

#include "base/json_read.h"
#include "base/text.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

/* Version 1.0.0 let the marks that reorder text into what players typed. */
static void tidy_field(json_t *entry, const char *name)
{
    char *tidied;
    if (text_tidy(&tidied, field_text(entry, name), name, NULL) == HUNCH_OK) {
        json_string_set(json_object_get(entry, name), tidied);
        free(tidied);
    }
}

static lesson_keeping read_keeping(const json_t *entry)
{
    const json_t *keeps = json_object_get(entry, "keeps");
    if (!json_is_boolean(keeps))
        return KEEPS_IF_TAUGHT;
    return json_is_true(keeps) ? KEEPS_ANYWAY : KEEPS_NOT;
}

static bool read_thing(lesson_thing *out, const json_t *thing)
{
    const json_t *entry, *answers = json_object_get(thing, "answers");
    size_t index;
    *out = (lesson_thing){.key = field_text(thing, "key"),
                          .name = field_text(thing, "name"),
                          .article = json_string_value(json_object_get(thing, "article")),
                          .kind_of = json_string_value(json_object_get(thing, "kind_of")),
                          .is_taught = field_flag(thing, "taught"),
                          .keeping = read_keeping(thing),
                          .answers = calloc(json_array_size(answers) + 1, sizeof(lesson_answer))};
    if (!out->answers)
        return false;
    json_array_foreach (answers, index, entry) {
        lesson_answer *added = &out->answers[out->answer_count++];
        *added = (lesson_answer){field_text(entry, "key"), field_text(entry, "text"),
                                 .is_taught = field_flag(entry, "taught"),
                                 .keeping = read_keeping(entry)};
        answer_from_word(&added->answer, field_text(entry, "answer"));
    }
    return true;
}

hunch_status lesson_from_json(parsed_lesson *out, const json_t *answers, hunch_error *error)
{
    const size_t count = json_array_size(answers);
    lesson_thing *things = calloc(count + 1, sizeof *things);
    *out = (parsed_lesson){{things}, json_incref((json_t *)answers)};
    bool is_whole = things != NULL;
    for (size_t i = 0; is_whole && i < count; i++) {
        is_whole = read_thing(&things[i], json_array_get(answers, i));
        out->said.thing_count++;
    }
    if (is_whole)
        return HUNCH_OK;
    lesson_free(out);
    return FAIL_MEMORY(error);
}

hunch_status lesson_read(parsed_lesson *out, store *db, const char *stored, hunch_error *error)
{
    size_t index, inner;
    json_t *answers, *thing, *entry;
    *out = (parsed_lesson){0};
    hunch_status status = json_read(&answers, stored, strlen(stored), error);
    if (status != HUNCH_OK)
        return status == HUNCH_NO_MEMORY ? status : store_damaged(db, "a lesson cannot be read");
    json_array_foreach (answers, index, thing) {
        tidy_field(thing, "name");
        json_array_foreach (json_object_get(thing, "answers"), inner, entry)
            tidy_field(entry, "text");
    }
    status = lesson_from_json(out, answers, error);
    json_decref(answers);
    return status;
}

void lesson_free(parsed_lesson *parsed)
{
    for (size_t i = 0; i < parsed->said.thing_count; i++)
        free(parsed->said.things[i].answers);
    free(parsed->said.things);
    json_decref(parsed->source);
    *parsed = (parsed_lesson){0};
}

static void write_keeping(buffer *out, lesson_keeping keeping)
{
    if (keeping != KEEPS_IF_TAUGHT)
        json_put_flag(out, "keeps", keeping == KEEPS_ANYWAY);
}

static void write_thing(buffer *out, const lesson_thing *thing)
{
    json_open_object(out, NULL);
    json_put_text(out, "key", thing->key);
    json_put_text(out, "name", thing->name);
    json_put_text(out, "article", thing->article);
    json_put_flag(out, "taught", thing->is_taught);
    write_keeping(out, thing->keeping);
    json_open_array(out, "answers");
    for (size_t i = 0; i < thing->answer_count; i++) {
        const lesson_answer *each = &thing->answers[i];
        json_open_object(out, NULL);
        json_put_text(out, "key", each->key);
        json_put_text(out, "text", each->text);
        json_put_text(out, "answer", answer_word(each->answer));
        json_put_flag(out, "taught", each->is_taught);
        write_keeping(out, each->keeping);
        json_close_object(out);
    }
    json_close_array(out);
    json_put_text(out, "kind_of", thing->kind_of);
    json_close_object(out);
}

void lesson_write(buffer *out, const game_lesson *said)
{
    json_open_array(out, NULL);
    for (size_t i = 0; i < said->thing_count; i++)
        write_thing(out, &said->things[i]);
    json_close_array(out);
}
