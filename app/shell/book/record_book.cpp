#include "app/shell/book/record_book.h"

#include "app/shell/book/book_theme.h"
#include "app/shell/book/own_page.h"
#include "common/paint/drawing.h"
#include "common/storage/players.h"
#include "common/widgets/question_card.h"

namespace petka {
namespace {

constexpr double kBarHeight = 46;

std::vector<ScoreRow> withEmptyRows(const BookTable& table) {
    std::vector<ScoreRow> rows = table.rows;
    while (table.records && rows.size() < RecordTable::kLength)
        rows.push_back({rows.size(), {}, {}, ""});
    return rows;
}

void drawDesk(QPainter& painter) {
    const QRectF desk({}, kPictureSize);
    painter.fillRect(desk, verticalGradient(desk, QColor(0xA9764A), QColor(0x8A5A35)));
    for (int grain = 0; grain < 45; ++grain) {
        const double y = 4.0 * grain;
        painter.strokePath(
            Path({0, y}).curve({100, y + grain % 5 - 2}, {220, y - grain % 3 * 2}, {320, y + 1}),
            QPen(QColor(70, 35, 10, grain % 9 == 0 ? 90 : 26), 0.35));
    }
}

} // namespace

RecordBook::RecordBook(std::span<const GameInfo> games, PlayerProfile player, const GameInfo* game)
    : game_(game != nullptr ? game : games.data()), player_(std::move(player)),
      left_(new BookPage(PHRASE("Records", "Previous player"), PHRASE("Records", "Next player"), this)),
      right_(new BookPage(PHRASE("Records", "Previous table"), PHRASE("Records", "Next table"), this)),
      cards_(new CardStack(kBookTheme, [] { return false; }, this)) {
    setObjectName("book");
    setSpokenName(this, PHRASE("Records", "Record Book"));
    setStyleSheet(styleSheetFor(kBookTheme));
    setBackdrop(drawDesk);
    buildTabs(games);
    buildFooter();
    QWidget* previous = nullptr;
    for (const QWidget* part : std::initializer_list<QWidget*>{tabs_, left_, right_, footer_})
        for (Pill* button : part->findChildren<Pill*>())
            setTabOrder(std::exchange(previous, button), button);

    connect(left_, &BookPage::turned, this, &RecordBook::turnPlayer);
    connect(right_, &BookPage::turned, this, [this](int by) {
        table_ = (table_ + by + std::ssize(tables_)) % std::ssize(tables_);
        write();
    });
    connect(cards_, &CardStack::changed, this, [this] {
        if (cards_->empty())
            setFocus();
        else
            cards_->top()->takeFocus();
    });
    turnTo(*game_);
}

void RecordBook::buildTabs(std::span<const GameInfo> games) {
    auto* row = makeLayout<QHBoxLayout>(tabs_, 0);
    row->addStretch();
    for (const GameInfo& game : games) {
        auto* tab = new Pill(kBookTheme, game.title);
        tab->setTextSize(13.5);
        tab->setCheckable(true);
        row->addWidget(tab);
        tab->setAutoExclusive(true);
        tab->setChecked(&game == game_);
        if (tab->isChecked())
            setFocusProxy(tab);
        connect(tab, &QAbstractButton::clicked, this, [this, &game, tab] {
            setFocusProxy(tab);
            turnTo(game);
        });
    }
    row->addStretch();
}

void RecordBook::buildFooter() {
    clear_ = new Pill(kBookTheme, PHRASE("Records", "Clear This Table…"));
    connect(clear_, &QAbstractButton::clicked, this, &RecordBook::askToClear);
    auto* row = new QHBoxLayout(footer_);
    row->setContentsMargins({});
    row->addWidget(makeBackButton(kBookTheme, PHRASE("Round", "Back")));
    row->addStretch();
    row->addWidget(clear_);
}

void RecordBook::turnTo(const GameInfo& game) {
    game_ = &game;
    // Open at the campaign's standings (table 0), unless the player has only played the ranked modes.
    const ModeInfo& last = game.lastMode(player_);
    const bool onCampaign = game.hasCampaign() && (game.marks(player_.values()).passed() > 0 ||
                                                   game.records(last).read(player_).empty());
    table_ = onCampaign ? 0 : &last - game.rankedModes().data() + (game.hasCampaign() ? 1 : 0);
    write();
}

void RecordBook::turnPlayer(int by) {
    const std::vector<PlayerProfile> all = players::all(player_.shared());
    player_ = all[(std::ranges::find(all, player_) - all.begin() + by + std::ssize(all)) % std::ssize(all)];
    write();
}

void RecordBook::write() {
    tables_ = tablesOf(*game_, player_);
    table_ = std::min<qsizetype>(table_, std::ssize(tables_) - 1);
    const BookTable& table = tables_[table_];
    left_->write(makeOwnHeading(player_), makeOwnPage(*game_, player_),
                 player_.shared().household().players.size() > 1);
    QLabel* title = makeParagraph(table.title, "section");
    title->setAlignment(Qt::AlignCenter);
    right_->write(title,
                  table.rows.empty()
                      ? makeParagraph(PHRASE("Records", "No records yet. Play a round!"), "note")
                      : makeScoreTable(withEmptyRows(table), 10),
                  tables_.size() > 1);
    clear_->setEnabled(table.records && !table.rows.empty());
    rezoom();
}

void RecordBook::askToClear() {
    const BookTable& table = tables_[table_];
    cards_->open(makeQuestionCard(
        PHRASE("Records", "Clear this table?"),
        [this, title = table.title] {
            return PHRASE(
                       "Records",
                       "The records of all players in “%1”, mode “%2”, will be erased. For 30 days, Restore can bring them back.")()
                .arg(game_->title(), title());
        },
        PHRASE("Records", "Clear"),
        [this, records = table.records] {
            if (records)
                records->clear(player_.shared());
            write();
        }));
}

QRectF RecordBook::cover() const {
    QRectF book({}, (page().size() - QSizeF(8, 2 * kBarHeight + 2)).boundedTo({940, 540}));
    book.moveCenter(page().center());
    return book;
}

void RecordBook::arrange() {
    const QRectF book = cover();
    const QSizeF leaf(book.width() / 2 - 22, book.height() - 18);
    place(*tabs_, {0, book.top() - kBarHeight, page().width(), kBarHeight});
    place(*left_, {book.topLeft() + QPointF(13, 9), leaf});
    place(*right_, {QPointF(book.center().x() + 9, book.top() + 9), leaf});
    place(*footer_, {book.bottomLeft(), QSizeF(book.width(), kBarHeight)});
}

void RecordBook::paint(QPainter& painter) {
    const QRectF book = cover();
    fillRounded(painter, book.translated(0, 3), 12, QColor(30, 15, 5, 90));
    fillRounded(painter, book, 12, kBookTheme.backdrop);
    const QRectF paper = book.adjusted(7, 6, -7, -6);
    fillRounded(painter, paper, 6, QColor(0xDDD6C2));
    fillRounded(painter, paper.adjusted(2, 0, -2, -2), 5, kPaper);
    QLinearGradient fold(book.center().x() - 14, 0, book.center().x() + 14, 0);
    fold.setStops({{0, kPaper},
                   {0.45, QColor(0xE2DBC8)},
                   {0.5, QColor(0xB5AC94)},
                   {0.55, QColor(0xE2DBC8)},
                   {1, kPaper}});
    painter.fillRect(QRectF(book.center().x() - 14, paper.top(), 28, paper.height() - 2), fold);
    drawOutlinedText(painter, {book.center().x(), book.bottom() + kBarHeight / 2},
                     PHRASE("Records", "Record Book")(), 24, kPaper, QColor(0x4A2C14));
}

} // namespace petka
