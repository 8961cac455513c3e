/* Whatever the reader accepts must write and read back the same, and draw without controls. */
#include "fuzz.h"

#include "format/tree_text.h"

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
    buffer_free(&dropped);
    hunch_tree_free(tree);
    hunch_tree_free(repaired);
    hunch_tree_free(strict);
    return 0;
}
