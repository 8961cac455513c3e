# A project of its own, which uses an installed Hunch.
cmake_minimum_required(VERSION 3.16)
project(guess LANGUAGES C)

find_package(hunch 1 REQUIRED)

add_executable(guess guess.c)
target_link_libraries(guess PRIVATE hunch::hunch)

# This one is there only with the development files of the libraries that libhunch uses.
if(TARGET hunch::static)
    add_executable(guess-static guess.c)
    target_link_libraries(guess-static PRIVATE hunch::static)
endif()
