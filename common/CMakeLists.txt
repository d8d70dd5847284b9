petka_library(petka_core core)

petka_library(petka_ui ui petka_core petka_resources petka_translations Qt6::Widgets Qt6::Svg)
set_target_properties(petka_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(petka_ui PRIVATE
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QTimer>
    <algorithm> <deque> <functional> <optional> <span>)
