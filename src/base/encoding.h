/* The encodings in which editors and spreadsheets save text. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"

typedef enum encoding {
    ENCODING_UTF8,
    ENCODING_UTF8_BOM,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1252,
    ENCODING_WINDOWS_1250,
    ENCODING_WINDOWS_1251,
    ENCODING_WINDOWS_1253,
    ENCODING_WINDOWS_1254
} encoding;

/* A file's contents as UTF-8, with no byte-order mark and no NUL. Not NUL-terminated. */
typedef struct decoded {
    const char *text; /* points into the file's own bytes where it can */
    size_t size;
    encoding source;
    buffer converted;
} decoded;

/* The code page in which Windows saves a language, by its tag. */
encoding encoding_of_language(const char *tag);

/* A file that is no Unicode is taken to be in `code_page`. A character that is cut off by the end
 * of the file is an error unless `may_be_cut`. */
hunch_status encoding_decode(decoded *out, const void *bytes, size_t size, encoding code_page,
                             bool may_be_cut, hunch_error *error);
void decoded_free(decoded *text);

/* Appends the bytes as UTF-8, from any encoding that iconv knows by that name. */
hunch_status encoding_convert(buffer *out, const char *name, const void *bytes, size_t size,
                              bool may_be_cut, hunch_error *error);

const char *encoding_name(encoding source);

#endif
