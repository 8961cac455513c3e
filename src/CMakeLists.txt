file(GLOB sources CONFIGURE_DEPENDS */*.c)

add_library(hunch_objects OBJECT ${sources})
target_compile_definitions(hunch_objects PRIVATE HUNCH_VERSION="${PROJECT_VERSION}" PUBLIC HUNCH_ASSETS="${HUNCH_ASSETS}")
target_include_directories(hunch_objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(hunch_objects SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${STEMMER_INCLUDE_DIR})
target_link_libraries(hunch_objects
    PUBLIC PkgConfig::JANSSON PkgConfig::UTF8PROC Iconv::Iconv PkgConfig::ZIP PkgConfig::EXPAT
           ${CSV_LIBRARY} ${STEMMER_LIBRARY} m)

# The compiler does not see what the assembler includes.
foreach(code en es fr de)
    configure_file(../languages/${code}.json ${HUNCH_ASSETS}/languages/${code}.json COPYONLY)
    set_property(SOURCE base/language.c APPEND PROPERTY OBJECT_DEPENDS ${HUNCH_ASSETS}/languages/${code}.json)
    configure_file(../languages/asking/${code}.txt ${HUNCH_ASSETS}/languages/asking/${code}.txt COPYONLY)
    set_property(SOURCE ask/language_words.c APPEND PROPERTY OBJECT_DEPENDS ${HUNCH_ASSETS}/languages/asking/${code}.txt)
endforeach()
configure_file(../languages/signs.txt ${HUNCH_ASSETS}/languages/signs.txt COPYONLY)
set_property(SOURCE format/table_language.c PROPERTY OBJECT_DEPENDS ${HUNCH_ASSETS}/languages/signs.txt)
set(common ${HUNCH_ASSETS}/languages/asking/common)
configure_file(../languages/asking/common/en.txt ${common}/en.txt COPYONLY)
configure_file(../decks/faces/phrasebook/wordings.txt ${common}/en-faces.txt COPYONLY)
set_property(SOURCE ask/common.c PROPERTY OBJECT_DEPENDS ${common}/en.txt ${common}/en-faces.txt)

if(HUNCH_FUZZ)
    target_compile_options(hunch_objects PRIVATE -fsanitize=fuzzer-no-link)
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
