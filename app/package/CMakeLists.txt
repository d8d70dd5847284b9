# What is installed beside the programs, and the Debian package.
install(FILES petka.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/petka.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
foreach(page petka.6 petka-cli.6)
    configure_file(${page} ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/${page}
         FORMAT raw COMPRESSION GZip)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME petka)
set(CPACK_PACKAGE_CONTACT "The Petka developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five student games in one window")
set(CPACK_PACKAGE_DESCRIPTION "The Hive, Bubble Shoot, FINKI Adventures, Tetris for two, and Eat or Be Eaten,
in Macedonian, Russian and English.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-translations-l10n, fonts-open-sans, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, pipewire-pulse | pulseaudio")
include(CPack)
