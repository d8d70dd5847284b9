#include "common/widgets/zoom.h"

#include <QAbstractButton>
#include <QApplication>
#include <QGridLayout>
#include <QRegularExpression>

namespace petka {
namespace {

/// The zoom changes in steps of this size, since every change restyles all widgets.
constexpr double kZoomStep = 0.05;
/// The zoom falls below 1 on a small or highly scaled screen, and while notices take some of the window.
constexpr double kLeastZoom = 0.3;

double chosenTextScale = 1;

QString zoomedSheet(const QString& sheet, double zoom, double ofText) {
    static const QRegularExpression pixels(R"((font-size: )?(\d+)px)");
    QString zoomed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pixels.globalMatch(sheet)) {
        // Rounding down keeps a radius within half of its shape's size, past which Qt ignores it.
        const int size = match.captured(2).toInt();
        const double factor = match.hasCaptured(1) ? zoom * ofText : zoom;
        zoomed += sheet.mid(done, match.capturedStart(2) - done) +
                  QString::number(std::max(std::min(size, 1), static_cast<int>(size * factor + 0.01))) + "px";
        done = match.capturedEnd();
    }
    return zoomed + sheet.mid(done);
}

/// Remembers the unzoomed sizes of a widget or a layout, as a child of that object.
class Sizes : public QObject {
public:
    explicit Sizes(QObject* owner) : QObject(owner) { setObjectName(kName); }

    static Sizes* of(const QObject& owner) {
        return static_cast<Sizes*>(owner.findChild<QObject*>(kName, Qt::FindDirectChildrenOnly));
    }

    double zoom() const { return zoom_; }
    double ofText() const { return ofText_; }

    void setZoom(double zoom, double ofText) {
        if (zoom_ == zoom && ofText_ == ofText)
            return;
        zoom_ = zoom;
        ofText_ = ofText;
        apply();
    }

protected:
    virtual void apply() = 0;

private:
    static constexpr auto kName = "sizes";

    double zoom_ = 1;
    double ofText_ = 1;
};

class WidgetSizes : public Sizes {
public:
    explicit WidgetSizes(QWidget& widget)
        : Sizes(&widget), widget_(widget), button_(qobject_cast<QAbstractButton*>(&widget)),
          sheet_(widget.styleSheet()), least_(widget.minimumSize()), most_(widget.maximumSize()),
          icon_(button_ != nullptr && !button_->icon().isNull() ? button_->iconSize() : QSize()) {}

protected:
    void apply() override {
        if (!sheet_.isEmpty())
            widget_.setStyleSheet(zoomedSheet(sheet_, zoom(), ofText()));
        if (icon_.isValid())
            button_->setIconSize(icon_ * (zoom() * ofText()));
        const auto limit = [this](int most) {
            return most == QWIDGETSIZE_MAX ? most : qRound(most * zoom());
        };
        widget_.setMaximumSize(limit(most_.width()), limit(most_.height()));
        widget_.setMinimumSize(least_ * zoom());
        widget_.updateGeometry();
    }

private:
    QWidget& widget_;
    QAbstractButton* button_;
    QString sheet_;
    QSize least_;
    QSize most_;
    QSize icon_;
};

class LayoutSizes : public Sizes {
public:
    explicit LayoutSizes(QLayout& layout)
        : Sizes(&layout), layout_(layout), grid_(qobject_cast<QGridLayout*>(&layout)),
          margins_(layout.contentsMargins()),
          spacing_(grid_ ? QSize(grid_->horizontalSpacing(), grid_->verticalSpacing())
                         : QSize(layout.spacing(), 0)) {
        for (const QSpacerItem* spacer : spacers())
            spacerSizes_ << spacer->sizeHint();
    }

protected:
    void apply() override {
        const QSize spacing = spacing_ * zoom();
        layout_.setContentsMargins(margins_ * zoom());
        layout_.setSpacing(spacing.width());
        if (grid_)
            grid_->setVerticalSpacing(spacing.height());
        qsizetype index = 0;
        for (QSpacerItem* spacer : spacers()) {
            const QSize size = spacerSizes_.value(index++, {0, 0}) * zoom();
            spacer->changeSize(size.width(), size.height(), spacer->sizePolicy().horizontalPolicy(),
                               spacer->sizePolicy().verticalPolicy());
        }
        layout_.invalidate();
    }

private:
    QList<QSpacerItem*> spacers() const {
        QList<QSpacerItem*> found;
        for (int index = 0; index < layout_.count(); ++index)
            if (QSpacerItem* spacer = layout_.itemAt(index)->spacerItem())
                found << spacer;
        return found;
    }

    QLayout& layout_;
    QGridLayout* grid_;
    QMargins margins_;
    QSize spacing_;
    QList<QSize> spacerSizes_;
};

} // namespace

double textScale() {
    return chosenTextScale;
}

void setTextScale(double scale) {
    if (std::exchange(chosenTextScale, scale) == scale)
        return;
    for (QWidget* widget : QApplication::allWidgets())
        QCoreApplication::postEvent(widget, new QEvent(kTextScaleChange));
}

double zoomFor(QSize page) {
    const double fit = std::min(static_cast<double>(page.width()) / kSmallestPage.width(),
                                static_cast<double>(page.height()) / kSmallestPage.height());
    return std::max(kLeastZoom, std::floor(fit / kZoomStep + 0.001) * kZoomStep);
}

void applyZoom(QWidget& root, double zoom, double ofText) {
    // All sizes are noted before any is changed, since a layout may inherit its spacing.
    QList<Sizes*> all;
    for (QObject* object : QObjectList{&root} + root.findChildren<QObject*>()) {
        auto* widget = qobject_cast<QWidget*>(object);
        auto* layout = qobject_cast<QLayout*>(object);
        if (Sizes* known = Sizes::of(*object))
            all << known;
        else if (widget != nullptr)
            all << new WidgetSizes(*widget);
        else if (layout != nullptr)
            all << new LayoutSizes(*layout);
    }
    for (Sizes* sizes : all)
        sizes->setZoom(zoom, ofText);
}

double zoomOf(const QWidget& widget) {
    const Sizes* sizes = Sizes::of(widget);
    return sizes == nullptr ? 1 : sizes->zoom();
}

double textScaleOf(const QWidget& widget) {
    const Sizes* sizes = Sizes::of(widget);
    return sizes == nullptr ? 1 : sizes->ofText();
}

} // namespace petka
