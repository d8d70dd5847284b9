#include "app/shell/game_tile.h"

#include "app/shell/catalog.h"
#include "common/paint/drawing.h"

#include <QThreadPool>

namespace petka {

GameTile::GameTile(const GameInfo& game, const Profile& profile, QWidget* parent)
    : QAbstractButton(parent), game_(game), profile_(profile) {
    setObjectName("tile-" + game.id);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    whenTranslated(this, [this] {
        setText(game_.title());
        setAccessibleDescription(game_.blurb());
        poster_ = {};
    });
}

QSize GameTile::posterSize() const {
    return size() - QSize(22, 7 + kCaptionHeight);
}

// The posters are a third of the work of starting, so they are drawn while the window is still being mapped.
void GameTile::orderPoster() {
    const QSize pixels = posterSize() * devicePixelRatioF();
    if (poster_.valid() && pixels == posterPixels_)
        return;
    const auto task = std::make_shared<std::packaged_task<QImage()>>(
        std::bind_front(renderPicture, game_.poster, posterSize(), devicePixelRatioF(), 11));
    posterPixels_ = pixels;
    poster_ = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
}

void GameTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int lift = underMouse() && !isDown() ? 2 : 0;
    const QRect face = rect().adjusted(4, 5 - lift, -4, -7 - lift);
    fillRounded(painter, face.translated(0, 3 + lift), 16, QColor(0, 0, 0, 34));
    if (hasFocus())
        fillRounded(painter, face.adjusted(-3, -3, 3, 3), 19, QColor("#E0402F"));
    fillRounded(painter, face, 16, palette().base());

    const QRect picture(face.topLeft() + QPoint(7, 7), posterSize());
    orderPoster();
    painter.drawImage(picture.topLeft(), poster_.get());
    paintCaption(painter,
                 QRect(face.left() + 14, picture.bottom() + 6, face.width() - 28, kCaptionHeight - 22));
}

void GameTile::paintCaption(QPainter& painter, const QRect& area) const {
    const QColor ink = palette().text().color();
    const QColor muted = blend(ink, palette().base().color(), 0.3);
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    drawFittedText(painter, QRectF(area.topLeft(), QSizeF(area.width(), 26)), text(), 18, ink, left);
    painter.setPen(muted);
    painter.setFont(gameFont(area.width() < 260 ? 12 : 13, QFont::Normal));
    painter.drawText(area.adjusted(0, 25, 0, 0), Qt::TextWordWrap, game_.blurb());
    painter.setFont(gameFont(12, QFont::Normal));
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, shortcutOf(game_).toString());
    const QString standing =
        game_.progress ? game_.progress(profile_) : game_.best(profile_, game_.lastMode(profile_));
    drawFittedText(painter, QRectF(area.left(), area.bottom() - 17, area.width() - 44, 18), standing, 12, ink,
                   left);
}

void GameTile::keyPressEvent(QKeyEvent* event) {
    if (pressesButton(*event))
        click();
    else
        event->ignore(); // the home page knows where the arrows lead
}

void GameTile::showEvent(QShowEvent* /*event*/) {
    orderPoster();
}

void GameTile::hideEvent(QHideEvent* /*event*/) {
    poster_ = {};
}

} // namespace petka
