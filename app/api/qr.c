#include "api/qr.h"

#include <qrencode.h>
#include <string.h>

enum { MARGIN = 4 };

/* The longest text gives 137 squares a side, which leaves each five pixels of a small projector.
 * It fits by allowing for less damage, of which a screen has none. */
enum { LONGEST_STURDY_TEXT = 300, LONGEST_TEXT = 1700 };

static hunch_status encode(QRcode **out, const char *text, hunch_error *error)
{
    if (!*text || strlen(text) > LONGEST_TEXT)
        return FAIL(error, HUNCH_INVALID, "a QR code holds from 1 to %d bytes here", LONGEST_TEXT);
    *out = QRcode_encodeString8bit(
        text, 0, strlen(text) > LONGEST_STURDY_TEXT ? QR_ECLEVEL_L : QR_ECLEVEL_M);
    return *out ? HUNCH_OK : FAIL_MEMORY(error);
}

static bool is_dark(const QRcode *code, int x, int y)
{
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

hunch_status qr_add_svg(buffer *out, const char *text, hunch_error *error)
{
    QRcode *code;
    TRY(encode(&code, text, error));
    const int side = code->width + 2 * MARGIN;
    buffer_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
        "shape-rendering=\"crispEdges\"><path fill=\"#fff\" d=\"M0 0h%dv%dH0z\"/><path d=\"",
        side, side, side, side);
    for (int y = 0; y < code->width; y++)
        for (int x = 0; x < code->width; x++)
            if (is_dark(code, x, y))
                buffer_format(out, "M%d %dh1v1h-1z", x + MARGIN, y + MARGIN);
    buffer_add_text(out, "\"/></svg>\n");
    QRcode_free(code);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status qr_add_blocks(buffer *out, const char *text, hunch_error *error)
{
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code;
    TRY(encode(&code, text, error));
    for (int y = -MARGIN; y < code->width + MARGIN; y += 2) {
        for (int x = -MARGIN; x < code->width + MARGIN; x++)
            buffer_add_text(out, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        buffer_add_char(out, '\n');
    }
    QRcode_free(code);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
