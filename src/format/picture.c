#include "format/picture.h"

#include <string.h>

static size_t big_endian(const uint8_t *bytes, size_t count)
{
    size_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static hunch_status check_pixels(size_t width, size_t height, hunch_error *error)
{
    if (width == 0 || height == 0 || width > PICTURE_MOST_PIXELS || height > PICTURE_MOST_PIXELS)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "the picture is %zu by %zu pixels, and may be from 1 to %d each way", width,
                    height, PICTURE_MOST_PIXELS);
    return HUNCH_OK;
}

static hunch_status cut_off(hunch_error *error)
{
    return FAIL(error, HUNCH_INVALID, "the picture is damaged or cut off");
}

/* Of a camera's metadata only the orientation is kept, in a block that has just that one tag. */
enum { UPRIGHT = 1, LAST_ORIENTATION = 8, ORIENTATION_TAG = 0x112, EXIF_SIZE = 26 };

static size_t exif_number(const uint8_t *exif, size_t at, size_t count)
{
    size_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number << 8 | exif[at + (*exif == 'M' ? i : count - 1 - i)];
    return number;
}

static uint8_t find_orientation(const uint8_t *exif, size_t size)
{
    enum { HEADER = 8, ENTRY = 12 };
    size_t at = size >= HEADER ? exif_number(exif, 4, 4) : size;
    if (at >= size || size - at < 2)
        return UPRIGHT;
    size_t entries = exif_number(exif, at, 2);
    for (at += 2; entries > 0 && size - at >= ENTRY; entries--, at += ENTRY) {
        const size_t value = exif_number(exif, at + 8, 2);
        if (exif_number(exif, at, 2) == ORIENTATION_TAG && value > UPRIGHT &&
            value <= LAST_ORIENTATION)
            return (uint8_t)value;
    }
    return UPRIGHT;
}

/* Appends the frame's opening and then the block. False, with nothing appended, for an upright
 * picture. */
static bool add_orientation(buffer *out, const char *opening, size_t opening_size,
                            const uint8_t *exif, size_t size)
{
    const uint8_t block[EXIF_SIZE] = {
        'M', 'M',  0, 42, 0, 0, 0, 8, 0, 1,
        1,   0x12, 0, 3,  0, 0, 0, 1, 0, find_orientation(exif, size)};
    if (block[19] == UPRIGHT)
        return false;
    buffer_add(out, opening, opening_size);
    buffer_add(out, block, sizeof block);
    return !out->failed;
}

/* A PNG's chunk ends in the CRC-32 of its last `size` bytes. */
static void add_checksum(buffer *out, size_t size)
{
    uint32_t sum = UINT32_MAX;
    for (size_t i = out->size - size; i < out->size; i++) {
        sum ^= (uint8_t)out->bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
    }
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(uint8_t)(~sum >> shift));
}

static hunch_status clean_png(buffer *out, const uint8_t *bytes, size_t size, hunch_error *error)
{
    enum { SIGNATURE = 8, FRAME = 12, HEADER = 13 };
    static const char kept[][5] = {"IHDR", "PLTE", "tRNS", "gAMA", "sRGB", "IDAT", "IEND"};
    if (size < SIGNATURE + FRAME + HEADER || memcmp(bytes + SIGNATURE, "\0\0\0\15IHDR", 8) != 0)
        return cut_off(error);
    TRY(check_pixels(big_endian(bytes + 16, 4), big_endian(bytes + 20, 4), error));
    buffer_add(out, bytes, SIGNATURE);
    bool has_pixels = false;
    for (size_t at = SIGNATURE, length; size - at >= FRAME; at += FRAME + length) {
        const uint8_t *name = bytes + at + 4;
        length = big_endian(bytes + at, 4);
        if (length > size - at - FRAME)
            break;
        for (size_t i = 0; i < sizeof kept / sizeof *kept; i++)
            if (memcmp(name, kept[i], 4) == 0)
                buffer_add(out, bytes + at, FRAME + length);
        if (memcmp(name, "eXIf", 4) == 0 &&
            add_orientation(out, "\0\0\0\32eXIf", 8, name + 4, length))
            add_checksum(out, 4 + EXIF_SIZE);
        has_pixels = has_pixels || memcmp(name, "IDAT", 4) == 0;
        if (memcmp(name, "IEND", 4) == 0)
            return has_pixels ? HUNCH_OK : cut_off(error);
    }
    return cut_off(error);
}

enum { MARK = 0xFF, END = 0xD9, SCAN = 0xDA, FIRST_APPLICATION = 0xE0, EXIF = 0xE1, ADOBE = 0xEE };

/* In a scan's data, a mark is followed by 0 or by the number of a restart. */
static bool belongs_in_scan(uint8_t kind)
{
    return kind == 0 || (kind & 0xF8) == 0xD0;
}

/* Any mark may be repeated, as padding. */
static size_t end_of_scan(const uint8_t *bytes, size_t size, size_t at)
{
    for (size_t next = at; next < size; next++) {
        if (bytes[next] == MARK)
            continue;
        if (next > at && !belongs_in_scan(bytes[next]))
            break;
        at = next + 1;
    }
    return at;
}

static hunch_status clean_jpeg(buffer *out, const uint8_t *bytes, size_t size, hunch_error *error)
{
    bool has_frame = false, has_scan = false;
    buffer_add(out, bytes, 2);
    for (size_t at = 2; size - at >= 2 && bytes[at] == MARK;) {
        const uint8_t kind = bytes[at + 1];
        if (kind == MARK) {
            at++;
            continue;
        }
        if (kind == END) {
            buffer_add(out, bytes + at, 2);
            return has_frame && has_scan ? HUNCH_OK : cut_off(error);
        }
        const size_t length = size - at >= 4 ? big_endian(bytes + at + 2, 2) : 0;
        if (length < 2 || length > size - at - 2 || belongs_in_scan(kind))
            break;
        if (kind >= 0xC0 && kind <= 0xC2 && length >= 7) {
            TRY(check_pixels(big_endian(bytes + at + 7, 2), big_endian(bytes + at + 5, 2), error));
            has_frame = true;
        }
        has_scan = has_scan || kind == SCAN;
        const size_t end =
            kind == SCAN ? end_of_scan(bytes, size, at + 2 + length) : at + 2 + length;
        /* Adobe's segment says how the colours are coded. */
        if (kind < FIRST_APPLICATION || (kind == ADOBE && length == 14))
            buffer_add(out, bytes + at, end - at);
        if (kind == EXIF && length >= 8 && memcmp(bytes + at + 4, "Exif\0", 6) == 0)
            add_orientation(out, "\xFF\xE1\0\42Exif\0", 10, bytes + at + 10, length - 8);
        at = end;
    }
    return cut_off(error);
}

hunch_status picture_clean(buffer *out, const char **type, const void *bytes, size_t size,
                           hunch_error *error)
{
    const bool is_png = size >= 8 && memcmp(bytes, "\x89PNG\r\n\x1A\n", 8) == 0;
    if (size > PICTURE_MOST_BYTES)
        return FAIL(error, HUNCH_TOO_LARGE, "the picture is larger than %d MiB",
                    PICTURE_MOST_BYTES >> 20);
    if (!is_png && (size < 3 || memcmp(bytes, "\xFF\xD8\xFF", 3) != 0))
        return FAIL(error, HUNCH_INVALID, "the picture must be JPEG or PNG");
    *type = is_png ? "image/png" : "image/jpeg";
    TRY(is_png ? clean_png(out, bytes, size, error) : clean_jpeg(out, bytes, size, error));
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
