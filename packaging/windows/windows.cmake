# The Windows build: one program that needs no DLL but the system's. See toolchain.cmake.

enable_language(RC)
add_platform_sources(windows)
include(packaging/libraries/static.cmake)

target_compile_definitions(rules PUBLIC _WIN32_WINNT=0x0A00 NTDDI_VERSION=NTDDI_WIN10_RS4 WIN32_LEAN_AND_MEAN)
target_link_libraries(rules PUBLIC pthread ole32 shell32 uuid)
# -municode starts a program at src/base/windows/entry.c. Every thread gets Linux's 8 MiB of stack.
target_link_options(rules PUBLIC -static -municode -Wl,--stack,8388608)
# The stack is aligned to 16 bytes, yet gcc keeps AVX registers on it with moves that need 32 (its bug 54412).
target_compile_options(screen PRIVATE -Wa,-muse-unaligned-vector-move)

# A shell waits only for a console program, and prefers .com to .exe. So `shooter3` typed there runs this twin,
# and a double click runs the one that opens no console.
add_executable(shooter3_console src/main.c)
target_link_libraries(shooter3_console PRIVATE screen)
set_target_properties(shooter3_console PROPERTIES OUTPUT_NAME shooter3 SUFFIX .com)
set_target_properties(shooter3 PROPERTIES WIN32_EXECUTABLE ON)

configure_file(packaging/windows/resources.rc.in resources.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/resources.rc PROPERTIES OBJECT_DEPENDS
                            "${PROJECT_SOURCE_DIR}/packaging/icons/shooter3.ico;${CMAKE_CURRENT_LIST_DIR}/shooter3.manifest")
target_sources(shooter3 PRIVATE ${PROJECT_BINARY_DIR}/resources.rc)
target_sources(shooter3_console PRIVATE ${PROJECT_BINARY_DIR}/resources.rc)

install(TARGETS shooter3 shooter3_console DESTINATION .)
install(DIRECTORY ${asset_folders} docs ${SHOOTER3_LIBRARIES}/licenses DESTINATION .)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)
# The compiler's own libraries are linked in too.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licenses RENAME mingw-w64.txt)
