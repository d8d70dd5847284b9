petka_library(petka_core core)

petka_library(petka_ui ui petka_core petka_resources petka_translations Qt6::Widgets Qt6::Svg
              PkgConfig::x11_keyboard)
set_target_properties(petka_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(petka_ui PRIVATE
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QTimer>
    <algorithm> <deque> <functional> <optional> <span>)

# Found by its place beside the programs' folder, in the build tree and when installed.
add_library(speaker MODULE speaker/speaker.cpp)
target_link_libraries(speaker PRIVATE PkgConfig::pulse)
set_target_properties(speaker PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/petka)
install(TARGETS speaker LIBRARY DESTINATION lib/petka)
