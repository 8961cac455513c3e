/* A catalogue's rule for plurals, which is an expression of C in `n`, such as "(n != 1)". */
#ifndef BASE_PLURAL_RULE_H
#define BASE_PLURAL_RULE_H

#include <stddef.h>

/* The number of the form for that count. The rule is one that msgfmt has checked. */
size_t plural_rule_apply(const char *rule, size_t count);

#endif
