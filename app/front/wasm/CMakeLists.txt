# The WebAssembly module, hunch.wasm. It is a build of its own, since it has another compiler and
# takes the compiled decks from a native one. scripts/site runs both.
cmake_minimum_required(VERSION 3.25)
project(hunch_wasm LANGUAGES C)

set(HUNCH_ASSETS "" CACHE PATH "The native build's folder of assets")
set(HUNCH_VERSION "" CACHE STRING "The native build's version")
set(HUNCH_DEBIAN_MIRROR "" CACHE STRING "Where the libraries' sources come from")
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

# Clang 14 may pass a struct by value from a copy that has since been changed or given up. It does
# so only after looking past a write, which this forbids.
if(CMAKE_C_COMPILER_VERSION VERSION_LESS 15)
    add_compile_options("SHELL:-mllvm -memssa-check-limit=0")
endif()

include(Libraries.cmake)

file(GLOB sources CONFIGURE_DEPENDS
    *.c ${root}/src/*/*.c ${root}/app/json/*.c ${root}/app/game/*.c ${root}/app/store/*.c
    ${root}/app/core/*.c ${root}/app/api/*.c ${root}/app/files/tree_file.c
    ${root}/app/store/sql/sql.c ${root}/app/store/sql/sqlite.c ${root}/app/store/sql/sqlite_hosted.c)
list(FILTER sources EXCLUDE REGEX "/(core/backup|api/assets)\\.c$")

include(${root}/cmake/Compiler.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_executable(module ${sources})
set_target_properties(module PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
target_include_directories(module PRIVATE .. ${root}/app ${root}/src ${root}/include ${HUNCH_ASSETS})
target_compile_definitions(module PRIVATE
    HUNCH_VERSION="${HUNCH_VERSION}" HUNCH_ASSETS="${HUNCH_ASSETS}")
# The module has one thread, and the linker refuses storage for several.
target_compile_definitions(module PRIVATE _Thread_local=)
target_link_libraries(module PRIVATE ${LIBRARIES})
# With the stack first, running out of it is a trap, and overwrites nothing.
target_link_options(module PRIVATE
    -mexec-model=reactor LINKER:--stack-first,-z,stack-size=4194304)
# Room for the largest built-in deck, since growing is slow. Pages cost nothing until they are used.
target_link_options(module PRIVATE LINKER:--initial-memory=33554432)
# Otherwise Clang runs wasm-opt too, and drops the names that a profile needs.
target_link_options(module PRIVATE -O0)

# A browser compiles each function at its first call, so a start is quicker with less code.
list(FILTER sources EXCLUDE REGEX "/src/(guess|duel|base)/")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)

# The compiler does not see what the assembler includes.
file(GLOB_RECURSE embedded ${HUNCH_ASSETS}/*.fingerprint ${HUNCH_ASSETS}/languages/*)
set_source_files_properties(${root}/app/store/built_in.c ${root}/src/base/language_files.c
                            ${root}/src/format/file_language.c
                            PROPERTIES OBJECT_DEPENDS "${embedded}")

# Inlining would make long functions, and a browser optimises none while it is running.
add_custom_command(TARGET module POST_BUILD
    COMMAND wasm-opt -Os --one-caller-inline-max-function-size=0 --strip-debug --strip-producers
            $<TARGET_FILE:module> -o hunch.wasm
    BYPRODUCTS hunch.wasm VERBATIM)
