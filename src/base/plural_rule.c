#include "base/plural_rule.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const char *at;
    size_t count;
} reader;

typedef enum operation {
    OR,
    AND,
    SAME,
    OTHER,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REST,
    OPERATIONS
} operation;

static const struct {
    const char *sign;
    int rank;
} SIGNS[OPERATIONS] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                       {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static bool take(reader *in, const char *sign)
{
    in->at += strspn(in->at, " \t");
    const bool is_next = strncmp(in->at, sign, strlen(sign)) == 0;
    in->at += is_next ? strlen(sign) : 0;
    return is_next;
}

static size_t read_choice(reader *in);

static size_t read_operand(reader *in)
{
    if (take(in, "n"))
        return in->count;
    if (take(in, "!"))
        return !read_operand(in);
    if (take(in, "(")) {
        const size_t value = read_choice(in);
        take(in, ")");
        return value;
    }
    char *end;
    const size_t number = strtoul(in->at, &end, 10);
    in->at = end;
    return number;
}

static size_t combine(size_t a, operation how, size_t b)
{
    const size_t results[OPERATIONS] = {a || b, a && b,        a == b,       a != b, a <= b,
                                        a >= b, (a < b),       (a > b),      a + b,  a - b,
                                        a * b,  b ? a / b : 0, b ? a % b : 0};
    return results[how];
}

static size_t read_operations(reader *in, int least_rank)
{
    size_t value = read_operand(in);
    for (operation how = OR; how < OPERATIONS;) {
        if (SIGNS[how].rank >= least_rank && take(in, SIGNS[how].sign)) {
            value = combine(value, how, read_operations(in, SIGNS[how].rank + 1));
            how = OR;
        } else {
            how++;
        }
    }
    return value;
}

static size_t read_choice(reader *in)
{
    const size_t condition = read_operations(in, 1);
    if (!take(in, "?"))
        return condition;
    const size_t if_so = read_choice(in);
    take(in, ":");
    const size_t if_not = read_choice(in);
    return condition ? if_so : if_not;
}

size_t plural_rule_apply(const char *rule, size_t count)
{
    return read_choice(&(reader){rule, count});
}
