# Defines hunch::hunch, the shared library, and hunch::static if what it needs can be linked.
# find_package(hunch 1 REQUIRED COMPONENTS static) insists on that.
@PACKAGE_INIT@

include("${CMAKE_CURRENT_LIST_DIR}/hunch-shared.cmake")
set(hunch_shared_FOUND TRUE)

set(_hunch_libraries "")
set(_hunch_missing "")
foreach(_hunch_name @static_needs@)
    find_library(hunch_${_hunch_name}_LIBRARY ${_hunch_name})
    mark_as_advanced(hunch_${_hunch_name}_LIBRARY)
    if(hunch_${_hunch_name}_LIBRARY)
        list(APPEND _hunch_libraries "${hunch_${_hunch_name}_LIBRARY}")
    else()
        string(APPEND _hunch_missing " lib${_hunch_name}")
    endif()
endforeach()

if(_hunch_missing)
    set(hunch_static_FOUND FALSE)
    set(hunch_NOT_FOUND_MESSAGE "hunch::static needs the development files of:${_hunch_missing}")
else()
    set(hunch_static_FOUND TRUE)
    if(NOT TARGET hunch::static)
        include("${CMAKE_CURRENT_LIST_DIR}/hunch-static.cmake")
        set_property(TARGET hunch::static PROPERTY INTERFACE_LINK_LIBRARIES ${_hunch_libraries} m)
    endif()
endif()
unset(_hunch_libraries)
unset(_hunch_missing)

check_required_components(hunch)
