#include "format/cell_list.h"

#include <string.h>

bool cell_list_is_bracketed(const char *text)
{
    return *text == '[' && strchr(text, ']') && text[strlen(text) - 1] == ']';
}

cell_list cell_list_open(const char *text, char separator)
{
    if (separator && cell_list_is_bracketed(text))
        return (cell_list){{text + 1, strlen(text) - 2}, ',', true};
    return (cell_list){{text, strlen(text)}, separator};
}

/* A quote closes its value only before a comma, so "farmer's" may stand inside. */
static size_t size_of_quoted(span rest)
{
    for (size_t size = 2; size <= rest.size; size++)
        if (rest.text[size - 1] == *rest.text && (size == rest.size || rest.text[size] == ','))
            return size;
    return rest.size;
}

static bool groups_digits(span rest, size_t at)
{
    static const char digits[] = "0123456789";
    return rest.text[at] == ',' && at > 0 && strchr(digits, rest.text[at - 1]) &&
           span_count_among(span_from(rest, at + 1), digits) == 3;
}

static size_t size_of_bare(span rest, char separator)
{
    size_t size = 0;
    for (size_t depth = 0;
         size < rest.size && (depth || rest.text[size] != separator || groups_digits(rest, size));
         size++)
        depth += (size_t)(rest.text[size] == '(') - (depth && rest.text[size] == ')');
    return size;
}

bool cell_list_next(span *out, cell_list *from)
{
    for (*out = (span){""}; out->size == 0 && (from->rest = span_trim(from->rest)).size > 0;) {
        const span rest = from->rest;
        const bool is_quoted = from->has_quotes && strchr("'\"", *rest.text);
        const size_t size = is_quoted ? size_of_quoted(rest) : size_of_bare(rest, from->separator);
        const bool is_closed = is_quoted && size > 1 && rest.text[size - 1] == *rest.text;
        *out = span_trim(is_closed ? (span){rest.text + 1, size - 2} : (span){rest.text, size});
        from->rest = span_trim(span_from(rest, size + (size < rest.size)));
        if (!from->has_quotes)
            span_take(&from->rest, "and ");
    }
    return out->size > 0;
}
