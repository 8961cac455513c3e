# Installs the manual and the licences, laid out as in the checkout so that the pages' links work.
foreach(path README.md CONTRIBUTING.md LICENSE decks/README.md languages/README.md
             web/npm/README.md)
    cmake_path(GET path PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${path} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)

foreach(package ${HUNCH_WEB_PACKAGES})
    string(REGEX REPLACE "^@(.*)/" "\\1-" name ${package})
    install(FILES ${HUNCH_WEB_MODULES}/${package}/LICENSE
            DESTINATION ${CMAKE_INSTALL_DOCDIR}/bundled RENAME ${name}.txt)
endforeach()
