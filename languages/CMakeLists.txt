find_program(MSGFMT msgfmt REQUIRED)

foreach(code IN LISTS HUNCH_TRANSLATIONS)
    set(output ${HUNCH_ASSETS}/translations/${code}/messages)
    file(MAKE_DIRECTORY ${HUNCH_ASSETS}/translations/${code})
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${MSGFMT} --check-format --endianness=little --no-hash -o ${output} messages/${code}.po
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS messages/${code}.po
        COMMENT "Compiling the messages in ${code}"
        VERBATIM)
    list(APPEND compiled ${output})
endforeach()

add_custom_target(translated_messages DEPENDS ${compiled})
set(HUNCH_TRANSLATED_MESSAGES ${compiled} PARENT_SCOPE)
