#include "common/widgets/tile.h"

#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/widgets/zoom.h"

#include <QAction>
#include <QPixmapCache>

namespace petka {
namespace {

/// Paints `tile` from QPixmapCache, and calls `draw` only on a cache miss. `looks` must hash every input of
/// `draw` except the tile's size, zoom and pixel ratio.
void paintCached(QPainter& painter, const Tile& tile, std::size_t looks,
                 const std::function<void(QPainter&)>& draw) {
    const double ratio = tile.devicePixelRatioF();
    const QString key = "tile-" + QString::number(qHashMulti(looks, tile.size(), ratio, zoomOf(tile)));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(tile.size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter artist(&picture);
        artist.setRenderHint(QPainter::Antialiasing);
        artist.scale(zoomOf(tile), zoomOf(tile));
        draw(artist);
        artist.end();
        QPixmapCache::insert(key, picture);
    }
    const Placed inPixels(painter, {});
    painter.resetTransform();
    painter.drawPixmap(0, 0, picture);
}

} // namespace

Tile::Tile(const Theme& theme, QWidget* parent) : PaintedButton(parent), theme_(theme) {
    setFocusPolicy(Qt::StrongFocus);
}

QSize Tile::sizeHint() const {
    const QSizeF size = wantedSize() * zoomOf(*this);
    return {qCeil(size.width()), qCeil(size.height())};
}

double Tile::textSize(double size) const {
    return size * textScaleOf(*this);
}

QRectF Tile::paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& colour) const {
    const QRectF face = area.adjusted(kRim, kRim, -kRim, -kRim).translated(0, isDown() ? 0.5 : -0.5);
    if (hasFocus()) {
        // Two rings, so that one of them stands out on any picture.
        fillRounded(painter, face.adjusted(-3.5, -3.5, 3.5, 3.5), radius + 3.5, theme_.headline);
        fillRounded(painter, face.adjusted(-1, -1, 1, 1), radius + 1, theme_.panel);
    } else {
        fillRounded(painter, face.adjusted(-0.7, -0.5, 0.7, 2.5), radius + 1, QColor(0, 0, 0, 48));
        // A shadow does not show on a dark picture.
        if (colour.lightness() < 64)
            fillRounded(painter, face.adjusted(-1, -1, 1, 1), radius + 1, blend(colour, theme_.ink, 0.3));
    }
    fillRounded(painter, face, radius,
                underMouse() && isEnabled() ? blend(colour, theme_.headline, 0.12) : colour);
    return face;
}

void Tile::paintPicture(QPainter& painter, PictureCache& picture, const QRectF& area, double radius) const {
    const double zoom = zoomOf(*this);
    const Placed inPixels(painter, {});
    painter.resetTransform();
    picture.paint(painter, {(area.topLeft() * zoom).toPoint(), (area.size() * zoom).toSize()}, radius * zoom);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const double zoom = zoomOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom, zoom);
    paint(painter, {{}, QSizeF(size()) / zoom});
}

void Tile::focusInEvent(QFocusEvent* event) {
    QAbstractButton::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason)
        emit reached();
}

Pill::Pill(const Theme& theme, Text words, std::optional<Symbol> symbol, QWidget* parent)
    : Tile(theme, parent), symbol_(symbol) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (words)
        captioned(this, std::move(words));
}

QSizeF Pill::wantedSize() const {
    const double height = 2.3 * size_ + 2 * kRim;
    if (text().isEmpty())
        return {height, height};
    return {textWidth(text(), textSize(size_)) + (symbol_ ? 3.3 : 1.7) * size_ + 2 * kRim, height};
}

QSize Pill::minimumSizeHint() const {
    const double enlargement = textWidth(text(), textSize(size_)) - textWidth(text(), size_);
    return sizeHint() - QSize(qRound(enlargement * zoomOf(*this)), 0);
}

void Pill::paint(QPainter& painter, const QRectF& area) {
    // While a card is open its whole screen is disabled, which is no reason to fade.
    const bool usable = isEnabledTo(parentWidget());
    const bool accented = usable && (main_ || isChecked());
    const QColor plate = accented ? theme().accent : theme().panel;
    const QColor ink = accented ? theme().onAccent : blend(theme().ink, plate, usable ? 0 : 0.6);
    const auto draw = [&](QPainter& artist) {
        QRectF face = paintPlate(artist, area, area.height() / 2 - kRim, plate);
        if (symbol_) {
            const double x = text().isEmpty() ? face.center().x() : face.left() + 1.35 * size_;
            drawSymbol(artist, *symbol_, {x, face.center().y()}, 0.6 * size_, ink);
            face.setLeft(face.left() + 1.4 * size_);
        }
        drawFittedText(artist, face.adjusted(0.8 * size_, 0, -0.8 * size_, 0), text(), textSize(size_), ink);
    };
    // The pause button lies on the playfield, and so is painted again with every frame.
    if (symbol_ && text().isEmpty())
        paintCached(painter, *this,
                    qHashMulti(0, static_cast<int>(*symbol_), size_, plate.rgba(), ink.rgba(),
                               theme().headline.rgba(), theme().panel.rgba(), theme().ink.rgba(), hasFocus(),
                               isDown(), underMouse() && isEnabled()),
                    draw);
    else
        draw(painter);
}

FullScreenExit::FullScreenExit(const Theme& theme, QWidget* screen)
    : Pill(theme, {}, Symbol::Shrink, screen) {
    setObjectName("leave-full-screen");
    whenTranslated(this, [this] {
        setAccessibleName(PHRASE("Window", "Leave Full Screen")());
        setToolTip(accessibleName());
    });
    connect(this, &QAbstractButton::clicked, this,
            [this] { window()->findChild<QAction*>(kAction)->trigger(); });
    hide();
    screen->installEventFilter(this);
}

// A screen may be made before it has a window, so the window is looked up whenever the screen is shown.
bool FullScreenExit::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        window()->installEventFilter(this);
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowStateChange)
        setVisible(window()->isFullScreen());
    return false;
}

FaceButton::FaceButton(const Theme& theme, int face, const QString& name, QWidget* parent)
    : Tile(theme, parent) {
    setPlayer(face, name);
}

// In a button's text an ampersand would be taken for the mark of a shortcut.
void FaceButton::setPlayer(int face, const QString& name) {
    face_ = face;
    name_ = name;
    setText(QString(name).replace('&', "&&"));
    update();
}

QSizeF FaceButton::wantedSize() const {
    // A name that is wider than this is elided.
    const double widest = std::min(276.0, std::floor(maximumWidth() / zoomOf(*this)));
    return name_.isEmpty() ? QSizeF(57, 57).boundedTo({widest, widest})
                           : QSizeF(std::min(widest, textWidth(name_, textSize(16)) + 76), 48);
}

void FaceButton::paint(QPainter& painter, const QRectF& area) {
    const QRectF face =
        paintPlate(painter, area, area.height() / 2 - kRim, isChecked() ? theme().accent : theme().panel);
    const double radius = face.height() / 2;
    const QPointF middle = face.topLeft() + QPointF(radius, radius);
    if (face_ == kNoFace)
        drawSymbol(painter, Symbol::Help, middle, radius / 2, theme().muted);
    else
        drawFace(painter, face_, middle, radius - 3);
    drawElidedText(painter, face.adjusted(2 * radius + 8, 0, -12, 0), name_, textSize(16),
                   isChecked() ? theme().onAccent : theme().ink, Qt::AlignLeft | Qt::AlignVCenter);
    if (isChecked() && name_.isEmpty()) {
        const QPointF corner = face.bottomRight() - QPointF(9, 9);
        fillCircle(painter, corner, 10, theme().accent);
        drawSymbol(painter, Symbol::Tick, corner, 6, theme().onAccent);
    }
}

} // namespace petka
