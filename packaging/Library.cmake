# Installs libhunch, with the files by which pkg-config and CMake find it. They name no absolute
# path of the prefix, so that it can move.
include(CMakePackageConfigHelpers)

set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hunch)
set(pc_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/hunch TYPE INCLUDE)
foreach(kind shared static)
    install(TARGETS hunch_${kind} EXPORT hunch-${kind} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT hunch-${kind} NAMESPACE hunch:: DESTINATION ${cmake_dir})
endforeach()

# What libhunch.a needs. A library's own needs count only if it can be linked statically too:
# Debian's libzip cannot, and lists some that its package does not bring.
set(static_needs csv stemmer)
set(static_folders "")
foreach(module JANSSON UTF8PROC ZIP EXPAT)
    list(GET ${module}_LIBRARIES 0 name)
    if(EXISTS "${${module}_LIBDIR}/lib${name}.a")
        list(APPEND static_needs ${${module}_STATIC_LIBRARIES})
        list(APPEND static_folders ${${module}_STATIC_LIBRARY_DIRS})
    else()
        list(APPEND static_needs ${${module}_LIBRARIES})
        list(APPEND static_folders ${${module}_LIBRARY_DIRS})
    endif()
endforeach()
if(NOT Iconv_IS_BUILT_IN)
    list(APPEND static_needs iconv)
endif()
list(REMOVE_ITEM static_needs m)
cmake_path(GET CSV_LIBRARY PARENT_PATH csv_folder)
cmake_path(GET STEMMER_LIBRARY PARENT_PATH stemmer_folder)
list(APPEND static_folders ${csv_folder} ${stemmer_folder})
list(REMOVE_DUPLICATES static_folders)
list(REMOVE_ITEM static_folders "" ${CMAKE_C_IMPLICIT_LINK_DIRECTORIES})

configure_package_config_file(templates/hunch-config.cmake hunch-config.cmake
    INSTALL_DESTINATION ${cmake_dir} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(hunch-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hunch-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/hunch-config-version.cmake
        DESTINATION ${cmake_dir})

list(TRANSFORM static_folders PREPEND -L OUTPUT_VARIABLE folder_flags)
list(TRANSFORM static_needs PREPEND -l OUTPUT_VARIABLE library_flags)
string(JOIN " " pc_private_flags ${folder_flags} ${library_flags} -lm)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE pc_to_prefix)
cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(templates/hunch.pc hunch.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hunch.pc DESTINATION ${pc_dir})
