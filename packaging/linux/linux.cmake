# The Linux build: with the system's libraries or, for the archive, with those in SHOOTER3_LIBRARIES.

add_platform_sources(posix)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(X11 REQUIRED x11 xrandr>=1.3 xscrnsaver>=1.1)
target_link_libraries(rules PUBLIC Threads::Threads)
target_include_directories(screen PRIVATE ${X11_INCLUDE_DIRS})
target_link_libraries(screen PUBLIC ${CMAKE_DL_LIBS})

if(SHOOTER3_LIBRARIES)
    include(packaging/libraries/static.cmake)
else()
    pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson>=1.7.13)
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image>=2.0.5 SDL2_mixer>=2.6 SDL2_ttf>=2.20)
    # pkg-config passes on feature macros of SDL's own dependencies, which clash with ours.
    set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "")
    target_link_libraries(rules PUBLIC PkgConfig::CJSON)
    target_link_libraries(screen PUBLIC PkgConfig::SDL)
endif()

include(packaging/linux/install.cmake)
