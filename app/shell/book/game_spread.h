#pragma once

#include "app/shell/book/book_page.h"
#include "app/shell/book/tables.h"

namespace petka {

/// Where the reader is among a game's pages. It outlives a spread, so that the next one opens at the same
/// place.
struct BookPlace {
    PlayerProfile player;
    ReplayActions replays;
    BookSection section = BookSection::Marks;
    std::optional<int> table{}; ///< The index of the table on show, among those of `tablesOf`.
};

/// The two facing pages of one game: a player's marks and statistics, or a list of tables and one of them.
class GameSpread : public QWidget {
    Q_OBJECT

public:
    /// Opens at `place`, or as near to it as the game has pages, and keeps it up to date.
    GameSpread(const GameInfo& game, BookPlace& place);

    const GameInfo& game() const { return game_; }
    /// Returns the table on show, or null.
    const BookTable* table() const;

signals:
    void turned();

private:
    QWidget* makeSectionTabs();
    bool has(BookSection section) const;
    void showSection(BookSection section);
    void showMarks();
    void showList();
    void showTable(int index);
    int firstTableToShow() const;

    const GameInfo& game_;
    BookPlace& place_;
    std::vector<BookTable> tables_;
    PageHolder* left_ = new PageHolder;
    PageHolder* right_ = new PageHolder;
};

} // namespace petka
