add_library(deck_source STATIC compiler/files.c compiler/source.c)
target_link_libraries(deck_source PUBLIC hunch_internal)
add_executable(compile-deck compiler/main.c compiler/part.c compiler/resolve.c)
add_executable(translate-deck compiler/translate.c)
target_link_libraries(compile-deck PRIVATE deck_source)
target_link_libraries(translate-deck PRIVATE deck_source)
file(MAKE_DIRECTORY ${HUNCH_ASSETS})

# A deck from the sources in a folder: "all" their things, or those in some of its places.
function(add_deck name think_of turns folder places)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.txt)
    list(FILTER sources EXCLUDE REGEX /translations/)
    set(outputs ${HUNCH_ASSETS}/${name}.json ${HUNCH_ASSETS}/${name}.fingerprint
        ${HUNCH_ASSETS}/${name}.prepared)
    add_custom_command(
        OUTPUT ${outputs}
        COMMAND compile-deck ${HUNCH_ASSETS}/${name} ${think_of} ${turns} ${places} ${sources}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS compile-deck ${sources}
        COMMENT "Compiling the deck ${name}"
        VERBATIM)
    set(compiled ${compiled} ${outputs} PARENT_SCOPE)
    set(names ${names} ${name} PARENT_SCOPE)
    set(${folder}_sources ${sources} PARENT_SCOPE)
    set(${folder}_decks ${${folder}_decks} ${name}=${think_of} PARENT_SCOPE)
    set(listed "${listed} DECK(${name}, ${folder})" PARENT_SCOPE)
endfunction()

add_deck(things "anything" 20 things all)
add_deck(faces "one of the faces" 20 faces all)

add_deck(characters "a character or a famous person" 25 things /characters/)
add_deck(animals "an animal" 20 things /animals/)
add_deck(food "something to eat or drink" 20 things /food/)
add_deck(home "something at home" 20 things /home/,/gadgets.txt)
add_deck(clothes "something to wear or carry" 20 things /clothes.txt)
add_deck(jobs "a job" 20 things /jobs.txt)
add_deck(play "a toy, a game or a sport" 20 things /play/toys.txt,/sports.txt,games.txt)
add_deck(nature "a plant, or something in nature or the sky" 20 things
    /plants.txt,/nature.txt,/weather.txt,/space.txt)
add_deck(places "a place" 20 things /places.txt,_places.txt,/cities.txt,/countries.txt)
add_deck(vehicles "a vehicle" 20 things /vehicles.txt)

foreach(code IN LISTS HUNCH_TRANSLATIONS)
    file(MAKE_DIRECTORY ${HUNCH_ASSETS}/translations/${code})
    foreach(folder things faces)
        file(GLOB_RECURSE words CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
            ${folder}/translations/${code}/*.txt)
        set(output ${HUNCH_ASSETS}/translations/${code}/${folder})
        add_custom_command(
            OUTPUT ${output}
            COMMAND translate-deck ${output} ${code} ${${folder}_decks} -- ${${folder}_sources} -- ${words}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
            DEPENDS translate-deck ${${folder}_sources} ${words}
            COMMENT "Compiling the deck ${folder} in ${code}"
            VERBATIM)
        list(APPEND translated ${output})
    endforeach()
endforeach()
set(HUNCH_TRANSLATED_DECKS ${translated} PARENT_SCOPE)

# app/store/built_in.c embeds what this lists.
file(CONFIGURE OUTPUT ${HUNCH_ASSETS}/built_in_decks.h
    CONTENT "#define BUILT_IN_DECKS(DECK)${listed}\n")

add_custom_target(built_in_decks DEPENDS ${compiled} ${translated})
set(HUNCH_BUILT_IN_DECKS ${compiled} PARENT_SCOPE)
set(HUNCH_DECK_NAMES ${names} PARENT_SCOPE)
