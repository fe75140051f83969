# The web build: shooter3.js and shooter3.wasm, which assemble.py puts in a page.

add_platform_sources(web)
# Emscripten's C library is POSIX enough for these. It starts no thread, and so the workers run without one.
target_sources(rules PRIVATE src/base/posix/clock.c src/base/posix/process.c src/base/posix/thread.c)
set_property(TARGET shooter3 PROPERTY SOURCES src/web/main.c src/web/describe.c)

include(packaging/libraries/static.cmake)

# The software compositor, which draws where a browser has no WebGL, is written for vectors.
target_compile_options(screen PRIVATE -msimd128)

set(imports ${PROJECT_SOURCE_DIR}/packaging/web/imports.js)
set_property(TARGET shooter3 PROPERTY LINK_DEPENDS ${imports})
target_link_options(shooter3 PRIVATE --js-library=${imports} -msimd128 -sENVIRONMENT=web -sMODULARIZE
                    -sEXPORT_NAME=createProgram -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
                    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sINITIAL_MEMORY=134217728 -sALLOW_MEMORY_GROWTH)
