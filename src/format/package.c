#include "format/package.h"

enum { MOST_RELATIONSHIPS = 4 * WORKBOOK_MOST_SHEETS };

typedef struct listing {
    relationships *out;
    const workbook *book;
    const char *source;
    buffer path;
    size_t count;
} listing;

static size_t folder_size(const char *part)
{
    const char *slash = strrchr(part, '/');
    return slash ? (size_t)(slash - part) + 1 : 0;
}

static void leave_folder(buffer *path)
{
    size_t size = path->size - (path->size > 0);
    while (size > 0 && path->bytes[size - 1] != '/')
        size--;
    buffer_resize(path, size);
}

static void resolve(buffer *path, const char *source, const char *target)
{
    buffer_resize(path, 0);
    buffer_add(path, source, strspn(target, "/\\") ? 0 : folder_size(source));
    while (*target) {
        const size_t size = strcspn(target, "/\\"), slashes = strspn(target + size, "/\\");
        const bool is_dots = strspn(target, ".") == size;
        if (is_dots && size == 2) {
            leave_folder(path);
        } else if (!is_dots) {
            buffer_add(path, target, size);
            buffer_add(path, "/", slashes > 0);
        }
        target += size + slashes;
    }
}

/* A target is a URL, in which a space is %20. Some archives keep that in the part's name. */
static void undo_percent_escapes(buffer *path)
{
    size_t kept = 0;
    for (size_t at = 0; at < path->size; at++) {
        const int32_t byte = path->bytes[at] == '%' ? xml_hex(path->bytes + at + 1, 2) : -1;
        path->bytes[kept++] = (char)(byte > 0 ? byte : path->bytes[at]);
        at += byte > 0 ? 2 : 0;
    }
    buffer_resize(path, kept);
}

static hunch_status on_open(void *opaque, const char *name, const char **attributes,
                            hunch_error *error)
{
    listing *list = opaque;
    relationships *out = list->out;
    if (!xml_is(name, "Relationship") ||
        xml_is(xml_attribute(attributes, "TargetMode"), "External") ||
        ++list->count > MOST_RELATIONSHIPS)
        return HUNCH_OK;
    const char *type = xml_attribute(attributes, "Type");
    type += folder_size(type);
    resolve(&list->path, list->source, xml_attribute(attributes, "Target"));
    if (strchr(buffer_text(&list->path), '%') && !workbook_has(list->book, list->path.bytes))
        undo_percent_escapes(&list->path);
    const bool is_kept =
        map_set(&out->by_id, xml_attribute(attributes, "Id"), out->parts.size) &&
        (map_has(&out->by_type, type) || map_set(&out->by_type, type, out->parts.size));
    buffer_add(&out->parts, buffer_text(&list->path), list->path.size + 1);
    return is_kept && !list->path.failed && !out->parts.failed ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status relationships_read(relationships *out, workbook *book, const char *source,
                                hunch_error *error)
{
    listing list = {out, book, source};
    buffer part = {0};
    const size_t folder = folder_size(source);
    buffer_format(&part, "%.*s_rels/%s.rels", (int)folder, source, source + folder);
    hunch_status status = part.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    if (status == HUNCH_OK && workbook_has(book, part.bytes))
        status = workbook_parse(book, part.bytes, &(xml_reader){on_open}, &list, error);
    buffer_free(&part);
    buffer_free(&list.path);
    return status;
}

static const char *part_at(const relationships *known, size_t offset)
{
    return offset < known->parts.size ? known->parts.bytes + offset : NULL;
}

const char *relationships_by_id(const relationships *known, const char *id)
{
    return part_at(known, map_get(&known->by_id, id));
}

const char *relationships_find(const relationships *known, const workbook *book, const char *type,
                               const char *usual)
{
    const char *part = part_at(known, map_get(&known->by_type, type));
    if (part && workbook_has(book, part))
        return part;
    return usual && workbook_has(book, usual) ? usual : NULL;
}

void relationships_free(relationships *known)
{
    map_free(&known->by_id);
    map_free(&known->by_type);
    buffer_free(&known->parts);
}
