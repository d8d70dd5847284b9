#include "app/shell/home/home_tile.h"

#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/text/clock.h"
#include "common/widgets/zoom.h"

#include <QRegularExpression>
#include <QThreadPool>

namespace petka {
namespace {

constexpr double kTitleHeight = 26;
constexpr double kNewsHeight = 20;
/// A game's tile is narrow, so its title and its news can each take two lines.
constexpr double kSecondLineHeight = 13;
constexpr double kProgressHeight = 35;
constexpr double kPosterInset = 6;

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
    QStringList spoken{news_.progress, news_.words};
    for (const Badge& badge : news_.badges)
        spoken << badge.name + ": " + badge.result;
    spoken.removeAll({});
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QRectF HomeTile::continueArea(const QRectF& area) {
    return {area.left() + 4, area.bottom() - 44, area.width() - 8, 41};
}

double HomeTile::captionHeight() const {
    return textSize(kTitleHeight + kNewsHeight + (isNarrow_ ? 2 * kSecondLineHeight : 0)) + kProgressHeight +
           7;
}

QSize HomeTile::posterSize() const {
    return size() -
           (QSizeF(2 * (kRim + kPosterInset), 2 * kRim + kPosterInset + captionHeight()) * zoomOf(*this))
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
    const QRectF poster = face.adjusted(kPosterInset, kPosterInset, -kPosterInset, -captionHeight());
    paintCaption(painter,
                 {QPointF(face.left() + 11, poster.bottom() + 3), face.bottomRight() - QPointF(9, 4)});
    orderPoster();
    {
        const Placed inPixels(painter, {});
        painter.resetTransform();
        painter.drawImage((poster.topLeft() * zoomOf(*this)).toPoint(), poster_.get());
    }
    paintShortcut(painter, poster);
    paintBadges(painter, poster);
}

// The badges stand in two columns at the foot of the picture, the best at the top left.
void HomeTile::paintBadges(QPainter& painter, const QRectF& poster) const {
    const int rows = static_cast<int>(news_.badges.size() + 1) / 2;
    const QSizeF cell((poster.width() - 4) / 2, std::min(26.0, (poster.height() - 26) / std::max(1, rows)));
    for (int index = 0; const Badge& badge : news_.badges) {
        const auto [row, column] = std::div(index++, 2);
        const QRectF area(poster.bottomLeft() +
                              QPointF(3 + column * cell.width(), (row - rows) * cell.height() - 1),
                          cell - QSizeF(2, 2));
        const double radius = area.height() / 2;
        fillRounded(painter, area, radius, Qt::white);
        drawFace(painter, badge.face, area.topLeft() + QPointF(radius, radius), radius);
        drawFittedText(painter, area.adjusted(2 * radius, -3, -4, 3), badge.result, 13, QColor(0x22304A));
    }
}

void HomeTile::paintShortcut(QPainter& painter, const QRectF& poster) const {
    if (keys_.isEmpty())
        return;
    const QRectF tag(poster.right() - 53, poster.top() + 5, 48, 19);
    fillRounded(painter, tag, 6, QColor(0x22304A));
    drawFittedText(painter, tag, keys_, 12, Qt::white, Qt::AlignCenter, QFont::Normal);
}

void HomeTile::paintProgress(QPainter& painter, QRectF row) const {
    if (news_.canContinue)
        return;
    drawFittedText(painter, row, news_.progress, textSize(13), theme().ink,
                   Qt::AlignRight | Qt::AlignVCenter);
    const QRectF track(row.left(), row.center().y() - 4.5,
                       row.width() - textWidth(news_.progress, textSize(13)) - 10, 9);
    fillRounded(painter, track, 4.5, blend(theme().panel, theme().ink, 0.14));
    if (news_.passedShare > 0)
        fillRounded(painter,
                    {track.topLeft(),
                     QSizeF(std::lerp(track.height(), track.width(), news_.passedShare), track.height())},
                    4.5, QColor(0xF2B21B));
}

void HomeTile::paintCaption(QPainter& painter, const QRectF& area) const {
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    const double titleHeight = textSize(kTitleHeight + (isNarrow_ ? kSecondLineHeight : 0));
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), titleHeight)}, text(), textSize(17),
                   theme().ink, left | Qt::TextWordWrap);
    const QRectF below = area.adjusted(0, titleHeight - 1, 0, 0);
    if (news_.progress.isEmpty()) {
        drawFittedText(painter, below, news_.words, textSize(13), theme().muted, Qt::TextWordWrap,
                       QFont::Normal);
        return;
    }
    // A level's number is not wrapped onto a line of its own.
    static const QRegularExpression beforeNumber(" (?=\\d+$)");
    drawFittedText(painter, below.adjusted(0, 0, 0, 2 - kProgressHeight),
                   QString(news_.words).replace(beforeNumber, "\u00A0"), textSize(13), theme().muted,
                   Qt::TextWordWrap);
    paintProgress(painter, below.adjusted(0, below.height() - kProgressHeight, 0, 0));
}

} // namespace petka
