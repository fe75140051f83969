# Links the game with the libraries that the script `build` has made.

if(NOT IS_DIRECTORY "${SHOOTER3_LIBRARIES}")
    message(FATAL_ERROR "Set SHOOTER3_LIBRARIES to the folder that packaging/libraries/build prints")
endif()

# Links `target` with the libraries that are named after it, each before those that it needs.
function(link_static_libraries target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${SHOOTER3_LIBRARIES}/lib/lib\\1.a")
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# SDL's own package file knows which of the system's libraries it needs.
find_package(SDL2 REQUIRED CONFIG PATHS ${SHOOTER3_LIBRARIES} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)

target_include_directories(rules SYSTEM PUBLIC ${SHOOTER3_LIBRARIES}/include)
link_static_libraries(rules cjson)
link_static_libraries(screen SDL2_image SDL2_mixer SDL2_ttf harfbuzz freetype webp)
target_link_libraries(screen PUBLIC SDL2::SDL2-static)
