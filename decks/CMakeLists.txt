file(GLOB compiler CONFIGURE_DEPENDS compiler/*.c)
add_executable(compile-deck ${compiler})
target_link_libraries(compile-deck PRIVATE hunch_internal)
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
add_deck(play "a toy, a game or a sport" 20 things /toys.txt,/sports.txt,games.txt)
add_deck(nature "a plant, or something in nature or the sky" 20 things
    /plants.txt,/nature.txt,/weather.txt,/space.txt)
add_deck(places "a place" 20 things /places.txt,_places.txt,/cities.txt,/countries.txt)
add_deck(vehicles "a vehicle" 20 things /vehicles.txt)

# app/store/built_in.c embeds what this lists.
file(CONFIGURE OUTPUT ${HUNCH_ASSETS}/built_in_decks.h
    CONTENT "#define BUILT_IN_DECKS(DECK)${listed}\n")

add_custom_target(built_in_decks DEPENDS ${compiled})
set(HUNCH_BUILT_IN_DECKS ${compiled} PARENT_SCOPE)
set(HUNCH_DECK_NAMES ${names} PARENT_SCOPE)
