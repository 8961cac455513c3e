# A static library of the objects in which only the public symbols are global, so that an internal
# name such as buffer_add cannot clash with an embedder's. Hiding a symbol does that only at a link,
# so the objects are first linked into one.
function(add_sealed_archive name objects)
    set(sealed ${CMAKE_CURRENT_BINARY_DIR}/${name}${CMAKE_C_OUTPUT_EXTENSION})
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    # A sanitizer's runtime belongs in the program.
    list(FILTER flags EXCLUDE REGEX "^-fsanitize")
    set(link ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${sealed} $<TARGET_OBJECTS:${objects}>)

    if(APPLE)
        # Apple's linker makes hidden symbols local by itself.
        list(TRANSFORM CMAKE_OSX_ARCHITECTURES PREPEND "-arch;" OUTPUT_VARIABLE architectures)
        set(commands COMMAND ${link} ${architectures})
    elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
        # objcopy cannot see into the objects of link-time optimisation.
        if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
            list(APPEND link -flinker-output=nolto-rel)
        endif()
        set(commands COMMAND ${link} COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed})
    else()
        message(WARNING "The static library's internal symbols stay global on this system.")
        add_library(${name} STATIC $<TARGET_OBJECTS:${objects}>)
        return()
    endif()

    add_custom_command(
        OUTPUT ${sealed}
        ${commands}
        DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
        COMMENT "Sealing the static library"
        COMMAND_EXPAND_LISTS VERBATIM)
    add_library(${name} STATIC ${sealed})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
endfunction()
