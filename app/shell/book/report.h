#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// What one player has achieved in one game.
struct GameReport {
    const GameInfo* game;
    QColor colour; ///< The colour that tells the game from the others on the family's spread.
    MarkSheet marks;
    int fives = 0;
    int records = 0;

    /// The share of the stages that is passed, from 0 to 1.
    double progress() const;
    /// Returns a text such as "Tetris. Passed: 3 / 20  ·  Average mark: 4.33  ·  Records: 2".
    QString inWords() const;
};

/// What one player has achieved in all games.
struct Report {
    /// One of the sums over all games, and how the book shows it.
    struct Total {
        Text caption;
        int Report::* count;
        void (*drawSign)(QPainter&, QPointF centre, double radius);

        QString inWords(const Report& report) const;
    };
    /// Returns the fives, the records and the passed stages, in that order.
    static std::array<Total, 3> totals();

    Text name() const;

    PlayerProfile player;
    std::vector<GameReport> games{};
    int passed = 0;
    int fives = 0;
    int records = 0;
};

/// Returns a report for each player, in the order in which they were added.
std::vector<Report> reportsOf(std::span<const GameInfo> games, const PlayerProfile& reader);

/// Makes a view of the game's poster, which is named after the game.
QWidget* makePoster(const GameInfo& game, int height);

} // namespace petka
