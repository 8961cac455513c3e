/* A fuzzer would never get past a checksum, so the input is the XML of the parts, with a form feed
 * between them, and is packed here: one part makes an ods file, and more make an xlsx file. An
 * input that starts like an archive is read as it is. */
#include "fuzz.h"

#include "base/memory.h"

#include <zip.h>

static void read_file(const void *bytes, size_t size)
{
    hunch_deck *deck = NULL;
    hunch_deck_read(&deck, bytes, size, NULL, NULL);
    hunch_deck_free(deck);
}

static void add_parts(zip_t *archive, const uint8_t *bytes, size_t size)
{
    static const char *const names[] = {"xl/workbook.xml",
                                        "xl/_rels/workbook.xml.rels",
                                        "xl/styles.xml",
                                        "xl/sharedStrings.xml",
                                        "xl/sheet.xml",
                                        "_rels/.rels",
                                        "xl/_rels/sheet.xml.rels",
                                        "xl/extra.xml",
                                        "META-INF/manifest.xml"};
    const bool is_xlsx = memchr(bytes, '\f', size) != NULL;
    for (size_t part = 0, at = 0; part < COUNT_OF(names) && at < size; part++) {
        const uint8_t *end = memchr(bytes + at, '\f', size - at);
        const size_t length = end ? (size_t)(end - bytes) - at : size - at;
        const zip_int64_t index =
            zip_file_add(archive, is_xlsx ? names[part] : "content.xml",
                         zip_source_buffer(archive, bytes + at, length, 0), 0);
        require(index >= 0 &&
                zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0);
        at += length + 1;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 2 || memcmp(bytes, "PK", 2) == 0) {
        read_file(bytes, size);
        return 0;
    }
    static uint8_t packed[1 << 16];
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    require(archive);
    zip_source_keep(memory);
    add_parts(archive, bytes, size);
    require(zip_close(archive) == 0 && zip_source_open(memory) == 0);
    const zip_int64_t length = zip_source_read(memory, packed, sizeof packed);
    zip_source_close(memory);
    zip_source_free(memory);
    read_file(packed, (size_t)length);
    return 0;
}
