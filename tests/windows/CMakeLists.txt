# The tests of the Windows build, which Wine runs: those of files that need nothing of POSIX, and its own.

add_library(helpers STATIC ../testing.c ../sample_pack.c ../rules/sandbox.c ../rules/small_fight.c
            ../fuzz/mutate.c ../fuzz/exercise.c)
target_include_directories(helpers PUBLIC .. ../rules)
target_compile_definitions(helpers PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(helpers PUBLIC rules)
link_static_libraries(helpers cmocka-static)

set(programs base packs prowl_storage records released_files save_damage save_format save_resume slots user_files)
list(TRANSFORM programs REPLACE "(.+)" "../rules/test_\\1.c")
foreach(program ${programs} test_windows_files.c test_windows_processes.c)
    get_filename_component(name ${program} NAME_WE)
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE helpers)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

foreach(call CreateFileW WriteFile FlushFileBuffers MoveFileExW DeleteFileW)
    target_link_options(test_windows_processes PRIVATE -Wl,--wrap=__imp_${call})
endforeach()
