cmake_minimum_required(VERSION 3.18)
project(shooter3 VERSION 1.0.0 LANGUAGES C)

option(SHOOTER3_TESTS "Build the tests (needs cmocka)" OFF)
option(SHOOTER3_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SHOOTER3_WERROR "Treat warnings as errors" OFF)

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

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson>=1.7.13)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image>=2.0.5 SDL2_mixer>=2.6 SDL2_ttf>=2.20)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11 xrandr>=1.3 xscrnsaver>=1.1)
# pkg-config passes on feature macros of SDL's own dependencies, which clash with ours.
set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "")

# The rules need no SDL, so neither do their tests.
file(GLOB_RECURSE rules_sources CONFIGURE_DEPENDS
     src/base/*.c src/content/*.c src/sim/*.c src/flight/*.c src/campaign/*.c src/prowl/*.c
     src/storage/*.c src/cli/*.c)
add_library(rules STATIC ${rules_sources})
target_include_directories(rules PUBLIC src)
target_link_libraries(rules PUBLIC PkgConfig::CJSON Threads::Threads m)

file(GLOB_RECURSE screen_sources CONFIGURE_DEPENDS src/platform/*.c src/ui/*.c src/app/*.c src/scenes/*.c)
add_library(screen STATIC ${screen_sources})
target_link_libraries(screen PUBLIC rules PkgConfig::SDL PkgConfig::X11)

add_executable(shooter3 src/main.c)
target_link_libraries(shooter3 PRIVATE screen)

# The executable looks for these beside itself, and then in ../share/shooter3.
set(asset_folders data gfx music sound fonts)
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    foreach(folder ${asset_folders})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
    endforeach()
endif()
include(packaging/install.cmake)

if(SHOOTER3_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
