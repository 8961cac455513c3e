pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)

add_library(bench_support STATIC cases.c families.c measure.c serving.c)
target_compile_definitions(bench_support PUBLIC HUNCH_PROGRAM="$<TARGET_FILE:hunch>")
target_link_libraries(bench_support PUBLIC hunch_app)
target_include_directories(bench_support SYSTEM PRIVATE ${CSV_INCLUDE_DIR})

foreach(name accuracy duel friends guess http load tree)
    add_executable(bench-${name} ${name}.c)
    target_link_libraries(bench-${name} PRIVATE bench_support)
    add_dependencies(bench-${name} hunch)
endforeach()
target_link_libraries(bench-guess PRIVATE PkgConfig::OPENBLAS)
