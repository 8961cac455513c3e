#include "deck/phrasebook.h"

#include "base/text.h"

#include <stdlib.h>

_Static_assert(HUNCH_MAX_QUESTIONS <= UINT16_MAX, "a formula holds questions in 16 bits");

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

static bool add_alternative(formula *out, excerpt text, const hunch_deck *deck)
{
    size_t count = out->count;
    while (text.size > 0) {
        const excerpt key = excerpt_take_until(&text, ' ');
        const bool is_negated = *key.start == '-';
        const size_t question =
            map_get_part(&deck->question_keys, key.start + is_negated, key.size - is_negated);
        if (question == HUNCH_NONE || count == MOST_FORMULA_KEYS)
            return false;
        out->parts[count] =
            (struct formula_part){(uint16_t)question, is_negated, count == out->count};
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
        is_same = one->parts[i].question == other->parts[i].question &&
                  one->parts[i].is_negated == other->parts[i].is_negated &&
                  one->parts[i].starts_alternative == other->parts[i].starts_alternative;
    return is_same;
}
