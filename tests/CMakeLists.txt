pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Threads REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_library(test_support STATIC unit/support.c)
target_link_libraries(test_support PUBLIC hunch_core PkgConfig::CMOCKA)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME unit/${name} COMMAND ${name})
endforeach()
target_sources(test_steering PRIVATE ../bench/monsters.c)

# These use the shared library and the public headers alone, as an embedder does.
function(add_library_test name)
    add_executable(${name} library/${name}.c ${ARGN})
    target_link_libraries(${name} PRIVATE hunch_shared PkgConfig::CMOCKA Threads::Threads)
    add_test(NAME library/${name} COMMAND ${name})
endfunction()
add_library_test(test_contracts)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library_test(test_allocation library/failing_heap.c)
    target_link_libraries(test_allocation PRIVATE ${CMAKE_DL_LIBS})
    target_compile_definitions(test_allocation PRIVATE
        _GNU_SOURCE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/program/fixtures")
    if(HUNCH_SANITIZERS MATCHES address)
        target_compile_definitions(test_allocation PRIVATE UNDER_ASAN)
    endif()
    # It counts the blocks itself, after every run.
    set_tests_properties(library/test_allocation PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
add_executable(example-guess ../examples/guess.c)
target_link_libraries(example-guess PRIVATE hunch_shared)

# A sanitizer's report gets a status of its own, so that no test takes it for a refusal.
set(environment
    HUNCH_BUILD=${PROJECT_BINARY_DIR} PYTHONDONTWRITEBYTECODE=1
    ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
    TSAN_OPTIONS=exitcode=99:halt_on_error=1:atexit_sleep_ms=0)
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
if(HUNCH_SANITIZERS)
    # This one plays thousands of games to check the decks' contents, on code that others cover.
    list(FILTER program_tests EXCLUDE REGEX "test_built_in_decks")
endif()
foreach(source ${program_tests})
    cmake_path(GET source STEM name)
    add_test(NAME program/${name} COMMAND Python3::Interpreter -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
    set_tests_properties(program/${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

foreach(name access ask authors clients crowds embedding friends http one_file pages report review servers stalls)
    set_tests_properties(program/test_${name} PROPERTIES LABELS server)
endforeach()

# The same tests again, each with a private PostgreSQL as its store.
set(with_postgres ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/program/postgres.py)
add_test(NAME postgres/test_store COMMAND ${with_postgres} $<TARGET_FILE:test_store>)
add_test(NAME postgres/test_deck_list COMMAND ${with_postgres} $<TARGET_FILE:test_deck_list>)
set(suites backups friends releases)
if(NOT HUNCH_SANITIZERS)
    list(APPEND suites access ask authors built_in_decks children durability http import many_lessons mistakes
         pages play_json report review who workshop)
endif()
foreach(name ${suites})
    add_test(NAME postgres/test_${name}
             COMMAND ${with_postgres} ${Python3_EXECUTABLE} -m unittest test_${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
    set_tests_properties(postgres/test_${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

# The server is sanitised through the program tests, so the browser runs only once.
if(HUNCH_WEB AND NOT HUNCH_SANITIZERS)
    foreach(name openapi browser ask who workshop friends owner report taps offline screens engines embed
                 links languages listening screen-words)
        add_test(NAME web/${name} COMMAND node --test tests/${name}.test.js
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
        set_tests_properties(web/${name} PROPERTIES ENVIRONMENT "${environment}")
    endforeach()

    # These need scripts/site to have built into this folder. The first suites run a second time.
    function(add_site_test name)
        add_test(NAME site/${name} COMMAND node --test tests/${name}.test.js
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
        set_tests_properties(site/${name} PROPERTIES ENVIRONMENT "${environment};${ARGN}")
    endfunction()
    foreach(name browser ask who workshop)
        add_site_test(${name} HUNCH_ON_SITE=1)
    endforeach()
    foreach(name site one-file site-engines site-links site-languages package releases)
        add_site_test(${name})
    endforeach()
endif()
