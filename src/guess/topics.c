#include "guess/topics.h"

#include "base/shared.h"

#include <math.h>
#include <string.h>

/* A table gives keys such as "height>150" and "hair=red", which outlast any rewording. */
static const char *source_of(const hunch_deck *deck, size_t question)
{
    const deck_question *own = &deck->questions[question];
    return strpbrk(own->key, "=>") ? own->key : own->text;
}

static size_t shared_start(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

static bool differ_in_one_number(const char *a, const char *b)
{
    static const char NUMERALS[] = "0123456789.,-";
    const size_t start = shared_start(a, b);
    a += start;
    b += start;
    return strcmp(a + strspn(a, NUMERALS), b + strspn(b, NUMERALS)) == 0;
}

/* Each of these three gives the end of such a run of questions from `first`, or else `first`. */
static size_t end_of_keyed_values(const hunch_deck *deck, size_t first, size_t count)
{
    const char *key = deck->questions[first].key, *sign = strchr(key, '=');
    size_t end = first;
    while (sign && end < count && key + shared_start(key, deck->questions[end].key) > sign)
        end++;
    return end > first + 1 ? end : first;
}

static size_t end_of_limits(const hunch_deck *deck, size_t first, size_t count)
{
    const char *source = source_of(deck, first);
    if (!strpbrk(source, "0123456789"))
        return first;
    size_t end = first + 1;
    while (end < count && differ_in_one_number(source, source_of(deck, end)))
        end++;
    return end;
}

/* Without their keys, a category's values still begin with the same word, and share the things out
 * between them. */
static size_t end_of_worded_values(const hunch_deck *deck, size_t first, const study *base)
{
    static const double ROUNDING = 1e-4;
    const char *text = deck->questions[first].text;
    const size_t word = strcspn(text, " ");
    double share = 0;
    size_t end = first;
    while (end < base->question_count && share < 1 - ROUNDING &&
           base->questions[end].known == base->questions[first].known &&
           base->questions[end].mean > 0 && shared_start(text, deck->questions[end].text) > word)
        share += base->questions[end++].mean;
    return end > first + 1 && fabs(share - 1) <= ROUNDING ? end : first;
}

/* It is empty if none begins there. */
static topic topic_from(const hunch_deck *deck, size_t first, const study *base)
{
    const size_t keyed = end_of_keyed_values(deck, first, base->question_count);
    if (keyed > first)
        return (topic){(uint32_t)first, (uint32_t)keyed, false};
    const size_t limits = end_of_limits(deck, first, base->question_count);
    const size_t worded = limits > first + 1 ? first : end_of_worded_values(deck, first, base);
    return worded > first ? (topic){(uint32_t)first, (uint32_t)worded, false}
                          : (topic){(uint32_t)first, (uint32_t)limits, true};
}

bool topics_find(topic_list *out, const hunch_deck *deck, const study *base)
{
    *out = (topic_list){.items = shared_new(base->question_count, sizeof *out->items)};
    for (size_t first = 0; out->items && first < base->question_count;) {
        const topic found = topic_from(deck, first, base);
        if (found.end > first)
            out->items[out->count++] = found;
        first = found.end > first ? found.end : first + 1;
    }
    return out->items;
}

const topic *topic_of(const topic_list *topics, size_t question)
{
    size_t low = 0, high = topics->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (question < topics->items[middle].first)
            high = middle;
        else if (question >= topics->items[middle].end)
            low = middle + 1;
        else
            return &topics->items[middle];
    }
    return NULL;
}
