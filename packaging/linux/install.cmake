# What `cmake --install` and CPack put where. CPack makes a .deb or, of a build with its own libraries, an archive.

set(application_id org.shooter3.KitE)
set(summary "Mission-based shoot 'em up about a cat with a time machine")
# AppStream wants web addresses, and a .deb a mailbox. The defaults are reserved names that lead nowhere.
set(SHOOTER3_HOMEPAGE "https://shooter3.example" CACHE STRING "Web address of the source tree")
set(SHOOTER3_MAINTAINER "The shooter3 authors <shooter3@example.org>" CACHE STRING "Who made the package")

if(SHOOTER3_LIBRARIES)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
    install(DIRECTORY ${SHOOTER3_LIBRARIES}/licenses DESTINATION ${CMAKE_INSTALL_DOCDIR})
    # The archive is on no PATH, so its launcher starts from its own place, %k. Where a desktop does not give
    # that, the archive is taken to be in ~/.local. The backslashes are the desktop file's two levels of quoting.
    string(CONCAT launcher_command
           [[sh -c "at=\\$HOME/.local; test -f \\"\\$1\\" && at=\\$(dirname \\"\\$1\\")/../..; ]]
           [[exec \\"\\$at/bin/shooter3\\"" sh %k]])
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
    set(launcher_command shooter3)
endif()

configure_file(packaging/linux/metainfo.xml.in ${application_id}.metainfo.xml @ONLY)
configure_file(packaging/linux/launcher.desktop.in ${application_id}.desktop @ONLY)

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS shooter3 DESTINATION ${CMAKE_INSTALL_BINDIR})
install(DIRECTORY ${asset_folders} DESTINATION ${CMAKE_INSTALL_DATADIR}/shooter3)
install(FILES ${PROJECT_BINARY_DIR}/${application_id}.desktop DESTINATION ${share}/applications)
install(FILES ${PROJECT_BINARY_DIR}/${application_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES packaging/linux/shooter3.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/linux/completion.bash DESTINATION ${share}/bash-completion/completions RENAME shooter3)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(size 48 128 256)
    install(FILES packaging/icons/${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
            RENAME ${application_id}.png)
endforeach()

set(CPACK_PACKAGE_CONTACT ${SHOOTER3_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DESCRIPTION "Thirty missions, ten bosses and nine lives, for one or two players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
