#include "app/shell/home_page.h"

#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "common/paint/drawing.h"
#include "common/text/language.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QThreadPool>

namespace petka {
namespace {

constexpr int kHeaderHeight = 84;
constexpr int kMargin = 18;
constexpr int kGap = 10;
constexpr int kWidestTile = 520;

} // namespace

HomePage::HomePage(const Profile& profile) : languages_(new QWidget(this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (const GameInfo& game : catalog()) {
        tiles_ << new GameTile(game, profile, this);
        connect(tiles_.last(), &GameTile::clicked, this, [this, &game] { emit gameChosen(game); });
    }
    auto* row = new QHBoxLayout(languages_);
    row->setContentsMargins({});
    for (const QString& code : Language::codes()) {
        auto* button = new QPushButton(Language::nameOf(code), languages_);
        button->setObjectName(code);
        button->setCheckable(true);
        button->setFlat(true);
        button->setMinimumHeight(30);
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QPushButton::clicked, this, [this, code] { emit languageChosen(code); });
        row->addWidget(button);
    }
}

// A poster that is still being drawn needs the fonts and the translations.
HomePage::~HomePage() {
    QThreadPool::globalInstance()->waitForDone();
}

void HomePage::focusTile(const GameInfo* game) {
    tiles_[game ? game - catalog().data() : 0]->setFocus();
}

void HomePage::markLanguage(const QString& code) {
    for (QPushButton* button : languages_->findChildren<QPushButton*>())
        button->setChecked(button->objectName() == code);
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const auto count = static_cast<int>(tiles_.size());
    const int rows = (count + kColumns - 1) / kColumns;
    const int roomHeight = (height() - kHeaderHeight - kMargin - (rows - 1) * kGap) / rows;
    const int tileWidth = std::min(kWidestTile, (width() - 2 * kMargin - (kColumns - 1) * kGap) / kColumns);
    const int tileHeight = std::min(roomHeight, tileWidth * 9 / 16 + GameTile::kCaptionHeight);
    const auto widthOf = [&](int tiles) { return tiles * (tileWidth + kGap) - kGap; };
    const int top = (height() - kHeaderHeight - kMargin - rows * (tileHeight + kGap) + kGap) / 2;

    header_ = QRect((width() - widthOf(kColumns)) / 2, top, widthOf(kColumns), kHeaderHeight)
                  .adjusted(6, 8, -6, -6);
    languages_->adjustSize();
    languages_->move(header_.right() - languages_->width(), header_.center().y() - languages_->height() / 2);
    for (int index = 0; index < count; ++index) {
        const int row = index / kColumns;
        const int left = (width() - widthOf(std::min(kColumns, count - row * kColumns))) / 2;
        tiles_[index]->setGeometry(left + index % kColumns * (tileWidth + kGap),
                                   top + kHeaderHeight + row * (tileHeight + kGap), tileWidth, tileHeight);
    }
}

void HomePage::paintEvent(QPaintEvent* /*event*/) {
    const bool dark = palette().window().color().lightness() < 128;
    const QColor paper = dark ? palette().window().color() : QColor("#F6F1E5");
    const QColor ink = dark ? palette().windowText().color() : QColor("#22304A");
    QPainter painter(this);
    painter.fillRect(rect(), paper);
    const QColor ruling = blend(paper, QColor("#5B8FD0"), 0.14);
    for (int x = 12; x < width(); x += 24)
        painter.fillRect(x, 0, 1, height(), ruling);
    for (int y = 12; y < height(); y += 24)
        painter.fillRect(0, y, width(), 1, ruling);

    painter.setRenderHint(QPainter::Antialiasing);
    drawLogo(painter, QRectF(header_.topLeft(), QSizeF(header_.height(), header_.height())));
    const QRectF words(QPointF(header_.left() + header_.height() + 12, header_.top()),
                       QPointF(languages_->x() - 8, header_.bottom()));
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    drawFittedText(painter, words.adjusted(0, -2, 0, -22), tr("Petka"), 34, ink, left);
    drawFittedText(painter, words.adjusted(1, 44, 0, 0), tr("Five student games, back for top marks"), 14,
                   blend(ink, paper, 0.3), left);
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    const std::optional<int> move = gridMove(*event, kColumns);
    if (!move) {
        event->ignore();
        return;
    }
    const qsizetype next = tiles_.indexOf(focusWidget()) + *move;
    tiles_[std::clamp<qsizetype>(next, 0, tiles_.size() - 1)]->setFocus(Qt::TabFocusReason);
}

} // namespace petka
