# Without Qt.
petka_library(petka_core core nlohmann_json::nlohmann_json)
petka_library(petka_music audio/music petka_core)

# With Qt Core.
petka_library(petka_text text petka_core Qt6::Core)
target_precompile_headers(petka_text PRIVATE <QCoreApplication> <QDir> <QMap> <QVariant> <functional> <optional>)
petka_qt_library(petka_cli cli petka_text)
petka_qt_library(petka_files storage/files petka_text)
petka_qt_library(petka_storage storage petka_text petka_files)
petka_qt_library(petka_audio audio petka_text petka_storage petka_music)

# With Qt Widgets.
petka_library(petka_paint paint petka_text Qt6::Widgets)
set_target_properties(petka_paint PROPERTIES AUTOMOC ON)
target_precompile_headers(petka_paint PRIVATE
    <QApplication> <QBoxLayout> <QDir> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QTimer>
    <algorithm> <deque> <functional> <optional> <span>)
petka_qt_library(petka_widgets widgets petka_paint)
petka_qt_library(petka_input input petka_paint petka_storage ${keyboard_library})
petka_qt_library(petka_game_info game/info petka_paint petka_audio petka_input petka_widgets)
petka_qt_library(petka_screens game/screens petka_paint petka_game_info)
petka_qt_library(petka_game game petka_paint petka_screens petka_resources petka_translations)

petka_module(speaker audio/speaker ${sound_library})
if(SDL2_FOUND)
    petka_module(pads input/sdl SDL2::SDL2)
endif()
