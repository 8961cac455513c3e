#include "ask/word_list.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum character_kind { GAP, LETTER } character_kind;

static character_kind kind_of(int32_t code, character_kind before)
{
    if (code < 0x80)
        return code >= 'a' && code <= 'z' ? LETTER : GAP;
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    return text_is_letter(code) || (is_mark && before == LETTER) ? LETTER : GAP;
}

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

static bool is_mark_before_digits(const char *text)
{
    return (*text == '.' || *text == ',') && count_digits(text + 1) > 0;
}

/* Whether the mark after a number's first digits groups thousands. Languages differ, but nobody
 * ends a decimal as "2.500" does, and a comma before three digits is rarely a decimal one. */
static bool groups_thousands(const char *number, const char *mark)
{
    return mark - number <= 3 && *number != '0' && count_digits(mark + 1) == 3 &&
           (*mark == ',' || mark[3] == '0' || is_mark_before_digits(mark + 4));
}

static void start_word(word_list *out, char mark)
{
    out->is_cut = out->count == MOST_WORDS;
    if (out->is_cut)
        return;
    out->marks[out->count] = mark;
    out->spellings[out->count++][0] = '\0';
}

static void add_to_word(word_list *out, const char *bytes, size_t size)
{
    char *word = out->spellings[out->count - 1];
    const size_t end = strlen(word);
    out->is_cut |= end + size > LONGEST_WORD;
    if (out->is_cut)
        return;
    memcpy(word + end, bytes, size);
    word[end + size] = '\0';
}

static const char *take_digits(word_list *out, const char *text)
{
    add_to_word(out, text, count_digits(text));
    return text + count_digits(text);
}

/* Spells "-1,200.5" as "-1200.5" and ".5" as "0.5". Gives the rest of the text. */
static const char *take_number(word_list *out, const char *text, size_t sign_size)
{
    const char *number = text + sign_size;
    add_to_word(out, "-", sign_size > 0);
    add_to_word(out, "0", *number == '.');
    text = take_digits(out, number);
    if (text > number && is_mark_before_digits(text) && groups_thousands(number, text))
        for (const char mark = *text; *text == mark && count_digits(text + 1) == 3;)
            text = take_digits(out, text + 1);
    if (!is_mark_before_digits(text))
        return text;
    add_to_word(out, ".", 1);
    return take_digits(out, text + 1);
}

static size_t size_of_sign(const char *text)
{
    return *text == '-' ? 1 : text_after(text, "−") ? strlen("−") : 0;
}

/* "6ft" is two words. A sign or a point starts a number only after a space, unlike in "3-5". */
static void split(word_list *out, const char *folded)
{
    character_kind before = GAP;
    char mark = 0;
    for (int32_t code = ' '; *folded && !out->is_cut;) {
        const size_t sign_size = code == ' ' ? size_of_sign(folded) : 0;
        const bool has_point = code == ' ' && folded[sign_size] == '.';
        if (count_digits(folded + sign_size + has_point) > 0) {
            start_word(out, mark);
            folded = take_number(out, folded, sign_size);
            before = GAP;
            mark = 0;
            code = '0';
            continue;
        }
        folded += text_next(folded, &code);
        const character_kind kind = kind_of(code, before);
        if (kind == LETTER && before == GAP) {
            start_word(out, mark);
            mark = 0;
        }
        if (code == ',' || code == '-' || code == '(')
            mark = (char)code;
        before = kind;
        if (kind == LETTER) {
            uint8_t bytes[LONGEST_CHARACTER];
            const size_t size = (size_t)utf8proc_encode_char(text_unaccented(code), bytes);
            add_to_word(out, (const char *)bytes, size);
        }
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
    char plain[256] = "";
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
