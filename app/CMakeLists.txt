file(GLOB core CONFIGURE_DEPENDS store/*.c game/*.c)
add_library(hunch_app STATIC ${core})
target_include_directories(hunch_app PUBLIC .)
target_link_libraries(hunch_app PUBLIC hunch_internal PkgConfig::SQLITE PkgConfig::SODIUM)

if(HUNCH_POSTGRES)
    target_sources(hunch_app PRIVATE store/postgres/driver.c store/postgres/link.c)
    target_compile_definitions(hunch_app PRIVATE HUNCH_POSTGRES)
    target_link_libraries(hunch_app PUBLIC PkgConfig::PQ)
endif()

# The compiler does not see what the assembler includes.
add_dependencies(hunch_app built_in_decks)
set_source_files_properties(store/built_in.c PROPERTIES OBJECT_DEPENDS "${HUNCH_BUILT_IN_DECKS}")

file(GLOB front_ends CONFIGURE_DEPENDS cli/*.c http/*.c)
add_executable(hunch ${front_ends})
target_link_libraries(hunch PRIVATE hunch_app PkgConfig::EDIT PkgConfig::HTTPD PkgConfig::QRENCODE)

configure_file(http/openapi.json ${HUNCH_ASSETS}/openapi.json COPYONLY)
set_source_files_properties(http/assets.c PROPERTIES
    OBJECT_DEPENDS "${HUNCH_ASSETS}/openapi.json;${HUNCH_WEB_FILES}")
if(HUNCH_WEB)
    add_dependencies(hunch web_app)
    set_source_files_properties(http/assets.c PROPERTIES COMPILE_DEFINITIONS HUNCH_WEB)
endif()
