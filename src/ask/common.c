#include "ask/common.h"

#include "base/language_files.h"
#include "base/memory.h"

bool common_next(common_trait *out, common_cursor *cursor, const char *language_tag)
{
    static const language_part lists[] = {PART_TRAITS, PART_FACES};
    while (cursor->rest.size > 0 || cursor->list < COUNT_OF(lists)) {
        if (cursor->rest.size == 0) {
            cursor->rest = language_file(language_tag, lists[cursor->list++]);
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
