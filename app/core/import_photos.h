/* Photos that come with an import, before it is stored. */
#ifndef CORE_IMPORT_PHOTOS_H
#define CORE_IMPORT_PHOTOS_H

#include "format/import.h"

/* Gives the imported things their photos, from [{"file", "picture"}]. Without a "picture" a photo
 * is only matched. With `as_things`, one that matches nothing becomes a thing. `out` gets
 * {"matched": {thing's key: file}, "places": {thing's key: the photo's index}, "unmatched":
 * [file…], "without_photo": [name…]}. */
hunch_status import_photos(json_t **out, importer *work, const json_t *photos, bool as_things,
                           hunch_error *error);

#endif
