file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} daily/*.txt events/*.txt levels/*.txt music/*.txt samples/*.txt stages/*.txt)
petka_embedded_files(petka_resources PREFIX / FILES ${embedded})
