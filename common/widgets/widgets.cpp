#include "common/widgets/widgets.h"

#include "common/paint/drawing.h"
#include "common/paint/theme.h"
#include "common/text/names.h"
#include "common/widgets/zoom.h"

#include <QPushButton>
#include <QValidator>

namespace petka {
namespace {

class NameLabel : public QLabel {
public:
    QSize sizeHint() const override { return {0, QLabel::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawFrame(&painter);
        const QRect area = contentsRect();
        painter.setPen(palette().color(foregroundRole()));
        painter.drawText(area, static_cast<int>(alignment()),
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

bool pressesButton(const QKeyEvent& event) {
    const int key = event.key();
    return !event.isAutoRepeat() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space);
}

QPointF arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

/// Keeps a text to the length of a name. QLineEdit's own limit would cut an emoji in half.
class NameValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& cursor) const override {
        text = firstCharacters(text, kLongestName);
        cursor = std::min(cursor, static_cast<int>(text.size()));
        return Acceptable;
    }
};

} // namespace

QLabel* makeLabel(const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(Text text, const char* role) {
    QLabel* label = captioned(makeLabel(role), std::move(text));
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    return label;
}

QLabel* makeNameLabel(const char* role) {
    auto* label = new NameLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return label;
}

QLineEdit* makeNameField(const QString& name) {
    auto* field = new QLineEdit(name);
    field->setValidator(new NameValidator(field));
    field->selectAll();
    return field;
}

QMenu* makeMenu(Text title, QWidget* parent) {
    auto* menu = new QMenu(parent);
    whenTranslated(menu, [menu, title = std::move(title)] { menu->setTitle(title()); });
    return menu;
}

QAction* addCommand(QMenu* menu, Text text, std::function<void()> run, const QKeySequence& shortcut) {
    QAction* action = captioned(menu->addAction(QString()), std::move(text));
    action->setShortcut(shortcut);
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, menu, std::move(run));
    return action;
}

void offerWhile(QMenu* menu, QAction* action, std::function<bool()> possible) {
    QObject::connect(menu, &QMenu::aboutToShow, action,
                     [action, possible = std::move(possible)] { action->setEnabled(possible()); });
    QObject::connect(menu, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

void setSpokenName(QWidget* widget, Text name) {
    whenTranslated(widget, [widget, name = std::move(name)] { widget->setAccessibleName(name()); });
}

QString fittedName(const QString& name) {
    constexpr int kWidestName = 460;
    return QFontMetrics(gameFont(26, QFont::ExtraBold)).elidedText(name, Qt::ElideRight, kWidestName);
}

bool pressFocusedButton(const QWidget& within, const QKeyEvent& event) {
    auto* button = qobject_cast<QPushButton*>(within.focusWidget());
    if (button == nullptr || !pressesButton(event))
        return false;
    button->click();
    return true;
}

std::optional<int> gridMove(const QKeyEvent& event, int columns) {
    const QPoint arrow = arrowOf(event).toPoint();
    return arrow.isNull() ? std::nullopt : std::optional(arrow.x() + arrow.y() * columns);
}

bool moveFocusByArrow(const QWidget& within, const QKeyEvent& event) {
    const QPointF arrow = arrowOf(event);
    const QWidget* from = within.focusWidget();
    if (arrow.isNull() || from == nullptr)
        return false;
    const auto areaOf = [&](const QWidget& widget) {
        return QRectF(widget.mapTo(&within, QPointF()), widget.size());
    };
    const QRectF here = areaOf(*from);
    QWidget* nearest = nullptr;
    double least = 0;
    for (QWidget* widget : within.findChildren<QWidget*>()) {
        if (widget == from || !widget->isVisible() || !widget->isEnabled() ||
            widget->focusPolicy() == Qt::NoFocus)
            continue;
        const QRectF there = areaOf(*widget);
        const QPointF gap = there.center() - here.center();
        const QSizeF reach = (there.size() + here.size()) / 2;
        const bool sideways = arrow.y() == 0;
        const double ahead = QPointF::dotProduct(gap, arrow);
        const double aside = std::abs(sideways ? gap.y() : gap.x());
        // A widget in the same row or column is preferred to a nearer one off to the side.
        const double miss = std::max(0.0, aside - (sideways ? reach.height() : reach.width()));
        const double leavingRow = sideways && miss > 0 ? within.width() : 0;
        const double cost = ahead + aside / 2 + 4 * miss + leavingRow;
        if (ahead > (sideways ? reach.width() : reach.height()) / 2 && (nearest == nullptr || cost < least)) {
            nearest = widget;
            least = cost;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
    return true;
}

PaintedButton::PaintedButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PaintedButton::keyPressEvent(QKeyEvent* event) {
    if (pressesButton(*event))
        click();
    else
        event->ignore();
}

QPixmap renderIcon(QSize size, const std::function<void(QPainter&)>& drawing) {
    QPixmap icon(size);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    drawing(painter);
    painter.end();
    return icon;
}

QImage renderPicture(const Picture& picture, QSize size, double pixelRatio, double cornerRadius) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF whole({}, size);
    {
        const QSizeF sheet = kPictureSize.scaled(size, Qt::KeepAspectRatioByExpanding);
        const Placed placed(painter, whole.center() - QRectF({}, sheet).center(),
                            sheet.width() / kPictureSize.width());
        picture(painter);
    }
    if (cornerRadius <= 0)
        return image;
    // Erasing the corners leaves smooth edges, which a clip path does not.
    QPainterPath corners;
    corners.addRect(whole.adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(whole, cornerRadius, cornerRadius);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(corners, Qt::black);
    return image;
}

void PictureCache::paint(QPainter& painter, const QRect& area, double cornerRadius) {
    if (!picture_)
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    if (image_.size() != area.size() * ratio)
        image_ = renderPicture(picture_, area.size(), ratio, cornerRadius);
    painter.drawImage(area.topLeft(), image_);
}

PictureView::PictureView(Picture picture, int height) : picture_(std::move(picture)) {
    setFixedHeight(height);
}

void PictureView::setPicture(Picture picture) {
    picture_ = PictureCache(std::move(picture));
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    picture_.paint(painter, rect(), 10 * zoomOf(*this));
}

} // namespace petka
