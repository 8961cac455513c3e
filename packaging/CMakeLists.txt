include(GNUInstallDirs)

install(TARGETS hunch)
# The server's "Save as a game" needs this, which only scripts/site builds.
install(FILES ${PROJECT_SOURCE_DIR}/build/site/hunch.html
        DESTINATION ${CMAKE_INSTALL_DATADIR}/hunch OPTIONAL)
# The path is relative, so that a prefix can be moved.
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hunch)
target_compile_definitions(hunch_cli PRIVATE HUNCH_DATA_FROM_PROGRAM="${data}")
# systemd looks in lib, whatever the folder of the libraries is called.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES hunch.service DESTINATION lib/systemd/system)
endif()

include(Library.cmake)
include(Commands.cmake)
include(Docs.cmake)
include(debian/Package.cmake)
