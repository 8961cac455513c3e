set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_definitions(_DEFAULT_SOURCE _DARWIN_C_SOURCE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes
    -Wmissing-prototypes -Wvla -Wundef -Wwrite-strings
    -Wno-missing-field-initializers -Wno-overlength-strings
    # Fused multiply-adds would round differently, and so play other games, on some machines.
    -ffp-contract=off)

if(HUNCH_SANITIZERS)
    add_compile_options(-fsanitize=${HUNCH_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HUNCH_SANITIZERS})
endif()
