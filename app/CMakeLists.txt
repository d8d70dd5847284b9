petka_ui_library(petka_shell shell petka_views)
set_target_properties(petka_shell PROPERTIES AUTOMOC ON)

add_executable(petka main.cpp)
target_link_libraries(petka PRIVATE petka_shell)
add_dependencies(petka speaker)

petka_sources(cli_sources cli)
add_executable(petka-cli ${cli_sources})
target_link_libraries(petka-cli PRIVATE petka_models petka_resources Qt6::Core)

install(TARGETS petka petka-cli)
