# Gives a target and its users the headers of a library that pkg-config found as `module`, without
# linking it. The macro LIB<NAME> is the file to load: see app/libraries/on_demand.h.
function(load_on_demand target module name)
    find_library(${module}_FILE ${name} HINTS ${${module}_LIBRARY_DIRS} REQUIRED NO_CACHE)
    set(file ${${module}_FILE})
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        # The name that a link would record. It differs between systems, and outlasts an update.
        execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${CMAKE_OBJDUMP} -p ${file}
                        OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
        if(NOT headers MATCHES "SONAME +([^\n]+)")
            message(FATAL_ERROR "${file} is not a shared library.")
        endif()
        cmake_path(GET file PARENT_PATH folder)
        if(folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
            set(file ${CMAKE_MATCH_1})
        else()
            set(file ${folder}/${CMAKE_MATCH_1})
        endif()
    endif()
    string(TOUPPER lib${name} macro)
    target_compile_definitions(${target} PUBLIC ${macro}="${file}")
    target_include_directories(${target} SYSTEM PUBLIC ${${module}_INCLUDE_DIRS})
endfunction()
