# `cpack` builds one .deb, with everything that `cmake --install` gives.
set(HUNCH_MAINTAINER "The Hunch developers <hunch@example.org>" CACHE STRING "The .deb's maintainer")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT ${HUNCH_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "guessing games that learn")
set(CPACK_PACKAGE_DESCRIPTION
"Think of anything. Hunch guesses it, forgives your slips, and learns when it
loses. It also plays Guess Who and the classic tree games: in the terminal, in
the browser and over HTTP.

This package has the program, and the C library with its headers.")
# Naming the one component keeps install_manifest.txt, by which a real install is removed.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} hunch Unspecified /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Conform.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" is for programs in /usr/games, where systemd does not look.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program loads these by name, which dpkg-shlibdeps does not see. It finds libzip in libhunch.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libedit2, libmicrohttpd12 (>= 0.9.73)")
if(HUNCH_POSTGRES)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libpq5 (>= 12)")
endif()
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Only for linking libhunch.a.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libcsv-dev, libexpat1-dev, libjansson-dev, libstemmer-dev, libutf8proc-dev, libzip-dev")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm triggers)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
