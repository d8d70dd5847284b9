# Besides English, whose catalogue holds only plurals.
set(languages mk ru)
list(TRANSFORM languages REPLACE "(.+)" "petka_\\1.ts" OUTPUT_VARIABLE catalogues)

qt_add_translation(compiled petka_en.ts ${catalogues} qtbase_mk.ts OPTIONS -silent)
petka_embedded_files(petka_translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# qtbase_mk.ts is written by hand and stays away from lupdate, which would mark all of it as vanished.
set(scan Qt6::lupdate -silent -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=PHRASE,QT_TRANSLATE_NOOP+=FAULT
         -I ${PROJECT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/common ${PROJECT_SOURCE_DIR}/games)
add_custom_target(update_catalogues
    COMMAND ${scan} -ts ${catalogues}
    COMMAND ${scan} -pluralonly -ts petka_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
