#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/front_screen.h"

namespace petka {

/// One tile of a title screen.
struct TitleChoice {
    QString id;
    Text title;
    Text detail;
    Text best; ///< may be left out, or give nothing
    Picture picture;
    std::function<void()> choose;
};

/// The picture of a Continue tile.
Picture withPlaySign(Picture picture);
/// The picture of a campaign's tile: a path through one of its places.
Picture withTrail(Picture place);

/// A game's first screen: its art and name, and a tile for each way to play.
class TitleScreen : public FrontScreen {
    Q_OBJECT

public:
    /// `choices` is asked each time the screen is shown.
    TitleScreen(const GameInfo& game, std::function<std::vector<TitleChoice>()> choices, QWidget* parent);

    void refresh() override;
    /// Presses the first tile.
    void playFirst();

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
