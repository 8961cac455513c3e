#include "deck/phrasebook.h"

#include "base/text.h"

#include <stdlib.h>

static phrasebook_entry read_entry(excerpt line)
{
    excerpt head = excerpt_take_until(&line, '|');
    const char mark = head.size > 0 ? *head.start : '|';
    if (mark == '*')
        return (phrasebook_entry){ENTRY_FAIR, .formula = line};
    if (mark != '=' && mark != '~')
        return (phrasebook_entry){ENTRY_WORDINGS, head, line};
    phrasebook_entry sized = mark == '=' ? (phrasebook_entry){ENTRY_SIZES, .list = line}
                                         : (phrasebook_entry){ENTRY_USUAL_SIZE, .formula = line};
    head = excerpt_trimmed(head.start + 1, head.size - 1);
    sized.centimetres = excerpt_take_amount(&head);
    sized.grams = excerpt_take_amount(&head);
    return sized;
}

bool phrasebook_next(phrasebook_entry *out, const char **cursor)
{
    if (!*cursor || !**cursor)
        return false;
    const size_t size = strcspn(*cursor, "\n");
    *out = read_entry(excerpt_trimmed(*cursor, size));
    *cursor += size + ((*cursor)[size] == '\n');
    return true;
}

bool phrasebook_next_item(excerpt *out, excerpt *list)
{
    while (list->size > 0)
        if ((*out = excerpt_take_until(list, ';')).size > 0)
            return true;
    return false;
}

static size_t count_keys(excerpt text)
{
    size_t count = 0;
    while (text.size > 0)
        count += *excerpt_take_until(&text, ' ').start != '/';
    return count;
}

hunch_status phrasebook_add_line(buffer *out, const char *line, hunch_error *error)
{
    const size_t size = strlen(line);
    if (out->size + size >= MOST_PHRASEBOOK_BYTES)
        return FAIL(error, HUNCH_TOO_LARGE, "the phrasebook is larger than the limit of %d MiB",
                    MOST_PHRASEBOOK_BYTES >> 20);
    int32_t code;
    for (const char *at = line; *at;) {
        at += text_next(at, &code);
        if (!text_is_printable(code))
            return FAIL(error, HUNCH_INVALID, "a line of the phrasebook holds a control character");
    }
    const phrasebook_entry read = read_entry(excerpt_trimmed(line, size));
    const bool has_size = read.form == ENTRY_SIZES || read.form == ENTRY_USUAL_SIZE,
               has_list = read.form == ENTRY_SIZES || read.form == ENTRY_WORDINGS;
    const size_t keys = count_keys(read.formula);
    if ((has_size && read.centimetres == 0) || (has_list && read.list.size == 0) ||
        (read.form != ENTRY_SIZES && (keys == 0 || keys > MOST_FORMULA_KEYS)))
        return FAIL(error, HUNCH_INVALID,
                    "\"%.60s\" is no line of a phrasebook: it needs a size or up to %d keys, a | "
                    "and a list",
                    line, MOST_FORMULA_KEYS);
    buffer_format(out, "%s\n", line);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status deck_set_phrasebook(hunch_deck *deck, const char *text, hunch_error *error)
{
    char *copy = NULL;
    if (text && *text && !(copy = strdup(text)))
        return FAIL_MEMORY(error);
    free(deck->phrasebook);
    deck->phrasebook = copy;
    return HUNCH_OK;
}

/* A space parts the keys, so one inside a thing's key is written as _. */
static size_t find_thing(const hunch_deck *deck, excerpt written)
{
    char key[100];
    if (written.size >= sizeof key)
        return HUNCH_NONE;
    memcpy(key, written.start, written.size);
    for (char *gap = key; (gap = memchr(gap, '_', written.size - (size_t)(gap - key)));)
        *gap = ' ';
    return map_get_part(&deck->thing_keys, key, written.size);
}

static bool take_mark(excerpt *text, char mark)
{
    const bool has_it = text->size > 0 && *text->start == mark;
    *text = (excerpt){text->start + has_it, text->size - has_it};
    return has_it;
}

static bool add_alternative(formula *out, excerpt text, const hunch_deck *deck)
{
    size_t count = out->count;
    while (text.size > 0) {
        excerpt key = excerpt_take_until(&text, ' ');
        const bool is_negated = take_mark(&key, '-'), is_thing = take_mark(&key, '@');
        const size_t index = is_thing ? find_thing(deck, key)
                                      : map_get_part(&deck->question_keys, key.start, key.size);
        if (index == HUNCH_NONE || count == MOST_FORMULA_KEYS)
            return false;
        out->parts[count] =
            (struct formula_part){(uint32_t)index, is_negated, count == out->count, is_thing};
        count++;
    }
    out->count = count;
    return true;
}

bool formula_read(formula *out, excerpt text, const hunch_deck *deck)
{
    bool is_whole = true;
    *out = (formula){0};
    while (text.size > 0)
        is_whole &= add_alternative(out, excerpt_take_until(&text, '/'), deck);
    return is_whole;
}

bool formula_is_same(const formula *one, const formula *other)
{
    bool is_same = one->count == other->count;
    for (size_t i = 0; is_same && i < one->count; i++)
        is_same = one->parts[i].index == other->parts[i].index &&
                  one->parts[i].is_thing == other->parts[i].is_thing &&
                  one->parts[i].is_negated == other->parts[i].is_negated &&
                  one->parts[i].starts_alternative == other->parts[i].starts_alternative;
    return is_same;
}
