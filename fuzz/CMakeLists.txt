foreach(name tree table workbook picture json question)
    if(NOT HUNCH_FUZZ)
        # Still compiled, so that the warnings and the linter see it.
        add_library(fuzz-${name} OBJECT ${name}.c)
        target_link_libraries(fuzz-${name} PRIVATE hunch_internal)
        continue()
    endif()
    add_executable(fuzz-${name} ${name}.c)
    target_link_libraries(fuzz-${name} PRIVATE hunch_internal)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    # A seed alone does not make a run repeat. Hints from comparisons hold addresses, a folder lists
    # its files in any order, and a corpus would carry one run's finds into the next.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    list(JOIN seeds , seeds)
    add_test(NAME fuzz/${name} COMMAND fuzz-${name} -seed=1 -use_cmp=0 -runs=30000 -max_len=640
                                       -seed_inputs=${seeds})
endforeach()
