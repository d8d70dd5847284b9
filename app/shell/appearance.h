#pragma once

#include <QApplication>
#include <QFont>

namespace petka {

/// Layouts are checked against Open Sans. DejaVu Sans has the arrows that it lacks.
inline void applyAppearance() {
    QFont font = QApplication::font();
    font.setFamilies({"Open Sans", "DejaVu Sans"});
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
}

} // namespace petka
