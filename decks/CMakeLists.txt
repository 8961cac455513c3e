add_executable(compile-deck compiler/main.c compiler/source.c)
target_link_libraries(compile-deck PRIVATE hunch_internal)
file(MAKE_DIRECTORY ${HUNCH_ASSETS})

# The deck of the topics in one folder, at any depth, with the questions and kinds of another.
function(add_deck name folder topic_folder)
    file(GLOB kinds CONFIGURE_DEPENDS ${folder}/kinds.txt)
    file(GLOB_RECURSE topics CONFIGURE_DEPENDS ${topic_folder}/*.txt)
    set(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/questions.txt ${kinds} ${topics})
    list(REMOVE_DUPLICATES sources)
    add_custom_command(
        OUTPUT ${HUNCH_ASSETS}/${name}.json
        COMMAND compile-deck ${ARGN} ${HUNCH_ASSETS}/${name}.json ${sources}
        DEPENDS compile-deck ${sources}
        COMMENT "Compiling the deck ${name}"
        VERBATIM)
    set(compiled ${compiled} ${HUNCH_ASSETS}/${name}.json PARENT_SCOPE)
    set(names ${names} ${name} PARENT_SCOPE)
endfunction()

add_deck(things things things)
add_deck(animals things things/animals --part)
add_deck(faces faces faces)

add_custom_target(built_in_decks DEPENDS ${compiled})
set(HUNCH_BUILT_IN_DECKS ${compiled} PARENT_SCOPE)
set(HUNCH_DECK_NAMES ${names} PARENT_SCOPE)
