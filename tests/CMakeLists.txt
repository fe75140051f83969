if(WIN32)
    add_subdirectory(windows)
    return()
endif()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# With a session bus, libdbus leaks and the leak checker would blame the game.
set(test_environment SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled: LANG=C.UTF-8 LANGUAGE=)
# AddressSanitizer's own 256 MB of freed memory makes every allocation miss the cache, and every fork slow.
list(APPEND test_environment ASAN_OPTIONS=quarantine_size_mb=8:malloc_context_size=8)
# The tests of saving flush thousands of files, which costs nothing in memory.
if(IS_DIRECTORY /dev/shm)
    list(APPEND test_environment TMPDIR=/dev/shm)
endif()

# Runs a command again as the test gpu_`name`, drawing through OpenGL.
function(add_gpu_test name)
    add_test(NAME gpu_${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/with_opengl.py ${ARGN})
    set_tests_properties(gpu_${name} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

# One test for each translation, as language_CODE. They take long, so tools/test runs them only unsanitized.
function(add_language_tests)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/locale/*.po)
    foreach(file ${files})
        get_filename_component(code ${file} NAME_WE)
        add_test(NAME language_${code} COMMAND test_translations ${code})
        set_tests_properties(language_${code} PROPERTIES ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

# Makes a test program of each test_*.c in `folder`. The other C files there are their shared helpers.
function(add_test_folder folder library)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    add_library(${folder}_helpers STATIC testing.c sample_pack.c ${helpers})
    target_include_directories(${folder}_helpers PUBLIC .)
    target_compile_definitions(${folder}_helpers PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${folder}_helpers PUBLIC ${library} PkgConfig::CMOCKA)
    foreach(program ${programs})
        get_filename_component(name ${program} NAME_WE)
        add_executable(${name} ${program})
        target_link_libraries(${name} PRIVATE ${folder}_helpers)
        if(name STREQUAL "test_translations")
            add_language_tests()
        elseif(NOT name STREQUAL "test_gpu")
            add_test(NAME ${name} COMMAND ${name})
            set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
        endif()
        if(folder STREQUAL "screen" AND NOT name MATCHES "^test_(audio|mix|scene_language|scene_text|translations)$")
            add_gpu_test(${name} $<TARGET_FILE:${name}>)
        endif()
    endforeach()
endfunction()

add_test_folder(rules rules)
add_test_folder(screen screen)

add_test(NAME smoke_test COMMAND shooter3 --smoke-test WORKING_DIRECTORY /)
add_test(NAME data COMMAND shooter3 --check)
set_tests_properties(smoke_test PROPERTIES ENVIRONMENT "${test_environment}")

add_gpu_test(smoke_test $<TARGET_FILE:shooter3> --smoke-test)

# The build fails unless every header can be included with every other.
file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.h)
list(FILTER headers EXCLUDE REGEX "/kernels/") # templates, which their users give parameters
list(FILTER headers EXCLUDE REGEX "/(windows|web)/")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(CONCAT includes ${headers})
file(GENERATE OUTPUT all_headers.c CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.c)
target_link_libraries(all_headers PRIVATE screen)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND python3 -B ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment};SHOOTER3=$<TARGET_FILE:shooter3>")
endforeach()

target_sources(rules_helpers PRIVATE fuzz/mutate.c fuzz/exercise.c)
foreach(call open read write fsync close rename unlink stat lstat fstat flock mkdir)
    target_link_options(test_save_faults PRIVATE -Wl,--wrap=${call})
endforeach()
target_link_options(test_no_threads PRIVATE -Wl,--wrap=pthread_create)
target_link_options(test_scene_language PRIVATE -Wl,--wrap=text_draw,--wrap=text_reveal,--wrap=text_measure)

# Built only when asked for: see docs/architecture.md and docs/save-format.md.
add_executable(endurance EXCLUDE_FROM_ALL endurance/endurance.c)
target_link_libraries(endurance PRIVATE screen_helpers)
add_executable(slowest_tick EXCLUDE_FROM_ALL endurance/slowest_tick.c)
target_link_libraries(slowest_tick PRIVATE rules_helpers)
add_executable(make_fixtures EXCLUDE_FROM_ALL fixtures/make_fixtures.c)
target_link_libraries(make_fixtures PRIVATE rules_helpers)
add_custom_target(fixtures make_fixtures)
foreach(reader save mission pack media translation)
    add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzz/fuzzer.c)
    target_compile_definitions(fuzz_${reader} PRIVATE EXERCISE=exercise_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE rules_helpers -fsanitize=fuzzer)
endforeach()
