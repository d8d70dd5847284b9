#include "common/game/screens/title_screen.h"

#include "common/paint/drawing.h"

namespace petka {
namespace {

constexpr double kNameHeight = 112;
constexpr double kFooterHeight = 58;
constexpr double kTileWidth = 440;
constexpr double kSideMargin = 22;
constexpr double kTallestTile = 104;

class ChoiceTile : public Tile {
public:
    ChoiceTile(const Theme& theme, TitleChoice choice, QWidget* parent)
        : Tile(theme, parent), choice_(std::move(choice)), picture_(choice_.picture) {
        setObjectName("choice-" + choice_.id);
        connect(this, &QAbstractButton::clicked, this, choice_.choose);
        whenTranslated(this, [this] {
            setText(choice_.title());
            best_ = choice_.best ? choice_.best() : QString();
            setAccessibleDescription(choice_.detail() + '\n' + best_);
            picture_.forget();
        });
    }

protected:
    void paint(QPainter& painter, const QRectF& area) override {
        const QRectF face = paintPlate(painter, area, 13, theme().panel);
        const double pictureWidth = std::min(0.32 * face.width(), 1.55 * face.height());
        // The picture stays at least 1.5 times as wide as high, or too much of its sides would be cropped.
        const double rim = std::max(5.0, (face.height() - (pictureWidth - 5) / 1.5) / 2);
        paintPicture(painter, picture_,
                     QRectF(face.topLeft(), QSizeF(pictureWidth, face.height())).adjusted(5, rim, 0, -rim),
                     9);

        // A low tile has only one line below its title, and shows the best result rather than the detail.
        const bool both = face.height() > 76 && !best_.isEmpty();
        const QRectF words = face.adjusted(pictureWidth + 12, 3, -10, -4);
        const double titleHeight = (both ? 0.38 : 0.52) * words.height();
        const QRectF below = words.adjusted(0, titleHeight, 0, 0);
        drawFittedText(painter, {words.topLeft(), QSizeF(words.width(), titleHeight)}, text(),
                       face.height() > 76 ? 21 : 17, theme().ink, Qt::AlignLeft | Qt::AlignBottom);
        if (both || best_.isEmpty())
            drawFittedText(painter, below.adjusted(0, 0, 0, both ? -19 : 0),
                           face.height() > 60 ? choice_.detail() : choice_.detail().replace('\n', "  ·  "),
                           13, theme().muted, Qt::AlignLeft | Qt::TextWordWrap, QFont::Normal);
        if (best_.isEmpty())
            return;
        const QRectF line(below.left(), both ? below.bottom() - 20 : below.top(), below.width(), 19);
        painter.fillPath(starPath({line.left() + 7, line.center().y()}, 7, 3, 5), theme().headline);
        drawFittedText(painter, line.adjusted(19, 0, 0, 0), best_, 13, theme().ink,
                       Qt::AlignLeft | Qt::AlignVCenter);
    }

private:
    TitleChoice choice_;
    PictureCache picture_;
    QString best_;
};

} // namespace

Picture withPlaySymbol(Picture picture) {
    return [picture = std::move(picture)](QPainter& painter) {
        {
            const Placed restored(painter, {});
            picture(painter);
        }
        const QPointF middle = kPictureArea.center();
        fillCircle(painter, middle, 58, kPaper);
        fillCircle(painter, middle, 51, QColor(0x2B9A3E));
        drawSymbol(painter, Symbol::Play, middle + QPointF(2, 0), 29, kPaper);
    };
}

Picture withTrail(Picture backdrop) {
    return [backdrop = std::move(backdrop)](QPainter& painter) {
        {
            const Placed restored(painter, {});
            backdrop(painter);
        }
        const Path road =
            Path({0, 150}).curve({90, 160}, {110, 100}, {160, 104}).curve({230, 110}, {230, 50}, {320, 56});
        painter.strokePath(road, roundPen(QColor(0xEBD7A6), 26));
        for (const auto& [at, mark] :
             {std::pair{QPointF(76, 134), 5}, {QPointF(160, 104), 4}, {QPointF(244, 68), 5}}) {
            fillCircle(painter, at + QPointF(0, 4), 33, QColor(0, 0, 0, 60));
            fillCircle(painter, at, 32, kPaper);
            drawMark(painter, mark, at, 20);
        }
    };
}

TitleScreen::TitleScreen(const GameInfo& game, std::function<std::vector<TitleChoice>()> choices,
                         QWidget* parent)
    : FrontScreen(parent), game_(game), theme_(game.theme), choices_(std::move(choices)),
      footer_(new QWidget(this)) {
    theme_.headline = game.titleArt.focusRing.value_or(theme_.headline);
    setObjectName("title");
    setSpokenName(this, game.title);
    setBackdrop(game.titleArt.scene);
    auto* help = new Pill(theme_, PHRASE("Round", "How to Play"), Symbol::Help);
    auto* book = new Pill(theme_, PHRASE("Records", "Record Book"), Symbol::Book);
    connect(help, &QAbstractButton::clicked, this, &TitleScreen::helpRequested);
    connect(book, &QAbstractButton::clicked, this, &TitleScreen::bookRequested);
    auto* row = makeLayout<QHBoxLayout>(footer_, 4);
    row->addWidget(makeBackButton(theme_, PHRASE("Round", "All Games")));
    row->addWidget(help);
    row->addWidget(book);
    row->addStretch();
}

void TitleScreen::refresh() {
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    const bool hadFocus = isAncestorOf(window()->focusWidget()) || hasFocus();
    setFocusProxy(nullptr);
    if (hadFocus)
        setFocus();
    discard(std::exchange(tiles_, {}));

    QWidget* previous = footer_->findChildren<Pill*>().last();
    for (TitleChoice& choice : choices_()) {
        tiles_ << new ChoiceTile(theme_, std::move(choice), this);
        tiles_.last()->show();
        setTabOrder(std::exchange(previous, tiles_.last()), tiles_.last());
    }
    // A Continue tile gets the focus. Without one, the focus stays on the same tile as before.
    const auto same = std::ranges::find(tiles_, focused, &QObject::objectName);
    const bool canContinue = tiles_.first()->objectName().startsWith("choice-continue");
    setFocusProxy(canContinue || same == tiles_.end() ? tiles_.first() : *same);
    rezoom();
    if (hadFocus)
        setFocus();
}

void TitleScreen::arrange() {

    const double room = page().height() - kNameHeight - kFooterHeight;
    const qsizetype rows =
        tiles_.size() > game_.titleArt.mostInColumn ? (tiles_.size() + 1) / 2 : tiles_.size();
    const bool oneColumn = rows == tiles_.size();
    const QSizeF tile(oneColumn ? kTileWidth : std::min(kTileWidth, page().width() / 2 - kSideMargin),
                      std::min(kTallestTile, room / static_cast<double>(rows)));
    const double left = oneColumn ? kSideMargin + (page().width() - kSmallestPage.width()) / 5
                                  : page().width() / 2 - tile.width();
    const double top = kNameHeight + 0.4 * (room - static_cast<double>(rows) * tile.height());
    for (qsizetype index = 0; index < tiles_.size(); ++index)
        place(*tiles_[index], {QPointF(left + (index < rows ? 0 : tile.width()),
                                       top + static_cast<double>(index % rows) * tile.height()),
                               tile});
    place(*footer_, {left, page().height() - kFooterHeight + 4, page().width() - 2 * left, 46});
}

void TitleScreen::paint(QPainter& painter) {
    const QString name = game_.title();
    const double size =
        std::min(76.0, 76 * (page().width() - 80) / textPath({}, name, 76).boundingRect().width());
    const TitleArt& art = game_.titleArt;
    drawLettering(painter, textPath({page().center().x(), kNameHeight / 2}, name, size), size, art.top,
                  art.bottom, art.outline);
}

} // namespace petka
