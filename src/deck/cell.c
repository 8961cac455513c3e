#include "deck/cell.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

/* The first word for each value is the one that is written. */
static const struct {
    const char *word;
    cell value;
} words[] = {
    {"no", {0, 1}},
    {"yes", {CELL_YES, 1}},
    {"?", {0, 0}},
    {"maybe", {CELL_MAYBE, 1}},
    {"probably", {CELL_PROBABLY, 1}},
    {"probably not", {CELL_PROBABLY_NOT, 1}},
    {"0", {0, 1}},
    {"1", {CELL_YES, 1}},
    {"n", {0, 1}},
    {"y", {CELL_YES, 1}},
    {"false", {0, 1}},
    {"true", {CELL_YES, 1}},
    {"x", {CELL_YES, 1}},
    {"✓", {CELL_YES, 1}},
    {"sometimes", {CELL_MAYBE, 1}},
    {"unknown", {0, 0}},
};

cell cell_from_answer(hunch_answer answer)
{
    static const cell cells[] = {
        [HUNCH_NO] = {0, 1},         [HUNCH_PROBABLY_NOT] = {CELL_PROBABLY_NOT, 1},
        [HUNCH_UNKNOWN] = {0, 0},    [HUNCH_PROBABLY] = {CELL_PROBABLY, 1},
        [HUNCH_YES] = {CELL_YES, 1},
    };
    return cells[answer];
}

cell cell_add(cell a, cell b)
{
    uint64_t yes = (uint64_t)a.yes + b.yes, answers = (uint64_t)a.answers + b.answers;
    if (answers > CELL_MAX_ANSWERS)
        return (cell){(uint32_t)(yes * CELL_MAX_ANSWERS / answers), CELL_MAX_ANSWERS};
    return (cell){(uint32_t)yes, (uint32_t)answers};
}

hunch_answer cell_answer(cell counted)
{
    if (counted.answers == 0)
        return HUNCH_UNKNOWN;
    uint64_t yes = counted.yes, answers = counted.answers;
    if (yes >= 90 * answers)
        return HUNCH_YES;
    if (yes >= 65 * answers)
        return HUNCH_PROBABLY;
    if (yes <= 10 * answers)
        return HUNCH_NO;
    return yes <= 35 * answers ? HUNCH_PROBABLY_NOT : HUNCH_UNKNOWN;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Reads a decimal as hundredths, and returns what follows it and its spaces, or NULL. */
static const char *read_hundredths(uint64_t *out, const char *text)
{
    if (!is_digit(*text))
        return NULL;
    uint64_t whole = 0, thousandths = 0;
    for (; is_digit(*text); text++) {
        whole = 10 * whole + (uint64_t)(*text - '0');
        if (whole > CELL_MAX_ANSWERS)
            return NULL;
    }
    if ((*text == '.' || *text == ',') && is_digit(text[1])) {
        text++;
        for (uint64_t place = 100; is_digit(*text); text++, place /= 10)
            thousandths += place * (uint64_t)(*text - '0');
    }
    *out = 100 * whole + (thousandths + 5) / 10;
    return text + strspn(text, " ");
}

static bool parse_number(cell *out, const char *text)
{
    uint64_t yes, answers;
    text = read_hundredths(&yes, text);
    if (!text)
        return false;
    if (strcmp(text, "%") == 0) {
        yes = (yes + 50) / 100;
        answers = 100;
    } else {
        text = text_after(text, "of");
        text = text ? read_hundredths(&answers, text + strspn(text, " ")) : NULL;
        if (!text || *text)
            return false;
    }
    if (answers % 100 != 0 || yes > answers)
        return false;
    *out = (cell){(uint32_t)yes, (uint32_t)(answers / 100)};
    return true;
}

bool cell_parse(cell *out, const char *text)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_same(text, words[i].word)) {
            *out = words[i].value;
            return true;
        }
    }
    return parse_number(out, text);
}

void cell_add_text(buffer *out, cell counted)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (words[i].value.yes == counted.yes && words[i].value.answers == counted.answers) {
            buffer_add_text(out, words[i].word);
            return;
        }
    }
    unsigned whole = counted.yes / 100, hundredths = counted.yes % 100;
    if (counted.answers == 1)
        buffer_format(out, "%u%%", counted.yes);
    else if (hundredths == 0)
        buffer_format(out, "%u of %u", whole, counted.answers);
    else if (hundredths % 10 == 0)
        buffer_format(out, "%u.%u of %u", whole, hundredths / 10, counted.answers);
    else
        buffer_format(out, "%u.%02u of %u", whole, hundredths, counted.answers);
}

static const char *const ANSWER_WORDS[] = {
    [HUNCH_NO] = "no",           [HUNCH_PROBABLY_NOT] = "probably_not",
    [HUNCH_UNKNOWN] = "unknown", [HUNCH_PROBABLY] = "probably",
    [HUNCH_YES] = "yes",
};

const char *answer_word(hunch_answer answer)
{
    return ANSWER_WORDS[answer];
}

bool answer_from_word(hunch_answer *out, const char *word)
{
    for (hunch_answer answer = HUNCH_NO; answer <= HUNCH_YES; answer++) {
        if (strcmp(word, ANSWER_WORDS[answer]) == 0) {
            *out = answer;
            return true;
        }
    }
    *out = HUNCH_UNKNOWN;
    return false;
}
