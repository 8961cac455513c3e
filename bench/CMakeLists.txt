pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)

add_library(bench_support STATIC cases.c families.c measure.c monsters.c serving.c)
target_compile_definitions(bench_support PUBLIC HUNCH_PROGRAM="$<TARGET_FILE:hunch>")
# For sched_setaffinity.
set_source_files_properties(serving.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
target_link_libraries(bench_support PUBLIC hunch_json)
target_include_directories(bench_support SYSTEM PRIVATE ${CSV_INCLUDE_DIR})

foreach(name accuracy asking duel friends guess http import learning load stall steering tree)
    add_executable(bench-${name} ${name}.c)
    target_link_libraries(bench-${name} PRIVATE bench_support)
    add_dependencies(bench-${name} hunch)
endforeach()
target_sources(bench-learning PRIVATE classroom.c)
target_link_libraries(bench-learning PRIVATE hunch_core)
target_link_libraries(bench-guess PRIVATE PkgConfig::OPENBLAS)
