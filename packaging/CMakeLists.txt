include(GNUInstallDirs)

install(TARGETS hunch)
# systemd looks in lib, whatever the folder of the libraries is called.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES hunch.service DESTINATION lib/systemd/system)
endif()

include(Library.cmake)
include(Commands.cmake)
include(Docs.cmake)
include(debian/Package.cmake)
