# Makes the man page and the completions from the commands' own tables, and installs them.
file(GLOB sources CONFIGURE_DEPENDS describe/*.c)
add_executable(describe-commands ${sources})
target_link_libraries(describe-commands PRIVATE hunch_cli)

# Honours SOURCE_DATE_EPOCH.
string(TIMESTAMP HUNCH_DATE "%Y-%m-%d" UTC)
list(JOIN HUNCH_DECK_NAMES " " HUNCH_DECK_NAMES)

function(describe_commands format name destination)
    set(template ${CMAKE_CURRENT_BINARY_DIR}/templates/hunch.${format})
    configure_file(templates/hunch.${format} ${template} @ONLY)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(
        OUTPUT ${output}
        COMMAND describe-commands ${format} ${template} ${output}
        DEPENDS describe-commands ${template}
        COMMENT "Describing the commands for ${format}"
        VERBATIM)
    add_custom_target(commands_for_${format} ALL DEPENDS ${output})
    install(FILES ${output} DESTINATION ${destination})
endfunction()

describe_commands(man hunch.1 ${CMAKE_INSTALL_MANDIR}/man1)
describe_commands(bash hunch ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
describe_commands(zsh _hunch ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
describe_commands(fish hunch.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
