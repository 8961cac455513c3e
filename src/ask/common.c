#include "ask/common.h"

#include "base/embed.h"
#include "base/memory.h"

EMBED(english_faces, "languages/asking/common/en-faces.txt");
EMBED(english_traits, "languages/asking/common/en.txt");

bool common_next(common_trait *out, common_cursor *cursor, const char *language_tag)
{
    static const struct {
        const char *code, *start, *end;
    } lists[] = {{"en", english_traits_start, english_traits_end},
                 {"en", english_faces_start, english_faces_end}};
    while (cursor->rest.size > 0 || cursor->list < COUNT_OF(lists)) {
        if (cursor->rest.size == 0) {
            const size_t next = cursor->list++;
            if (language_is(language_tag, lists[next].code))
                cursor->rest = (excerpt){lists[next].start,
                                         (uintptr_t)lists[next].end - (uintptr_t)lists[next].start};
            continue;
        }
        excerpt line = excerpt_take_until(&cursor->rest, '\n');
        const excerpt name = excerpt_take_until(&line, '|');
        if (name.size == 0 || *name.start == '#')
            continue;
        const bool is_negated = *name.start == '-';
        *out = (common_trait){{name.start + is_negated, name.size - is_negated}, line, is_negated};
        return true;
    }
    return false;
}
