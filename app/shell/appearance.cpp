#include "app/shell/appearance.h"

#include "common/widgets/zoom.h"

#include <QApplication>
#include <QScreen>

namespace petka {
namespace {

/// The sizes of text at a zoom of 1.
constexpr double kCardTextPixels = 15;
constexpr double kMenuTextPixels = 11.5;
constexpr int kDialogTextPixels = 13;

double systemTextPixels(const QWidget& window) {
    return textPixels(QApplication::font(), window);
}

} // namespace

double textPixels(const QFont& font, const QWidget& widget) {
    return font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * widget.logicalDpiY() / 72;
}

// Layouts are checked against Open Sans. DejaVu Sans has the arrows that it lacks.
void applyAppearance() {
    QFont font = QApplication::font();
    font.setFamilies({"Open Sans", "DejaVu Sans"});
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
}

QSize sizeForSystemFont(QSize size, const QWidget& window) {
    const QSize room = window.screen()->availableSize() - kFrameRoom;
    const QSize fitting = size.scaled(room, Qt::KeepAspectRatio);
    return (size * (systemTextPixels(window) / kCardTextPixels)).boundedTo(fitting).expandedTo(size);
}

QFont menuFont(const QWidget& window) {
    QFont font = QApplication::font();
    if (const double pixels = kMenuTextPixels * zoomFor(window.size()); pixels > systemTextPixels(window))
        font.setPixelSize(qRound(pixels));
    return font;
}

void zoomDialog(QWidget& dialog, const QWidget& window) {
    dialog.setStyleSheet(
        QString(
            "* { font-size: %1px; } QCheckBox { spacing: 6px; } QCheckBox::indicator { width: 14px; height: 14px; }")
            .arg(kDialogTextPixels));
    applyZoom(dialog, zoomFor(window.size()));
}

} // namespace petka
