#include "tests/support/inspection.h"

#include "common/widgets/zoom.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QPaintEngine>
#include <QRegularExpression>

namespace petka::test {
namespace {

/// Stands in for a screen, and notes each run of letters that is painted on it, with its size in pixels.
class TextSpy : public QPaintDevice, private QPaintEngine {
public:
    explicit TextSpy(QWidget& window) : QPaintEngine(AllFeatures), window_(window) { window.render(this); }

    QList<std::pair<QString, double>> seen;

    QPaintEngine* paintEngine() const override { return const_cast<TextSpy*>(this); }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return window_.width();
        case PdmHeight: return window_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return window_.logicalDpiY();
        }
    }

private:
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        const double scale = std::sqrt(std::abs(painter()->deviceTransform().determinant()));
        seen.append({item.text(), QFontInfo(item.font()).pixelSize() * scale});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*picture*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    using QPaintEngine::drawPolygon;

    const QWidget& window_;
};

bool clipped(const QWidget& widget) {
    const QRect place(widget.mapTo(widget.window(), QPoint()), widget.size());
    const bool scrolls = std::ranges::any_of(
        widget.window()->findChildren<QAbstractScrollArea*>(),
        [&](const QAbstractScrollArea* area) { return area->viewport()->isAncestorOf(&widget); });
    if ((!scrolls && !widget.window()->rect().contains(place)) ||
        !widget.parentWidget()->rect().contains(widget.geometry()))
        return true;
    if (widget.hasHeightForWidth())
        return widget.heightForWidth(widget.width()) > widget.height() ||
               widget.minimumSizeHint().width() > widget.width();
    // A Tile fits its text to whatever width it has, which the test of sizes covers.
    const bool fitsItself = widget.inherits("petka::Tile") && textScale() > 1;
    return (!fitsItself && widget.sizeHint().width() > widget.width()) ||
           widget.sizeHint().height() > widget.height();
}

} // namespace

bool looksEnglish(QString text) {
    static const QRegularExpression names(
        R"(^(Insert|Home|End|PrtSc|(Caps|Num|Scroll) Lock)$|Num|Esc|Start|\b[LR][BTS]\b|Enter|Delete|Page Up|Page Down|Backspace|Space|Tab|Ctrl|Shift|English|Windows Forms|Agar\.io|Bubble shoot|Sporos|FINKI Adventures|The Hive(?=[“»])|Java|SWT|\t.*|^/.*)");
    static const QRegularExpression word("[A-Za-z]{2}");
    return QLocale().script() != QLocale::LatinScript && text.remove(names).remove('&').contains(word);
}

QStringList translations() {
    QStringList codes = Language::codes();
    codes.removeAll("en");
    return codes;
}

QStringList faultsOnScreen(Rig& rig, double leastPixels) {
    QApplication::sendPostedEvents();
    QApplication::sendPostedEvents();
    QStringList found;
    for (const QString& text : rig.texts())
        if (looksEnglish(text))
            found << "English: " + text;
    for (const QWidget* widget : rig.window.findChildren<QWidget*>())
        if (widget->isVisible() && (widget->inherits("QLabel") || widget->inherits("QAbstractButton")) &&
            clipped(*widget))
            found << "clipped: " + widget->property("text").toString();
    for (QWidget* widget : rig.window.findChildren<QWidget*>())
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr && widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            found << QString("nameless: ") + widget->metaObject()->className();
    const QList<std::pair<QString, double>> painted = TextSpy(rig.window).seen;
    if (painted.isEmpty())
        found << "no words were painted";
    for (const auto& [text, pixels] : painted)
        if (pixels < leastPixels && !text.trimmed().isEmpty())
            found << QString("%1 pixels: %2").arg(pixels).arg(text);
    return found;
}

void keepScreenshot(QWidget& window, const QString& name) {
    if (const QString folder = qEnvironmentVariable("PETKA_SCREENSHOTS"); !folder.isEmpty())
        window.grab().save(QDir(folder).filePath(name + ".png"));
}

} // namespace petka::test
