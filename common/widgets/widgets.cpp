#include "common/widgets/widgets.h"

#include "common/paint/drawing.h"
#include "common/paint/theme.h"

#include <QPushButton>

namespace petka {

QLabel* makeLabel(const char* role, QWidget* parent) {
    auto* label = new QLabel(parent);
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

bool pressesButton(const QKeyEvent& event) {
    const int key = event.key();
    return !event.isAutoRepeat() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space);
}

bool pressFocusedButton(const QWidget& within, const QKeyEvent& event) {
    auto* button = qobject_cast<QPushButton*>(within.focusWidget());
    if (button == nullptr || !pressesButton(event))
        return false;
    button->click();
    return true;
}

std::optional<int> gridMove(const QKeyEvent& event, int columns) {
    switch (event.key()) {
    case Qt::Key_Left: return -1;
    case Qt::Key_Right: return 1;
    case Qt::Key_Up: return -columns;
    case Qt::Key_Down: return columns;
    default: return {};
    }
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
    // Erasing the corners leaves smooth edges, which a clip path does not.
    QPainterPath corners;
    corners.addRect(whole.adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(whole, cornerRadius, cornerRadius);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(corners, Qt::black);
    painter.end();
    return image;
}

PictureView::PictureView(Picture picture, int height) : picture_(std::move(picture)) {
    setFixedHeight(height);
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawImage(0, 0, renderPicture(picture_, size(), devicePixelRatioF(), 10));
}

} // namespace petka
