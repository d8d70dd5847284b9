petka_qt_library(petka_home shell/home petka_paint petka_screens)
petka_qt_library(petka_book shell/book petka_paint petka_screens petka_cup_storage)
petka_qt_library(petka_cup_screens shell/cup petka_paint petka_book petka_game)
petka_qt_library(petka_shell shell petka_paint petka_game petka_home petka_book petka_cup_screens petka_cli petka_moving petka_views)

add_executable(petka main.cpp)
target_link_libraries(petka PRIVATE petka_shell)
add_dependencies(petka petka-sound network)
foreach(module pads wayland)
    if(TARGET ${module})
        add_dependencies(petka ${module})
    endif()
endforeach()

petka_sources(cli_sources cli)
add_executable(petka-cli ${cli_sources})
target_link_libraries(petka-cli PRIVATE petka_commands petka_moving petka_resources)

install(TARGETS petka petka-cli)
