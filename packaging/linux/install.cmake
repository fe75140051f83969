# What `cmake --install` and CPack put where. The tree can be moved: the program finds its data from its own path.

set(application_id org.shooter3.KitE)
set(summary "Mission-based shoot 'em up about a cat with a time machine")
# AppStream wants web addresses. The default is a reserved name that leads nowhere; a packager should set it to
# where the source tree is published.
set(SHOOTER3_HOMEPAGE "https://shooter3.example" CACHE STRING "Web address of the source tree")

configure_file(packaging/linux/metainfo.xml.in ${PROJECT_BINARY_DIR}/${application_id}.metainfo.xml @ONLY)

install(TARGETS shooter3 DESTINATION bin)
install(DIRECTORY ${asset_folders} DESTINATION share/shooter3)
install(FILES packaging/linux/${application_id}.desktop DESTINATION share/applications)
install(FILES ${PROJECT_BINARY_DIR}/${application_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES packaging/linux/shooter3.6 DESTINATION share/man/man6)
install(FILES packaging/linux/completion.bash DESTINATION share/bash-completion/completions RENAME shooter3)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/shooter3)
install(DIRECTORY docs DESTINATION share/doc/shooter3)
foreach(size 48 128 256)
    install(FILES packaging/icons/${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
            RENAME ${application_id}.png)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The shooter3 authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DESCRIPTION "Thirty missions, ten bosses and nine lives, for one or two players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
