add_executable(compile-deck compiler/main.c compiler/source.c)
target_link_libraries(compile-deck PRIVATE hunch_internal)

file(MAKE_DIRECTORY ${HUNCH_ASSETS})
foreach(deck things faces)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${deck})
    file(GLOB kinds CONFIGURE_DEPENDS ${folder}/kinds.txt)
    file(GLOB topics CONFIGURE_DEPENDS ${folder}/*.txt)
    set(sources ${folder}/questions.txt ${kinds} ${topics})
    list(REMOVE_DUPLICATES sources)
    add_custom_command(
        OUTPUT ${HUNCH_ASSETS}/${deck}.json
        COMMAND compile-deck ${HUNCH_ASSETS}/${deck}.json ${sources}
        DEPENDS compile-deck ${sources}
        COMMENT "Compiling the deck ${deck}"
        VERBATIM)
    list(APPEND compiled ${HUNCH_ASSETS}/${deck}.json)
endforeach()

add_custom_target(built_in_decks DEPENDS ${compiled})
set(HUNCH_BUILT_IN_DECKS ${compiled} PARENT_SCOPE)
