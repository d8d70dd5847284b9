#pragma once

#include "app/shell/book/book_page.h"
#include "app/shell/cup/cup_screen.h"
#include "common/game/info/game_info.h"

namespace petka {

/// The page that lists each player's replays: the last round, then the pinned ones, then the bests by date.
class ReplayLibrary : public CupScreen {
    Q_OBJECT

public:
    ReplayLibrary(std::span<const GameInfo> games, const Services& services);

    void refresh() override;

private:
    QWidget* makeRow(const QFileInfo& file);
    void turn(int leaves);

    std::span<const GameInfo> games_;
    Services services_;
    PlayerProfile owner_; ///< The player whose replays are on show.
    int leaf_ = 0;
    PageHolder* list_ = new PageHolder;
    Pill* previous_ = nullptr;
    Pill* next_ = nullptr;
};

} // namespace petka
