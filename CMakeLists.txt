cmake_minimum_required(VERSION 3.25)
project(hunch VERSION 1.0.0 DESCRIPTION "Guessing games that learn" LANGUAGES C)

option(HUNCH_WEB "Build the web app into the program, which needs Node and npm" ON)
set(HUNCH_POSTGRES AUTO CACHE STRING "Support PostgreSQL: ON, OFF, or AUTO if libpq is there")
option(HUNCH_TESTS "Build the tests and benchmarks" OFF)
option(HUNCH_FUZZ "Link the fuzzers too, which needs Clang" OFF)
set(HUNCH_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(HUNCH_ASSETS ${PROJECT_BINARY_DIR}/assets)

add_subdirectory(src)
add_subdirectory(decks)
if(HUNCH_WEB)
    add_subdirectory(web)
endif()
add_subdirectory(app)

if(HUNCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(fuzz)
    add_subdirectory(bench)
endif()
