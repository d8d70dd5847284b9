#include "app/shell/home/home_tile.h"

#include "common/paint/drawing.h"
#include "common/text/clock.h"
#include "common/widgets/zoom.h"

#include <QThreadPool>

namespace petka {
namespace {

constexpr double kCaptionHeight = 70;
constexpr double kPosterInset = 6;
constexpr QColor kGreen(0x1F, 0x8A, 0x36);

} // namespace

HomeTile::HomeTile(const Theme& theme, Text title, Picture picture, const QKeySequence& keys, QWidget* parent)
    : Tile(theme, parent), picture_(std::move(picture)), keys_(keys.toString()) {
    whenTranslated(this, [this, title = std::move(title)] {
        setText(title());
        poster_ = {};
    });
}

void HomeTile::tell(News news) {
    news_ = std::move(news);
    QStringList spoken{news_.canContinue ? PHRASE("Round", "Continue")() : QString(), news_.progress,
                       news_.words};
    spoken.removeAll({});
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QSize HomeTile::posterSize() const {
    return size() -
           (QSizeF(2 * (kRim + kPosterInset), 2 * kRim + kPosterInset + kCaptionHeight) * zoomOf(*this))
               .toSize();
}

// A poster is rendered again on a new day, since one of the posters shows the date.
void HomeTile::orderPoster() {
    const QSize pixels = posterSize() * devicePixelRatioF();
    if (poster_.valid() && pixels == posterPixels_ && posterDate_ == clock::today())
        return;
    const auto task = std::make_shared<std::packaged_task<QImage()>>(
        std::bind_front(renderPicture, picture_, posterSize(), devicePixelRatioF(), 10 * zoomOf(*this)));
    posterPixels_ = pixels;
    posterDate_ = clock::today();
    poster_ = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
}

void HomeTile::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 15, theme().panel);
    const QRectF poster = face.adjusted(kPosterInset, kPosterInset, -kPosterInset, -kCaptionHeight);
    paintCaption(painter,
                 {QPointF(face.left() + 11, poster.bottom() + 3), face.bottomRight() - QPointF(9, 4)});
    orderPoster();
    {
        const Placed inPixels(painter, {});
        painter.resetTransform();
        painter.drawImage((poster.topLeft() * zoomOf(*this)).toPoint(), poster_.get());
    }
    paintTags(painter, poster);
}

void HomeTile::paintTags(QPainter& painter, const QRectF& poster) const {
    const QColor dark(0x22304A);
    if (!keys_.isEmpty()) {
        const QRectF tag(poster.right() - 53, poster.top() + 5, 48, 19);
        fillRounded(painter, tag, 6, dark);
        drawFittedText(painter, tag, keys_, 12, Qt::white, Qt::AlignCenter, QFont::Normal);
    }
    if (news_.canContinue) {
        const QString words = PHRASE("Round", "Continue")();
        const QRectF tag(poster.topLeft() + QPointF(6, 6), QSizeF(textWidth(words, 13) + 36, 24));
        fillRounded(painter, tag.adjusted(-1.5, -1.5, 1.5, 1.5), 13.5, Qt::white);
        fillRounded(painter, tag, 12, kGreen);
        drawSymbol(painter, Symbol::Play, {tag.left() + 14, tag.center().y()}, 6, Qt::white);
        drawFittedText(painter, tag.adjusted(18, 0, 0, 0), words, 13, Qt::white);
    }
    if (!news_.progress.isEmpty()) {
        const QRectF tag(poster.left() + 6, poster.bottom() - 26, poster.width() - 12, 20);
        const QRectF track = tag.adjusted(7, 6, -textWidth(news_.progress, 12) - 16, -6);
        fillRounded(painter, tag, 10, dark);
        fillRounded(painter, track, 4, dark.lighter(190));
        if (news_.passedShare > 0)
            fillRounded(painter,
                        {track.topLeft(),
                         QSizeF(std::lerp(track.height(), track.width(), news_.passedShare), track.height())},
                        4, QColor(0xFFC933));
        drawFittedText(painter, tag.adjusted(0, 0, -9, 0), news_.progress, 12, Qt::white,
                       Qt::AlignRight | Qt::AlignVCenter);
    }
}

void HomeTile::paintCaption(QPainter& painter, const QRectF& area) const {
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), 26)}, text(), 17, theme().ink,
                   Qt::AlignLeft | Qt::AlignVCenter);
    if (news_.isResult)
        painter.fillPath(starPath(area.topLeft() + QPointF(6, 34), 6.5, 2.8, 5), theme().headline);
    drawFittedText(painter, area.adjusted(news_.isResult ? 17 : 0, 25, 0, 0), news_.words, 12.5,
                   news_.isResult ? theme().ink : theme().muted, Qt::TextWordWrap, QFont::Normal);
}

} // namespace petka
