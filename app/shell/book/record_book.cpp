#include "app/shell/book/record_book.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_tabs.h"
#include "app/shell/book/cup_spread.h"
#include "app/shell/book/family_spread.h"
#include "app/shell/book/ink.h"
#include "common/game/screens/cup_art.h"
#include "common/paint/drawing.h"
#include "common/widgets/question_card.h"
#include "common/widgets/zoom.h"

#include <QKeyEvent>

namespace petka {
namespace {

constexpr double kBarHeight = 46;
constexpr QSizeF kLargestCover{990, 560};

} // namespace

RecordBook::RecordBook(std::span<const GameInfo> games, const Services& services, const GameInfo* game)
    : place_{services.profile, services.replays},
      cards_(new CardStack(kBookTheme, [] { return false; }, this)) {
    setObjectName("book");
    setSpokenName(this, PHRASE("Records", "Record Book"));
    setStyleSheet(styleSheetFor(kBookTheme));
    setBackdrop(drawDesk);
    makeLayout<QHBoxLayout>(top_, 0);
    addSpread(PHRASE("Records", "Family"), drawFamilyPicture, [games, reader = place_.player] {
        return makeFamilySpread(games, reader);
    })->setChecked(true);
    for (const GameInfo& each : games)
        addSpread(each.title, each.poster, [this, &each] {
            auto* spread = new GameSpread(each, place_);
            connect(spread, &GameSpread::turned, this, &RecordBook::followPages);
            return spread;
        })->setChecked(&each == game);
    addSpread(PHRASE("Cup", "Cup"), drawCupPoster,
              [reader = place_.player] { return makeCupSpread(reader); });
    buildFooter();

    connect(&bookmarks_, &QButtonGroup::idClicked, this, [this] {
        place_.table.reset();
        write();
    });
    connect(cards_, &CardStack::changed, this, [this] {
        if (cards_->empty())
            setFocus();
        else
            cards_->top()->takeFocus();
    });
    write();
}

QAbstractButton* RecordBook::addSpread(Text title, Picture picture, MakeSpread make) {
    auto* bookmark = new Bookmark(std::move(title), std::move(picture));
    top_->layout()->addWidget(bookmark);
    bookmarks_.addButton(bookmark, static_cast<int>(spreads_.size()));
    spreads_.push_back(std::move(make));
    return bookmark;
}

void RecordBook::buildFooter() {
    // A bookmark may be too small for its title, so the footer repeats it.
    const auto title = [this] {
        return bookmarks_.checkedId() == 0 ? PHRASE("Records", "Record Book")()
                                           : bookmarks_.checkedButton()->text();
    };
    title_ = new Writing(PHRASE("Records", "Record Book"), [this, title](const Ink& ink, const QRectF& area) {
        const double largest = std::min(ink.scaled(22), 28.0);
        const double wanted = 1.14 * textWidth(title(), largest);
        const double width = std::min(wanted, area.width());
        // The title stands under the fold, unless the buttons on the right are in its way.
        const double fold = (footer_->width() / 2.0 - title_->x()) / zoomOf(*this);
        drawOutlinedText(ink.painter(), {std::min(fold, area.right() - width / 2), area.center().y()},
                         title(), largest * width / wanted, kPaper, QColor(0x4A2C14));
    });
    clear_ = new Pill(kBookTheme, PHRASE("Records", "Clear This Table…"));
    connect(clear_, &QAbstractButton::clicked, this, &RecordBook::askToClear);
    auto* row = makeLayout<QHBoxLayout>(footer_, 0);
    row->addWidget(makeBackButton(kBookTheme, PHRASE("Round", "Back")));
    row->addWidget(title_, 1);
    row->addWidget(clear_);
    row->addWidget(new FullScreenExit(kBookTheme, this));
}

void RecordBook::write() {
    setFocusProxy(bookmarks_.checkedButton());
    pages_->hold(spreads_[bookmarks_.checkedId()]());
    title_->update();
    followPages();
}

void RecordBook::followPages() {
    clear_->setVisible(clearableTable() != nullptr);
    QWidget* previous = nullptr;
    for (const QWidget* part : std::initializer_list<QWidget*>{top_, pages_, footer_})
        for (Tile* button : part->findChildren<Tile*>())
            setTabOrder(std::exchange(previous, button), button);
}

const BookTable* RecordBook::clearableTable() const {
    const auto* spread = pages_->findChild<GameSpread*>();
    const BookTable* table = spread != nullptr ? spread->table() : nullptr;
    return table != nullptr && table->records && !table->rows.empty() ? table : nullptr;
}

void RecordBook::askToClear() {
    const BookTable* table = clearableTable();
    if (table == nullptr)
        return;
    cards_->open(makeQuestionCard(
        PHRASE("Records", "Clear this table?"),
        [game = pages_->findChild<GameSpread*>()->game().title, title = table->title] {
            return PHRASE(
                       "Records",
                       "The records of all players in “%1”, mode “%2”, will be erased. For 30 days, Restore can bring them back.")()
                .arg(game(), title());
        },
        PHRASE("Records", "Clear"),
        [this, records = table->records] {
            if (records)
                records->clear(place_.player.shared());
            write();
        }));
}

bool RecordBook::event(QEvent* event) {
    if (event->type() == kTextScaleChange)
        write();
    return FrontScreen::event(event);
}

void RecordBook::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_PageUp && event->key() != Qt::Key_PageDown) {
        FrontScreen::keyPressEvent(event);
    } else if (cards_->empty()) {
        const auto count = static_cast<int>(spreads_.size());
        const int by = event->key() == Qt::Key_PageUp ? -1 : 1;
        QAbstractButton* bookmark = bookmarks_.button((bookmarks_.checkedId() + by + count) % count);
        bookmark->setFocus();
        bookmark->click();
    }
}

QRectF RecordBook::cover() const {
    QRectF book({}, (page().size() - QSizeF(8, 2 * kBarHeight + 2)).boundedTo(kLargestCover));
    book.moveCenter(page().center());
    return book;
}

void RecordBook::arrange() {
    const QRectF book = cover();
    place(*top_, {book.left() + 8, book.top() - kBarHeight, book.width() - 16, kBarHeight});
    place(*pages_, book.adjusted(15, 10, -15, -13));
    place(*footer_, {book.bottomLeft(), QSizeF(book.width(), kBarHeight)});
}

void RecordBook::paint(QPainter& painter) {
    drawOpenBook(painter, cover());
}

} // namespace petka
