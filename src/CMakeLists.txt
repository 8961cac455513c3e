file(GLOB sources CONFIGURE_DEPENDS */*.c)

add_library(hunch_objects OBJECT ${sources})
target_compile_definitions(hunch_objects PRIVATE HUNCH_VERSION="${PROJECT_VERSION}" PUBLIC HUNCH_ASSETS="${HUNCH_ASSETS}")
target_include_directories(hunch_objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(hunch_objects PRIVATE ${HUNCH_ASSETS})
target_include_directories(hunch_objects SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${STEMMER_INCLUDE_DIR})
target_link_libraries(hunch_objects
    PUBLIC PkgConfig::JANSSON PkgConfig::UTF8PROC Iconv::Iconv PkgConfig::ZIP PkgConfig::EXPAT
           ${CSV_LIBRARY} ${STEMMER_LIBRARY} m)

# The compiler does not see what the assembler includes.
function(embed_in source from name)
    configure_file(${PROJECT_SOURCE_DIR}/${from} ${HUNCH_ASSETS}/languages/${name} COPYONLY)
    set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${HUNCH_ASSETS}/languages/${name})
endfunction()
embed_in(format/file_language.c languages/signs.txt signs.txt)
foreach(code IN LISTS HUNCH_LANGUAGES)
    set(faces decks/faces/translations/${code})
    if(code STREQUAL en)
        set(faces decks/faces)
    endif()
    embed_in(base/language_files.c languages/${code}.json ${code}/grammar.json)
    embed_in(base/language_files.c languages/asking/${code}.txt ${code}/asking.txt)
    embed_in(base/language_files.c languages/asking/common/${code}.txt ${code}/traits.txt)
    embed_in(base/language_files.c ${faces}/phrasebook/wordings.txt ${code}/faces.txt)
endforeach()

if(HUNCH_FUZZ)
    # The stack's depth varies with its random start, which would send a seeded run another way.
    target_compile_options(hunch_objects PRIVATE -fsanitize=fuzzer-no-link
                                                 -fno-sanitize-coverage=stack-depth)
endif()

# For the program, its tools and its tests, which may use the internal headers.
add_library(hunch_internal STATIC)
target_link_libraries(hunch_internal PUBLIC hunch_objects)

# For everyone else: libhunch, which shows only include/hunch.
add_library(hunch_shared SHARED)
target_link_libraries(hunch_shared PRIVATE hunch_objects)
target_include_directories(hunch_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(hunch_shared PROPERTIES
    OUTPUT_NAME hunch EXPORT_NAME hunch
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_sealed_archive(hunch_static hunch_objects)
set_target_properties(hunch_static PROPERTIES OUTPUT_NAME hunch EXPORT_NAME static)
