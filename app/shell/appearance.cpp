#include "app/shell/appearance.h"

#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QOperatingSystemVersion>
#include <QProxyStyle>
#include <QScreen>

namespace petka {
namespace {

/// The sizes of text at a zoom of 1.
constexpr double kCardTextPixels = 15;
constexpr double kMenuTextPixels = 11.5;

class MenuStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    /// Keeps the menus' names apart when their font grows with the window.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_MenuBarItemSpacing && widget != nullptr)
            return widget->fontMetrics().height() / 2;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// A click on a slider's track moves the handle there, so that nobody has to drag it.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Qt's own icon for menus that do not fit is a file, and reading it would load every image plugin.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon != SP_ToolBarHorizontalExtensionButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        return renderIcon({32, 32}, [](QPainter& painter) {
            drawSymbol(painter, Symbol::Play, {16, 16}, 12, QApplication::palette().windowText().color());
        });
    }
};

} // namespace

// The layouts are tested with Open Sans. DejaVu Sans supplies the arrows that Open Sans lacks.
void applyAppearance() {
    // The packages that cannot depend on the two fonts bring them along.
    for (const QFileInfo& file :
         QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
    // The native style of Windows does not grow with the window.
    const QString style =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? "fusion" : "";
    QFont font = QApplication::font();
    font.setFamilies({"Open Sans", "DejaVu Sans"});
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
    QApplication::setStyle(new MenuStyle(style));
}

double textPixels(const QFont& font) {
    return font.pixelSize() > 0
               ? font.pixelSize()
               : font.pointSizeF() * QApplication::primaryScreen()->logicalDotsPerInchY() / 72;
}

QSize sizeForSystemFont(QSize size, const QWidget& window) {
    const QSize room = window.screen()->availableSize() - kTitleBarSize;
    const QSize fitting = size.scaled(room, Qt::KeepAspectRatio);
    return (size * (textPixels(QApplication::font()) / kCardTextPixels)).expandedTo(size).boundedTo(fitting);
}

QFont menuFont(const QWidget& window) {
    QFont font = QApplication::font();
    if (const double pixels = kMenuTextPixels * zoomFor(window.size()) * textScale();
        pixels > textPixels(QApplication::font()))
        font.setPixelSize(qRound(pixels));
    return font;
}

} // namespace petka
