# CPack runs this on the staged files, to give them the form that Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(share ${root}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/hunch)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(MAKE_DIRECTORY ${share}/lintian/overrides)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/hunch)

file(READ ${doc}/LICENSE copyright)
file(GLOB notices ${doc}/bundled/*.txt)
foreach(notice ${notices})
    cmake_path(GET notice STEM name)
    file(READ ${notice} text)
    string(APPEND copyright "\n\nThe web app in the program includes ${name}:\n\n${text}")
endforeach()
file(WRITE ${doc}/copyright "${copyright}")
file(REMOVE_RECURSE ${doc}/bundled)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
    "hunch (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Hunch ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

execute_process(COMMAND gzip -9n ${share}/man/man1/hunch.1 ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
# The builder's umask must not show.
execute_process(COMMAND chmod -R u+w,go-w,a+rX ${root} COMMAND_ERROR_IS_FATAL ANY)
