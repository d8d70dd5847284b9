#pragma once

#include "app/shell/book/game_spread.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/front_screen.h"

#include <QButtonGroup>

namespace petka {

/// The record book: a row of bookmarks, each of which opens a spread of two facing pages.
class RecordBook : public FrontScreen {
    Q_OBJECT

public:
    /// Opens at `player`'s marks in `game`, or at the family's spread if that is null.
    RecordBook(std::span<const GameInfo> games, const Services& services, const GameInfo* game);

    CardStack& cards() const { return *cards_; }

protected:
    void arrange() override;
    void paint(QPainter& painter) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using MakeSpread = std::function<QWidget*()>;

    QAbstractButton* addSpread(Text title, Picture picture, MakeSpread make);
    void buildFooter();
    void write();
    void followPages();
    const BookTable* clearableTable() const;
    void askToClear();
    QRectF cover() const;

    BookPlace place_;
    std::vector<MakeSpread> spreads_; ///< indexed by the ids in `bookmarks_`
    QButtonGroup bookmarks_;
    QWidget* top_ = new QWidget(this);
    PageHolder* pages_ = new PageHolder(this);
    QWidget* footer_ = new QWidget(this);
    QWidget* title_ = nullptr;
    Pill* clear_ = nullptr;
    CardStack* cards_;
};

} // namespace petka
