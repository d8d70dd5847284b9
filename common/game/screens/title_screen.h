#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/front_screen.h"

namespace petka {

struct TitleChoice {
    QString id;
    Text title;
    Text detail;
    Text best; ///< the player's best result; may be null, or return an empty string
    Picture picture;
    std::function<void()> choose;
};

/// Returns `picture` with a play symbol over it, for a Continue tile.
Picture withPlaySymbol(Picture picture);
/// Returns `backdrop` with a path of stages over it, for a campaign's tile.
Picture withTrail(Picture backdrop);

/// A game's first screen: its art and name, and a tile for each way to play.
class TitleScreen : public FrontScreen {
    Q_OBJECT

public:
    /// `choices` is called each time the screen is shown.
    TitleScreen(const GameInfo& game, std::function<std::vector<TitleChoice>()> choices, QWidget* parent);

    void refresh() override;
    void playFirst() { tiles_.first()->click(); }

signals:
    void helpRequested();
    void bookRequested();

protected:
    void arrange() override;
    void paint(QPainter& painter) override;

private:
    const GameInfo& game_;
    Theme theme_;
    std::function<std::vector<TitleChoice>()> choices_;
    QList<Tile*> tiles_;
    QWidget* footer_;
};

} // namespace petka
