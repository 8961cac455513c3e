# Run as a script. Collects the texts that C code words for people into TEMPLATE, and then either
# checks the catalogue of each of CODES against them or, with UPDATE, brings it up to date.
cmake_minimum_required(VERSION 3.25)

# The functions that look an argument up, or mark it to be looked up.
set(keywords
    translated:1 translated_in:2 translated_count:1,2 TRANSLATABLE:1 styled:1 FAIL:3 ERROR_AT:3
    error_set:2 error_prefix:3 import_note:3 import_offer:4 import_count:2 table_offer_role:4
    table_count_line:3 node_list_refuse:4 reply_challenge:2 progress_tell:2 text_tidy:3
    tree_check_text:2 ask_for_text:4)

# What only an operator can meet stays English: storage, files, and the commands that are no games.
file(GLOB sources RELATIVE ${ROOT}
    ${ROOT}/src/*/*.[ch] ${ROOT}/app/api/*.[ch] ${ROOT}/app/core/*.[ch] ${ROOT}/app/game/*.[ch]
    ${ROOT}/app/json/*.[ch] ${ROOT}/app/front/*/*.[ch])
list(FILTER sources EXCLUDE REGEX "/core/(audit|backup|database|database_copy)\\.c$")
list(FILTER sources EXCLUDE REGEX "/http/(jobs|listener|one_file|origins|address)\\.c$")
list(FILTER sources EXCLUDE REGEX
    "/cli/(database|deck.*|lesson|moment|serve|sharing|system|tree.*)\\.c$")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${ROOT} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# An import names the language that it has found by its line in signs.txt.
function(mark_language_names file)
    file(READ ${ROOT}/languages/signs.txt signs)
    string(REGEX MATCHALL "\n[a-z]+ [^|\n]+ \\|" names "${signs}")
    list(TRANSFORM names REPLACE "\n[a-z]+ (.*) \\|" "TRANSLATABLE(\"\\1\")\n")
    file(WRITE ${file} ${names})
endfunction()

function(collect)
    mark_language_names(${TEMPLATE}.c)
    foreach(keyword IN LISTS keywords)
        string(REGEX REPLACE ",.*" "" first ${keyword})
        list(APPEND options --keyword=${keyword} --flag=${first}:c-format)
    endforeach()
    run(xgettext --language=C --from-code=UTF-8 --keyword ${options} --add-comments=TRANSLATORS
        --no-location --no-wrap --sort-output --output=${TEMPLATE}.all ${sources} ${TEMPLATE}.c)
    file(READ ${TEMPLATE}.all template)
    if(template MATCHES "[^\n]*%<PRI[^\n]*")
        message(FATAL_ERROR "A text with PRId64 or its kin cannot be looked up; use %lld:\n"
                            "  ${CMAKE_MATCH_0}")
    endif()
    # A date would change the catalogues at every update.
    string(REGEX REPLACE "\"POT-Creation-Date[^\n]*\n" "" template "${template}")
    string(REPLACE "charset=CHARSET" "charset=UTF-8" template "${template}")
    file(WRITE ${TEMPLATE}.all "${template}")
    # A format such as "%s" has no word to translate.
    run(msggrep --msgid -E -e "(^|[^%.*0-9a-z])[A-Za-z]" --no-wrap --output=${TEMPLATE}
        ${TEMPLATE}.all)
endfunction()

function(update catalogue code)
    if(NOT EXISTS ${catalogue})
        file(WRITE ${catalogue} "msgid \"\"\nmsgstr \"\"\n\"Language: ${code}\\n\"\n"
            "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
            "\"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n")
    endif()
    run(msgmerge --quiet --no-wrap --output-file=${TEMPLATE}.merged ${catalogue} ${TEMPLATE})
    run(msgattrib --no-obsolete --no-wrap --force-po --output-file=${catalogue} ${TEMPLATE}.merged)
endfunction()

# Adds to `faults` what a command has to say, if it fails.
macro(expect heading)
    execute_process(${ARGN} RESULT_VARIABLE failure OUTPUT_QUIET ERROR_VARIABLE complaint)
    if(failure)
        string(APPEND faults "${heading}\n${complaint}")
    endif()
endmacro()

function(check catalogue)
    set(faults "")
    expect("Missing or fuzzy:" COMMAND msgcmp --no-fuzzy-matching ${catalogue} ${TEMPLATE})
    if(EXISTS ${catalogue})
        expect("No longer used:"
            COMMAND msgcmp --no-fuzzy-matching --use-untranslated ${TEMPLATE} ${catalogue})
        # Merging restores the marks that say which texts are formats, and makes a misfit fuzzy.
        expect("Wrongly formatted:"
            COMMAND msgmerge --quiet --no-fuzzy-matching ${catalogue} ${TEMPLATE}
            COMMAND msgfmt --use-fuzzy --check-format --check-header --output-file=${TEMPLATE}.mo -)
        file(STRINGS ${catalogue} obsolete REGEX "^#~" LIMIT_COUNT 1)
        if(obsolete)
            string(APPEND faults "No longer used:\n${obsolete}\n")
        endif()
    endif()
    if(faults)
        message("${faults}")
        message(SEND_ERROR "${catalogue} does not fit the code. Build the target update_messages, "
                           "then translate each entry that is empty or fuzzy, and remove its "
                           "fuzzy mark.")
    endif()
endfunction()

collect()
foreach(code IN LISTS CODES)
    if(UPDATE)
        update(${CATALOGUES}/${code}.po ${code})
    else()
        check(${CATALOGUES}/${code}.po)
    endif()
endforeach()
