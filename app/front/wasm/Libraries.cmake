# The libraries that the module links, compiled from the sources that Debian 12 has of them. Each is
# left as its makers wrote it, and pinned by its SHA-256.
include(FetchContent)

# Unpacks a source into <name>_DIR, and lists it for the page of licences.
function(fetch_library name file licence_file licence sha256)
    FetchContent_Declare(${name} URL ${HUNCH_DEBIAN_MIRROR}/pool/main/${file}
                         URL_HASH SHA256=${sha256} DOWNLOAD_DIR ${CMAKE_BINARY_DIR}/sources)
    FetchContent_Populate(${name})
    set(${name}_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
    cmake_path(GET file FILENAME archive)
    file(APPEND ${CMAKE_BINARY_DIR}/libraries.tsv
         "${archive}\t${licence}\t${${name}_SOURCE_DIR}/${licence_file}\n")
endfunction()

file(WRITE ${CMAKE_BINARY_DIR}/libraries.tsv "")
fetch_library(sqlite s/sqlite3/sqlite3_3.40.1.orig.tar.xz LICENSE.md "public domain"
    aaa776260ab4dc976db34aa7891819484c8676b5b2783123ebc6301e2ca5d655)
fetch_library(jansson j/jansson/jansson_2.14.orig.tar.gz LICENSE MIT
    c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
fetch_library(utf8proc u/utf8proc/utf8proc_2.8.0.orig.tar.gz LICENSE.md "MIT and Unicode"
    a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
fetch_library(expat e/expat/expat_2.5.0.orig.tar.gz expat/COPYING MIT
    ab00ee05c7067fd10a35c5d2a4922ebba746ddd50ff83b79c828da17bbdf1757)
fetch_library(zlib z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2 LICENSE zlib
    71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
fetch_library(libzip libz/libzip/libzip_1.7.3.orig.tar.xz LICENSE BSD-3-Clause
    a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132)
fetch_library(sodium libs/libsodium/libsodium_1.0.18.orig.tar.gz LICENSE ISC
    d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
fetch_library(snowball s/snowball/snowball_2.2.0.orig.tar.gz COPYING BSD-3-Clause
    425cdb5fba13a01db59a1713780f0662e984204f402d3dae1525bda9e6d30f1a)
fetch_library(csv libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz COPYING.LESSER LGPL-2.1-or-later
    06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef)
fetch_library(qrencode q/qrencode/qrencode_4.1.1.orig.tar.bz2 COPYING LGPL-2.1-or-later
    e455d9732f8041cf5b9c388e345a641fd15707860f928e94507b1961256a6923)

# Their own builds look for things that WebAssembly lacks, so the sources are listed here. `folder`
# has the headers, and the sources are patterns relative to it.
set(generated ${CMAKE_BINARY_DIR}/generated)
function(build_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "SOURCES;DEFINE")
    list(TRANSFORM given_SOURCES PREPEND ${folder}/)
    file(GLOB sources ${given_SOURCES})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} SYSTEM PUBLIC ${folder} ${generated})
    target_compile_definitions(${name} PRIVATE ${given_DEFINE})
    target_compile_options(${name} PRIVATE -w -Oz)
    set(LIBRARIES ${LIBRARIES} ${name} PARENT_SCOPE)
endfunction()

if(NOT EXISTS ${sqlite_DIR}/sqlite3.c)
    execute_process(COMMAND sh -c "./configure --disable-tcl && make sqlite3.c"
                    WORKING_DIRECTORY ${sqlite_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
build_library(sqlite ${sqlite_DIR} SOURCES sqlite3.c
    DEFINE SQLITE_OS_OTHER SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3 SQLITE_OMIT_LOAD_EXTENSION
           SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_DEPRECATED SQLITE_OMIT_UTF16 SQLITE_OMIT_JSON
           SQLITE_OMIT_DATETIME_FUNCS SQLITE_OMIT_DESERIALIZE SQLITE_OMIT_AUTHORIZATION
           SQLITE_OMIT_TRACE SQLITE_OMIT_PROGRESS_CALLBACK SQLITE_UNTESTABLE
           SQLITE_OMIT_INCRBLOB SQLITE_OMIT_COMPILEOPTION_DIAGS)

block()
    set(json_inline inline)
    set(json_have_long_long 1)
    foreach(lacking localeconv atomic_builtins sync_builtins)
        set(json_have_${lacking} 0)
    endforeach()
    configure_file(${jansson_DIR}/src/jansson_config.h.in ${generated}/jansson_config.h)
endblock()
file(CONFIGURE OUTPUT ${generated}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1\n")
build_library(jansson ${jansson_DIR}/src SOURCES *.c DEFINE HAVE_CONFIG_H)

# Snowball's own compiler writes the stemmers. The module gets only those that a language's file names.
file(GLOB languages ${root}/languages/asking/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${languages})
foreach(file ${languages})
    file(STRINGS ${file} line REGEX "^stemmer")
    string(REGEX REPLACE ".* " "" name "${line}")
    string(APPEND listed_stemmers "${name} UTF_8 ${name}\n")
    list(APPEND stemmers src_c/stem_UTF_8_${name}.c)
endforeach()
file(CONFIGURE OUTPUT ${snowball_DIR}/libstemmer/modules.txt CONTENT "${listed_stemmers}")
execute_process(COMMAND make ${stemmers} libstemmer/libstemmer_utf8.c libstemmer/modules_utf8.h
                WORKING_DIRECTORY ${snowball_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
list(TRANSFORM stemmers PREPEND ../)
build_library(stemmer ${snowball_DIR}/include
    SOURCES ../runtime/*.c ../libstemmer/libstemmer_utf8.c ${stemmers})

build_library(utf8proc ${utf8proc_DIR} SOURCES utf8proc.c)
build_library(csv ${csv_DIR} SOURCES libcsv.c)

build_library(qrencode ${qrencode_DIR}
    SOURCES bitstream.c *mask.c *spec.c qrencode.c qrinput.c rsecc.c split.c
    DEFINE STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=1 MICRO_VERSION=1 VERSION="4.1.1"
           HAVE_STRDUP)

file(CONFIGURE OUTPUT ${generated}/expat_config.h CONTENT "#define BYTEORDER 1234\n")
build_library(expat ${expat_DIR}/expat/lib SOURCES xmlparse.c xmlrole.c xmltok.c
    DEFINE HAVE_ARC4RANDOM_BUF XML_DTD XML_NS XML_CONTEXT_BYTES=1024 _DEFAULT_SOURCE)

block()
    set(VERSION 1.0.18)
    set(SODIUM_LIBRARY_VERSION_MAJOR 10)
    set(SODIUM_LIBRARY_VERSION_MINOR 3)
    configure_file(${sodium_DIR}/src/libsodium/include/sodium/version.h.in ${generated}/sodium/version.h)
endblock()
build_library(sodium ${sodium_DIR}/src/libsodium/include
    SOURCES ../*/*.c ../*/*/*.c ../*/*/*/*.c ../*/*/*/*/*.c
    DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN _WASI_EMULATED_SIGNAL)
target_include_directories(sodium SYSTEM PUBLIC
    ${sodium_DIR}/src/libsodium/include/sodium ${generated}/sodium)

build_library(zlib ${zlib_DIR} SOURCES adler32.c crc32.c deflate.c inf[flt]*.c trees.c zutil.c)

# libzip's own build is needed to write its tables. Hunch reads archives only from memory.
set(ZLIB_INCLUDE_DIR ${zlib_DIR})
set(ZLIB_LIBRARY zlib)
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_include_directories(ZLIB::ZLIB INTERFACE ${zlib_DIR})
foreach(part ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
        ENABLE_BZIP2 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC BUILD_SHARED_LIBS
        LIBZIP_DO_INSTALL)
    set(${part} OFF CACHE BOOL "")
endforeach()
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory(${libzip_DIR} libzip EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(zip PRIVATE -w -Oz)
list(APPEND LIBRARIES zip)
