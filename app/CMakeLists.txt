file(GLOB core CONFIGURE_DEPENDS store/*.c game/*.c)
add_library(hunch_app STATIC ${core})
target_include_directories(hunch_app PUBLIC .)
target_compile_definitions(hunch_app PRIVATE HUNCH_ASSETS="${HUNCH_ASSETS}")
target_link_libraries(hunch_app PUBLIC hunch_internal PkgConfig::SQLITE)

# The compiler does not see what the assembler includes.
add_dependencies(hunch_app built_in_decks)
set_source_files_properties(store/built_in.c PROPERTIES OBJECT_DEPENDS "${HUNCH_BUILT_IN_DECKS}")

file(GLOB front_ends CONFIGURE_DEPENDS cli/*.c)
add_executable(hunch ${front_ends})
target_link_libraries(hunch PRIVATE hunch_app PkgConfig::EDIT)
