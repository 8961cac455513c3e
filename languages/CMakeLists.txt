find_program(MSGFMT msgfmt REQUIRED)

set(script ${PROJECT_SOURCE_DIR}/cmake/Messages.cmake)
list(JOIN HUNCH_TRANSLATIONS "$<SEMICOLON>" codes)
set(run_script ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DCODES=${codes}
    -DCATALOGUES=${CMAKE_CURRENT_SOURCE_DIR}/messages
    -DTEMPLATE=${CMAKE_CURRENT_BINARY_DIR}/messages.pot)

add_custom_target(update_messages
    COMMAND ${run_script} -DUPDATE=ON -P ${script}
    COMMENT "Merging the code's texts into languages/messages"
    VERBATIM)

file(GLOB_RECURSE read CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.[ch] ${PROJECT_SOURCE_DIR}/app/*.[ch] messages/*.po)
set(checked ${CMAKE_CURRENT_BINARY_DIR}/messages.checked)
add_custom_command(
    OUTPUT ${checked}
    COMMAND ${run_script} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${checked}
    DEPENDS ${read} ${script} signs.txt ${HUNCH_ASSETS}/languages.h
    COMMENT "Checking the translated messages"
    VERBATIM)
add_custom_target(check_messages DEPENDS ${checked})

foreach(code IN LISTS HUNCH_TRANSLATIONS)
    set(output ${HUNCH_ASSETS}/translations/${code}/messages)
    file(MAKE_DIRECTORY ${HUNCH_ASSETS}/translations/${code})
    # Of a new language there is no catalogue yet, and the check says how to get one.
    file(GLOB catalogue CONFIGURE_DEPENDS messages/${code}.po)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${MSGFMT} --endianness=little --no-hash -o ${output} messages/${code}.po
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${catalogue}
        COMMENT "Compiling the messages in ${code}"
        VERBATIM)
    list(APPEND compiled ${output})
endforeach()

add_custom_target(translated_messages DEPENDS ${compiled})
add_dependencies(translated_messages check_messages)
set(HUNCH_TRANSLATED_MESSAGES ${compiled} PARENT_SCOPE)
