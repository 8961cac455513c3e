/* Whatever the reader accepts must write and read back the same, and draw without controls. */
#include "fuzz.h"

#include "base/encoding.h"
#include "format/csv.h"
#include "format/tree_other.h"
#include "format/tree_read.h"

static char *written(const hunch_tree *tree, hunch_tree_format format)
{
    char *file = NULL;
    hunch_tree_write(&file, NULL, tree, format, NULL);
    return file;
}

static bool check_line(const char *bytes, size_t size, void *unused)
{
    (void)unused;
    for (size_t i = 0; i < size; i++)
        require(bytes[i] == '\n' || (unsigned char)bytes[i] >= ' ');
    return true;
}

static void check_tree(const hunch_tree *tree)
{
    char *clean = written(tree, HUNCH_TREE_TWO_LINE);
    require(clean);
    for (hunch_tree_format format = 0; format <= HUNCH_TREE_AS_READ; format++) {
        char *file = written(tree, format);
        if (!file)
            continue;
        hunch_tree *again;
        require(hunch_tree_read(&again, file, strlen(file), NULL) == HUNCH_OK);
        char *clean_again = written(again, HUNCH_TREE_TWO_LINE);
        require(strcmp(clean, clean_again) == 0);
        free(clean_again);
        hunch_tree_free(again);
        free(file);
    }
    free(clean);
    for (hunch_tree_style style = 0; style <= HUNCH_TREE_SVG; style++)
        require(hunch_tree_draw(tree, style, 8, check_line, NULL, NULL) == HUNCH_OK);
}

static void check_other(hunch_status status, hunch_tree **tree)
{
    require(status == HUNCH_OK || !*tree);
    if (*tree) {
        require((*tree)->layout.other_shape && !written(*tree, HUNCH_TREE_AS_READ));
        check_tree(*tree);
    }
    hunch_tree_free(*tree);
}

/* Each reader of other programs' trees also gets the texts that another would have taken first. */
static void check_each_reader(lines text)
{
    hunch_tree *tree;
    json_t *json;
    grid sheet = {0};
    const char *layout;
    hunch_error error;
    check_other(tree_from_outline(&tree, text, &error), &tree);
    check_other(tree_from_keyed_lines(&tree, text, &error), &tree);
    if (csv_read(&sheet, &layout, text, NULL, NULL) == HUNCH_OK)
        check_other(tree_from_grid(&tree, &sheet, &error), &tree);
    grid_free(&sheet);
    if (json_read(&json, text.rest.text, text.rest.size, NULL) == HUNCH_OK) {
        check_other(tree_from_json(&tree, json, &error), &tree);
        json_decref(json);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    hunch_tree *tree = NULL, *repaired = NULL, *strict = NULL;
    buffer dropped = {0};
    hunch_tree_read(&tree, bytes, size, NULL);
    tree_read_repairing(&repaired, &dropped, bytes, size, NULL);
    require(!tree || (repaired && dropped.size == 0));
    if (repaired)
        check_tree(repaired);
    if (tree_read_strict(&strict, bytes, size, NULL) == HUNCH_OK) {
        char *file = written(strict, HUNCH_TREE_TWO_LINE);
        require(strlen(file) == size && memcmp(file, bytes, size) == 0);
        free(file);
    }
    decoded text;
    if (encoding_decode(&text, bytes, size, ENCODING_WINDOWS_1252, false, NULL) == HUNCH_OK) {
        check_each_reader((lines){{text.text, text.size}});
        decoded_free(&text);
    }
    buffer_free(&dropped);
    hunch_tree_free(tree);
    hunch_tree_free(repaired);
    hunch_tree_free(strict);
    return 0;
}
