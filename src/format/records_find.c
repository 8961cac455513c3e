#include "format/records_find.h"

#include "base/text.h"
#include "format/words.h"

#include <stdio.h>

enum { DEEPEST_WRAPPER = 6, MOST_SETS = 20 };

/* The first members show what an object is. Each walk through a large one would wait on memory. */
enum { SAMPLE = 1000 };

typedef struct search {
    const json_t *sets[MOST_SETS], *questions;
    const char *names[MOST_SETS];
    size_t count;
} search;

typedef struct short_key {
    char text[24];
} short_key;

static short_key lowered(const char *key)
{
    short_key made = {""};
    for (size_t i = 0; key[i] && i + 1 < sizeof made.text; i++)
        made.text[i] = (char)(key[i] >= 'A' && key[i] <= 'Z' ? key[i] - 'A' + 'a' : key[i]);
    return made;
}

bool records_key_is_name(const char *key)
{
    return heading_role(lowered(key).text) == ROLE_NAME;
}

static size_t size_of(const json_t *value)
{
    return json_array_size(value) + json_object_size(value);
}

static bool is_list_of_records(const json_t *value)
{
    return json_is_object(json_array_get(value, 0));
}

static const json_t *first_member(const json_t *object)
{
    return json_object_iter_value(json_object_iter((json_t *)object));
}

bool records_are_columns(const json_t *object)
{
    const size_t size = size_of(first_member(object));
    bool has_names = false;
    size_t seen = 0;
    const char *key;
    json_t *column;
    json_object_foreach ((json_t *)object, key, column) {
        if (size == 0 || size_of(column) != size || is_list_of_records(column) ||
            json_is_object(first_member(column)))
            return false;
        has_names |= records_key_is_name(key);
        if (!has_names && ++seen == SAMPLE)
            break;
    }
    return has_names;
}

/* Each member is an object of traits, or a list of them. */
static bool may_be_keyed_by_name(const json_t *object)
{
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member)
        if (!json_is_object(member) && (!json_is_array(member) || is_list_of_records(member)))
            return false;
    return json_object_size(object) > 0;
}

/* Records share keys, where the parts of a wrapper, such as "meta" and "data", do not. */
static bool members_are_alike(const json_t *object)
{
    const json_t *before = NULL;
    size_t alike = 0, seen = 0;
    const char *name, *key;
    json_t *member, *value;
    json_object_foreach ((json_t *)object, name, member) {
        bool shares = json_is_array(member) && json_is_array(before);
        json_object_foreach (member, key, value)
            shares = shares || json_object_get(before, key);
        alike += shares;
        before = member;
        if (++seen == SAMPLE)
            break;
    }
    return alike > 0 && 2 * alike + 1 >= seen;
}

static void add_set(search *found, const json_t *set, const char *name)
{
    if (found->count < MOST_SETS) {
        found->sets[found->count] = set;
        found->names[found->count++] = name;
    }
}

static void look_in(search *found, const json_t *value, const char *name, size_t depth)
{
    const size_t before = found->count;
    const bool is_keyed = may_be_keyed_by_name(value);
    if (is_list_of_records(value) || records_are_columns(value) ||
        (is_keyed && members_are_alike(value))) {
        add_set(found, value, name);
        return;
    }
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)value, key, member) {
        const short_key plain = lowered(key);
        if (word_is_among("|questions|preguntas|fragen|", plain.text) &&
            json_object_size(value) > 1)
            found->questions = member;
        else if (depth < DEEPEST_WRAPPER)
            look_in(found, member, key, depth + 1);
    }
    if (is_keyed && found->count == before)
        add_set(found, value, name);
}

static hunch_status choose(const json_t **out, importer *work, const search *found,
                           hunch_error *error)
{
    const char *given = work->options.sheet;
    for (int by_number = 0; by_number < 2; by_number++) {
        for (size_t i = 0; i < found->count; i++) {
            char number[24];
            snprintf(number, sizeof number, "%zu", i + 1);
            *out = found->sets[i];
            if (given ? text_same(given, by_number ? number : found->names[i]) : found->count == 1)
                return HUNCH_OK;
        }
    }
    for (size_t i = 0; i < found->count; i++) {
        char number[24];
        snprintf(number, sizeof number, "%zu", i + 1);
        bool is_plain = *found->names[i] && text_check_tidy(found->names[i], "", NULL) == HUNCH_OK;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_plain = is_plain && !text_same(found->names[i], found->names[earlier]);
        import_offer(work, "sheet", is_plain ? found->names[i] : number, "read these records");
    }
    return given ? FAIL(error, HUNCH_INVALID, "the JSON has no records under \"%.60s\"", given)
                 : FAIL(error, HUNCH_INVALID, "the JSON has several sets of records");
}

hunch_status records_find(found_records *out, importer *work, const json_t *whole,
                          hunch_error *error)
{
    search found = {0};
    if (json_array_size(whole) > 0)
        add_set(&found, whole, "");
    else
        look_in(&found, whole, "", 0);
    if (found.count == 0)
        return FAIL(
            error, HUNCH_INVALID,
            "the JSON is no Hunch deck and no tree, and has no records within %d levels, such "
            "as [{\"name\": \"owl\", \"can fly\": true}]",
            DEEPEST_WRAPPER);
    out->questions = found.questions;
    return choose(&out->records, work, &found, error);
}
