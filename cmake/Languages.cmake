# Every languages/CODE.json is a language. languages/README.md lists the other files that it needs.
file(GLOB grammars CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/languages/*.json)
list(TRANSFORM grammars REPLACE ".*/(.*)\\.json$" "\\1" OUTPUT_VARIABLE HUNCH_LANGUAGES)

# Hunch is written in English, and translated into the others.
set(HUNCH_TRANSLATIONS ${HUNCH_LANGUAGES})
list(REMOVE_ITEM HUNCH_TRANSLATIONS en)

list(TRANSFORM HUNCH_TRANSLATIONS REPLACE ".+" " EACH(\\0)" OUTPUT_VARIABLE language_list)
list(JOIN language_list "" language_list)
file(CONFIGURE OUTPUT ${HUNCH_ASSETS}/languages.h CONTENT
    "#define TRANSLATIONS(EACH)${language_list}\n#define LANGUAGES(EACH) EACH(en) TRANSLATIONS(EACH)\n")
