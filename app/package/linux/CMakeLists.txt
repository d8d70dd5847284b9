# What is installed beside the programs, and the Debian package.
install(FILES petka.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/petka.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES games.petka.Petka.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES games.petka.Petka.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides RENAME petka)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright TYPE DOC)
install(FILES /usr/share/doc/nlohmann-json3-dev/copyright TYPE DOC RENAME JSON.txt OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# Debian wants a game in /usr/games, and every module linked to the C library.
install(CODE [[
    file(MAKE_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/games")
    file(CREATE_LINK ../bin/petka "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/games/petka" SYMBOLIC)
]])
foreach(module pads wayland)
    if(TARGET ${module})
        target_link_libraries(${module} PRIVATE -Wl,--no-as-needed c)
    endif()
endforeach()

# Debian demands an address. This one is reserved for examples, and reaches nobody.
set(PETKA_PACKAGER "The Petka developers <petka@example.org>" CACHE STRING "The package's maintainer")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in a template, and packs it as Debian wants: as small as can be, and with no date.
function(install_packed template destination)
    configure_file(${template} ${template} @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force ${CMAKE_CURRENT_BINARY_DIR}/${template} --keep COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${template}.gz DESTINATION ${destination})
endfunction()
install_packed(petka.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_packed(petka-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_packed(changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME petka)
set(CPACK_PACKAGE_CONTACT ${PETKA_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five student games in one window")
set(CPACK_PACKAGE_DESCRIPTION "The Hive, Bubble Shoot, FINKI Adventures, Tetris for two, and Eat or Be Eaten,
in Macedonian, Russian and English.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-translations-l10n, fonts-open-sans, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, pipewire-pulse | pulseaudio")
include(CPack)

add_custom_target(portable_package
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/portable/pack ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} USES_TERMINAL VERBATIM)
add_dependencies(portable_package petka petka-cli)
