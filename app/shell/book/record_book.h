#pragma once

#include "app/shell/book/book_page.h"
#include "app/shell/book/tables.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/front_screen.h"

namespace petka {

/// The record book, open at one game: a player's marks and statistics on the left, the records on the right.
class RecordBook : public FrontScreen {
    Q_OBJECT

public:
    /// Opens at `player`'s page of `game`, or of the first game if that is null.
    RecordBook(std::span<const GameInfo> games, PlayerProfile player, const GameInfo* game);

    CardStack& cards() const { return *cards_; }

protected:
    void arrange() override;
    void paint(QPainter& painter) override;

private:
    void buildTabs(std::span<const GameInfo> games);
    void buildFooter();
    void turnTo(const GameInfo& game);
    void turnPlayer(int by);
    void write();
    void askToClear();
    QRectF cover() const;

    const GameInfo* game_;
    PlayerProfile player_;
    std::vector<BookTable> tables_;
    qsizetype table_ = 0;
    QWidget* tabs_ = new QWidget(this);
    BookPage* left_;
    BookPage* right_;
    QWidget* footer_ = new QWidget(this);
    Pill* clear_ = nullptr;
    CardStack* cards_;
};

} // namespace petka
