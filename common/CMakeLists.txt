# Without Qt.
petka_library(petka_core core nlohmann_json::nlohmann_json SUBFOLDERS *)
petka_library(petka_round round petka_core)
petka_library(petka_cup cup petka_round)
petka_library(petka_music audio/music petka_core)

# With Qt Core.
petka_library(petka_text text petka_round petka_cup Qt6::Core)
target_precompile_headers(petka_text PRIVATE <QCoreApplication> <QDir> <QMap> <QVariant> <functional> <optional>)
petka_qt_library(petka_files storage/files petka_text)
petka_qt_library(petka_storage storage petka_text petka_files SUBFOLDERS upgrades)
petka_qt_library(petka_replay replay petka_text petka_storage)
petka_qt_library(petka_cli cli petka_text petka_replay)
petka_qt_library(petka_moving storage/moving petka_text petka_replay)
petka_qt_library(petka_cup_storage storage/cup petka_text petka_storage)
petka_qt_library(petka_audio audio petka_text petka_storage petka_music)

# With Qt Widgets.
petka_library(petka_paint paint petka_text Qt6::Widgets SUBFOLDERS effects)
set_target_properties(petka_paint PROPERTIES AUTOMOC ON)
target_precompile_headers(petka_paint PRIVATE
    <QApplication> <QBoxLayout> <QDir> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QTimer>
    <algorithm> <deque> <functional> <optional> <span>)
petka_qt_library(petka_widgets widgets petka_paint)
petka_qt_library(petka_input input petka_paint petka_storage ${input_libraries})
petka_qt_library(petka_kit game/kit petka_paint petka_widgets)
petka_qt_library(petka_game_info game/info petka_paint petka_replay petka_audio petka_input petka_kit)
petka_qt_library(petka_screens game/screens petka_paint petka_game_info)
petka_qt_library(petka_game game petka_paint petka_screens petka_resources petka_translations SUBFOLDERS cards rivals staging)

# The sound process. Only this program links Qt Multimedia.
petka_sources(sources audio/program)
add_executable(petka-sound ${sources})
target_link_libraries(petka-sound PRIVATE petka_audio petka_resources Qt6::Multimedia)
set_target_properties(petka-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${helpers_folder})
cmake_path(SET destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${helpers_folder})
install(TARGETS petka-sound DESTINATION ${destination})

if(NOT WIN32)
    petka_module(wayland input/wayland PkgConfig::wayland)
endif()
if(SDL2_FOUND)
    petka_module(pads input/sdl SDL2::SDL2)
endif()
