#pragma once

#include "app/shell/book/book_page.h"
#include "app/shell/cup/cup_screen.h"
#include "common/game/info/game_info.h"
#include "common/text/clock.h"

namespace petka {

/// The page of the daily challenge: one day's task, beside the family's table for that day or its week.
class ChallengePage : public CupScreen {
    Q_OBJECT

public:
    /// A `day` after today shows today.
    ChallengePage(std::span<const GameInfo> games, Services services, QDate day);

    void refresh() override;

signals:
    /// The player wants to start or continue the ranked try, or else to practise.
    void playRequested(QDate day, bool ranked);
    void calendarRequested();

private:
    const GameInfo& game() const;
    void buildTabs(QBoxLayout& row);
    void turn(int days);
    bool offersRankedTry() const;
    QWidget* makeTask() const;
    void showTable();

    std::span<const GameInfo> games_;
    Services services_;
    QDate day_;
    QDate today_ = clock::today(); ///< As of the latest `refresh`.
    Stage stage_;
    PageHolder* task_ = new PageHolder;
    PageHolder* table_ = new PageHolder;
    Pill* week_ = nullptr;
    Pill* handicaps_ = nullptr;
    Pill* next_ = nullptr;
    Pill* copy_ = nullptr;
    Pill* play_ = nullptr;
};

} // namespace petka
