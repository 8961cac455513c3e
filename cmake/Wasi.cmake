# The toolchain for WebAssembly: Clang, with Debian's wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Chrome 108, Firefox 121, Safari 16.4 and Node 18 have all of these.
set(CMAKE_C_FLAGS_INIT
    "-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec")
