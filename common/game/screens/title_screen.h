#pragma once

#include "common/game/info/game_info.h"
#include "common/game/screens/title_choice.h"
#include "common/widgets/front_screen.h"

namespace petka {

/// A game's first screen: its art and name, the player's face, and the ways to play. The campaign is large,
/// with a place for Continue below it, and the other tiles stand in groups beside it.
class TitleScreen : public FrontScreen {
    Q_OBJECT

public:
    /// `choices` is called each time the screen is shown.
    TitleScreen(const GameInfo& game, PlayerProfile player, std::function<std::vector<TitleChoice>()> choices,
                QWidget* parent);

    void refresh() override;
    void playFirst() { tiles_.first()->click(); }

signals:
    void helpRequested();
    void bookRequested();
    void playersRequested();

protected:
    void arrange() override;
    void paint(QPainter& painter) override;

private:
    struct Heading {
        TitleChoice::Group group;
        QPointF corner;
    };

    QList<ChoiceTile*> tilesOf(TitleChoice::Group group) const;
    void placeCampaign(QRectF column);
    void placeGroups(const QRectF& column, int tilesInRow);

    const GameInfo& game_;
    Theme theme_;
    std::function<std::vector<TitleChoice>()> choices_;
    PlayerProfile player_;
    FaceButton* face_;
    QList<ChoiceTile*> tiles_;
    std::vector<Heading> headings_;
    QWidget* footer_;
};

} // namespace petka
