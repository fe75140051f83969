# Run by CPack on the tree of a .deb, to which it adds what Debian's policy asks for.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(documents ${share}/doc/shooter3)

file(RENAME ${documents}/LICENSE ${documents}/copyright)
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE date)
file(WRITE ${documents}/changelog "shooter3 (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
           "  * CHANGELOG.md lists the changes.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
execute_process(COMMAND gzip -9n ${documents}/changelog ${share}/man/man6/shooter3.6 COMMAND_ERROR_IS_FATAL ANY)
