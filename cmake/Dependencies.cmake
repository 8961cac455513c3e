find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.35)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

pkg_check_modules(HTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)

if(HUNCH_POSTGRES STREQUAL "AUTO")
    pkg_check_modules(PQ libpq>=12)
    set(HUNCH_POSTGRES ${PQ_FOUND})
elseif(HUNCH_POSTGRES)
    pkg_check_modules(PQ REQUIRED libpq>=12)
endif()

# libcsv comes with no pkg-config file.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
