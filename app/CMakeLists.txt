# A layer is a folder, and a library that sees the headers of only those that it links. Its include
# folder holds nothing but a link to its own, so an include that points the wrong way is not found.
function(add_layer folder)
    cmake_path(GET folder FILENAME name)
    set(view ${CMAKE_CURRENT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/${name} SYMBOLIC)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    # These two are the program's alone. Without main(), the tool that writes the man page can link
    # the commands' tables.
    list(FILTER sources EXCLUDE REGEX "/(main|libzip)\\.c$")
    add_library(hunch_${name} STATIC ${sources})
    target_include_directories(hunch_${name} PUBLIC ${view})
    target_link_libraries(hunch_${name} PUBLIC ${ARGN})
endfunction()

find_package(Threads REQUIRED)

add_layer(libraries hunch_internal ${CMAKE_DL_LIBS})
add_layer(json hunch_internal)
add_layer(files hunch_internal)
add_layer(game hunch_json)
add_layer(store hunch_json hunch_files hunch_libraries PkgConfig::SQLITE PkgConfig::SODIUM)
add_layer(core hunch_game hunch_store)
add_layer(api hunch_core PkgConfig::QRENCODE)
add_layer(front/http hunch_api Threads::Threads)
add_layer(front/cli hunch_http)

load_on_demand(hunch_libraries EDIT edit)
load_on_demand(hunch_libraries HTTPD microhttpd)
load_on_demand(hunch_libraries ZIP zip)

target_sources(hunch_store PRIVATE store/sql/sql.c store/sql/sqlite.c store/sql/sqlite_file.c)
if(HUNCH_POSTGRES)
    target_sources(hunch_store PRIVATE store/sql/postgres.c store/sql/postgres_link.c)
    target_compile_definitions(hunch_store PRIVATE HUNCH_POSTGRES)
    load_on_demand(hunch_libraries PQ pq)
endif()

# The compiler does not see what the assembler includes.
target_include_directories(hunch_store PRIVATE ${HUNCH_ASSETS})
add_dependencies(hunch_store built_in_decks translated_messages)
set_source_files_properties(store/translations.c PROPERTIES OBJECT_DEPENDS "${HUNCH_TRANSLATED_MESSAGES};${HUNCH_TRANSLATED_DECKS}")
set_source_files_properties(store/built_in.c PROPERTIES OBJECT_DEPENDS "${HUNCH_BUILT_IN_DECKS}")

add_executable(hunch front/cli/main.c libraries/libzip.c)
target_link_libraries(hunch PRIVATE hunch_cli)
# libhunch asks for libzip, which the program then has no use for.
target_link_options(hunch PRIVATE LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip_dylibs,--as-needed>)

set(web_assets ${CMAKE_CURRENT_SOURCE_DIR}/api/openapi.json ${HUNCH_WEB_FILES})
add_custom_command(
    OUTPUT ${HUNCH_ASSETS}/assets_version.h
    COMMAND ${CMAKE_COMMAND} "-DFILES=${web_assets}" -DASSETS=${HUNCH_ASSETS}
            -P ${PROJECT_SOURCE_DIR}/cmake/PackAssets.cmake
    DEPENDS ${web_assets} ${PROJECT_SOURCE_DIR}/cmake/PackAssets.cmake
    COMMENT "Compressing what the server sends"
    VERBATIM)
target_sources(hunch_api PRIVATE ${HUNCH_ASSETS}/assets_version.h)
target_include_directories(hunch_api PRIVATE ${HUNCH_ASSETS})
if(HUNCH_WEB)
    add_dependencies(hunch_api web_app)
    set_source_files_properties(api/assets.c PROPERTIES COMPILE_DEFINITIONS HUNCH_WEB)
endif()
set_source_files_properties(front/http/jobs.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
