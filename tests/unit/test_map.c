#include "support.h"

#include "base/map.h"
#include "base/random.h"

#include <stdio.h>

enum { MOST_KEYS = 300 };

typedef struct key_text {
    char text[24];
} key_text;

static key_text key_of(size_t number)
{
    key_text key = {""};
    if (number > 0)
        snprintf(key.text, sizeof key.text, "%zu", number);
    return key;
}

/* What a map should hold, kept in the plainest way. */
typedef struct model_map {
    size_t values[MOST_KEYS], added_at[MOST_KEYS], count;
} model_map;

static void assert_same(const map *table, const model_map *model, size_t keys)
{
    for (size_t number = 0; number < keys; number++)
        assert_int_equal(map_get(table, key_of(number).text),
                         model->added_at[number] ? model->values[number] : HUNCH_NONE);
    const char *key;
    size_t value, seen = 0, last_added_at = 0;
    for (const struct map_entry *entry = NULL; (entry = map_next(table, entry, &key, &value));) {
        const size_t number = strtoul(key, NULL, 10);
        assert_true(model->added_at[number] > last_added_at);
        assert_int_equal(value, model->values[number]);
        last_added_at = model->added_at[number];
        seen++;
    }
    assert_int_equal(seen, model->count);
}

static void any_changes_leave_the_values_in_the_order_of_adding(void **state)
{
    (void)state;
    for (size_t keys = 1; keys <= MOST_KEYS; keys += 1 + keys / 3) {
        rng generator = {keys};
        model_map model = {0};
        map table = {0};
        for (size_t step = 1; step <= 1500; step++) {
            const size_t number = rng_below(&generator, keys);
            const bool was_there = model.added_at[number];
            if (rng_below(&generator, 3) == 0) {
                map_remove(&table, key_of(number).text);
                model.added_at[number] = 0;
                model.count -= was_there;
            } else {
                assert_true(map_set(&table, key_of(number).text, step));
                model.values[number] = step;
                model.added_at[number] = was_there ? model.added_at[number] : step;
                model.count += !was_there;
            }
            assert_same(&table, &model, keys);
        }
        map_free(&table);
        assert_same(&table, &(model_map){0}, keys);
    }
}

static void a_part_of_a_text_matches_only_a_whole_key(void **state)
{
    (void)state;
    map table = {0};
    assert_true(map_set(&table, "sea", 1) && map_set(&table, "sea lion", 2));
    assert_int_equal(map_get_part(&table, "sea lions", 3), 1);
    assert_int_equal(map_get_part(&table, "sea lions", 8), 2);
    assert_int_equal(map_get_part(&table, "sea lions", 2), HUNCH_NONE);
    assert_int_equal(map_get_part(&table, "sea lions", 9), HUNCH_NONE);
    map_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_changes_leave_the_values_in_the_order_of_adding),
        cmocka_unit_test(a_part_of_a_text_matches_only_a_whole_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
