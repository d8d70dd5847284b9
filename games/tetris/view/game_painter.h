#pragma once

#include "common/input/key_map.h"
#include "common/paint/effects.h"
#include "games/tetris/model/game.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {

/// Paints a game, and knows which part of the picture has changed, so that a key costs a few cells' repaint.
class GamePainter {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    static constexpr QRectF kWorld{0, 0, 39 * kCell, 26.5 * kCell};
    static constexpr QRectF kField{9 * kCell, 2.5 * kCell, kColumns* kCell, kRows* kCell};
    static QRectF offerBox(int index) {
        return {23 * kCell, kField.top() + index * 8 * kCell, 7 * kCell, 7 * kCell};
    }

    struct Look {
        bool grid = true;
        bool shadow = true;
        bool autoplay = false;
        std::optional<int> scoreToBeat{}; ///< in the second game of a duel
        std::array<QString, 2> players{}; ///< the names of Player 1 and Player 2
    };

    void show(const Event& event);
    /// Moves the effects on, and returns what has to be painted again; empty if nothing has.
    QRectF advance(double seconds, const Game& game);
    void paint(Canvas& canvas, const Game& game, const Look& look, const KeyMap& keys) const;

private:
    struct Glow {
        QRectF area;
        QColor colour;
        double left = 1;
    };

    static void paintPanels(QPainter& painter, const Mode& mode, const Look& look, const KeyMap& keys);
    static void paintCounts(Canvas& canvas, const Game& game, const Look& look);
    static void paintField(Canvas& canvas, const Game& game, const Look& look);

    Effects effects_;
    std::vector<Glow> glows_;
    Tetramino paintedPiece_;
    QRectF pieceArea_;
    QRectF changed_;
};

} // namespace petka::tetris
