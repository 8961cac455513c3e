#include "ask/word_list.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum character_kind { GAP, LETTER, DIGIT } character_kind;

static bool is_digit(int32_t code)
{
    return code >= '0' && code <= '9';
}

/* The point in "1.5" is a part of the number, and "6ft" is two words. */
static character_kind kind_of(int32_t code, character_kind before, char next)
{
    if (is_digit(code) || (code == '.' && before == DIGIT && is_digit(next)))
        return DIGIT;
    if (code < 0x80)
        return code >= 'a' && code <= 'z' ? LETTER : GAP;
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    return text_is_letter(code) || (is_mark && before == LETTER) ? LETTER : GAP;
}

static void split(word_list *out, const char *folded)
{
    character_kind before = GAP;
    size_t size = 0;
    char mark = 0;
    for (int32_t code; *folded && !out->is_cut;) {
        folded += text_next(folded, &code);
        /* No comma groups fewer than three digits, so this is a decimal one. */
        if (code == ',' && before == DIGIT && is_digit(*folded) && strspn(folded, "0123456789") < 3)
            code = '.';
        const character_kind kind = kind_of(code, before, *folded);
        if (kind != GAP && kind != before) {
            out->is_cut = out->count == MOST_WORDS;
            out->count += !out->is_cut;
            out->marks[out->count - 1] = mark;
            size = 0;
            mark = 0;
        }
        if (code == ',' || code == '-' || code == '(')
            mark = (char)code;
        before = kind;
        out->is_cut |= kind != GAP && size + LONGEST_CHARACTER > LONGEST_WORD;
        if (kind == GAP || out->is_cut)
            continue;
        char *word = out->spellings[out->count - 1];
        size += (size_t)utf8proc_encode_char(text_unaccented(code), (uint8_t *)word + size);
        word[size] = '\0';
    }
}

/* Most questions are short and in ASCII, which is folded much faster. */
static bool fold_plainly(char *out, size_t room, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (size >= room || (unsigned char)text[i] >= 0x80)
            return false;
        out[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    }
    out[size] = '\0';
    return true;
}

bool word_list_read(word_list *out, const char *text, size_t size)
{
    char plain[256];
    out->count = 0;
    out->is_cut = false;
    if (fold_plainly(plain, sizeof plain, text, size)) {
        split(out, plain);
        return true;
    }
    char *whole = strndup(text, size), *folded = whole ? text_fold(whole) : NULL;
    const bool has_room = folded != NULL;
    if (has_room)
        split(out, folded);
    free(whole);
    free(folded);
    return has_room;
}

void words_run_together(run_together *out, const char *const *spellings, size_t count)
{
    char *end = out->text;
    *end = '\0';
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, spellings[i]);
}
