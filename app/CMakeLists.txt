file(GLOB core CONFIGURE_DEPENDS json/*.c files/*.c store/*.c game/*.c core/*.c)
list(APPEND core store/sql/sql.c store/sql/sqlite.c)
add_library(hunch_app STATIC ${core})
target_include_directories(hunch_app PUBLIC . PRIVATE ${HUNCH_ASSETS})
target_link_libraries(hunch_app PUBLIC hunch_internal PkgConfig::SQLITE PkgConfig::SODIUM)

if(HUNCH_POSTGRES)
    file(GLOB postgres CONFIGURE_DEPENDS store/sql/postgres*.c store/sql/libpq.c)
    target_sources(hunch_app PRIVATE ${postgres})
    # libpq is loaded when it is first needed. Homebrew keeps it off the loader's path.
    if(APPLE)
        set(libpq ${PQ_LIBDIR}/libpq.5.dylib)
    else()
        set(libpq libpq.so.5)
    endif()
    target_compile_definitions(hunch_app PRIVATE HUNCH_POSTGRES HUNCH_LIBPQ="${libpq}")
    target_include_directories(hunch_app SYSTEM PRIVATE ${PQ_INCLUDE_DIRS})
    target_link_libraries(hunch_app PUBLIC ${CMAKE_DL_LIBS})
endif()

# The compiler does not see what the assembler includes.
add_dependencies(hunch_app built_in_decks)
set_source_files_properties(store/built_in.c PROPERTIES OBJECT_DEPENDS "${HUNCH_BUILT_IN_DECKS}")

find_package(Threads REQUIRED)

# All but main(), so that the tool that writes the man page can read the commands' tables.
file(GLOB front_ends CONFIGURE_DEPENDS api/*.c front/cli/*.c front/http/*.c)
list(FILTER front_ends EXCLUDE REGEX "/cli/main\\.c$")
add_library(hunch_front_ends OBJECT ${front_ends})
target_include_directories(hunch_front_ends PUBLIC front)
target_link_libraries(hunch_front_ends
    PUBLIC hunch_app PkgConfig::EDIT PkgConfig::HTTPD PkgConfig::QRENCODE Threads::Threads)

add_executable(hunch front/cli/main.c)
target_link_libraries(hunch PRIVATE hunch_front_ends)

set(served ${CMAKE_CURRENT_SOURCE_DIR}/api/openapi.json ${HUNCH_WEB_FILES})
add_custom_command(
    OUTPUT ${HUNCH_ASSETS}/assets_version.h
    COMMAND ${CMAKE_COMMAND} "-DFILES=${served}" -DASSETS=${HUNCH_ASSETS}
            -P ${PROJECT_SOURCE_DIR}/cmake/PackAssets.cmake
    DEPENDS ${served} ${PROJECT_SOURCE_DIR}/cmake/PackAssets.cmake
    COMMENT "Compressing what the server sends"
    VERBATIM)
target_sources(hunch_front_ends PRIVATE ${HUNCH_ASSETS}/assets_version.h)
target_include_directories(hunch_front_ends PRIVATE ${HUNCH_ASSETS})
if(HUNCH_WEB)
    add_dependencies(hunch_front_ends web_app)
    set_source_files_properties(api/assets.c PROPERTIES COMPILE_DEFINITIONS HUNCH_WEB)
endif()
