cmake_minimum_required(VERSION 3.19)
project(shooter3 VERSION 2.0.0 LANGUAGES C)

option(SHOOTER3_TESTS "Build the tests (needs cmocka)" OFF)
option(SHOOTER3_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SHOOTER3_WERROR "Treat warnings as errors" OFF)
set(SHOOTER3_LIBRARIES "" CACHE PATH "Static libraries from packaging/libraries/build, in place of the system's")
set(SHOOTER3_NOTO "" CACHE PATH "Chinese and Japanese fonts from packaging/subset-fonts, to install with the game")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions stay on: a broken invariant must stop the game before it reaches a save.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without contraction every compiler and processor gives the simulation the same bits.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wno-missing-field-initializers
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
add_compile_definitions(_XOPEN_SOURCE=700 SHOOTER3_VERSION="${PROJECT_VERSION}")
if(SHOOTER3_WERROR)
    add_compile_options(-Werror)
endif()
if(SHOOTER3_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(EMSCRIPTEN)
    set(platform web)
elseif(WIN32)
    set(platform windows)
else()
    set(platform linux)
endif()

# Makes a library of the code in the given layers of src/ that every platform shares.
function(add_layers library)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c")
    file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/(native|posix|windows|web)/")
    add_library(${library} STATIC ${sources})
endfunction()

# Adds the code in src/base/`folder` and src/platform/`folder`, which only some platforms have.
function(add_platform_sources folder)
    file(GLOB base_sources CONFIGURE_DEPENDS src/base/${folder}/*.c)
    file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/${folder}/*.c)
    target_sources(rules PRIVATE ${base_sources})
    target_sources(screen PRIVATE ${platform_sources})
endfunction()

# The rules need no SDL, so neither do their tests.
add_layers(rules base content sim flight campaign prowl storage cli)
target_include_directories(rules PUBLIC src)
target_link_libraries(rules PUBLIC m)

add_layers(screen platform ui app scenes)
target_link_libraries(screen PUBLIC rules)
if(NOT EMSCRIPTEN)
    add_platform_sources(native)
endif()

add_executable(shooter3 src/main.c)
target_link_libraries(shooter3 PRIVATE screen)

# The executable looks for these beside itself, and then by a relative path, so an installed tree can be moved.
include(GNUInstallDirs)
file(RELATIVE_PATH installed_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/shooter3)
set_source_files_properties(src/cli/folders.c PROPERTIES COMPILE_DEFINITIONS
                            SHOOTER3_INSTALLED_DATA="${installed_data}")
set(asset_folders data gfx music sound fonts)
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    foreach(folder ${asset_folders})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
    endforeach()
endif()

# The platform's own sources, libraries and packages.
include(packaging/${platform}/${platform}.cmake)

if(SHOOTER3_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
