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
    # What it finds goes into the first folder, so the seeds stay as they are.
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(MAKE_DIRECTORY ${corpus})
    add_test(NAME fuzz/${name} COMMAND fuzz-${name} -seed=1 -runs=30000 -max_len=640
                                       ${corpus} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()
